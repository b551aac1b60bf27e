"""What a living site does by itself: habits, fire and gas, noise, and the surge."""
