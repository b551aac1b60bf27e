"""The forms that the main menu opens."""
