"""Fights, on a route or among the hazards of a site."""
