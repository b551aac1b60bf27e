"""The map of routes, the Guide, and the creatures that can be met."""
