"""Water and food, finds, and the pack."""
