"""A fight as figures on their ground, for either rulebook."""
