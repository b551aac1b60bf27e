"""Searching a sector spot by spot, as the game's own campaigns do."""
