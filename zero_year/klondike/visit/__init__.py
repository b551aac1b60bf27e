"""What the prospector can do in a living site."""
