"""The world's data, and the small functions that read and change it. Nothing here rolls a check."""
