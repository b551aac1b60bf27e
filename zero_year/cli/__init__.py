"""The commands, and the plain line mode."""
