"""The 2d6 check, and its exact odds."""
