"""Walking routes, traps, encounters, rest, and the menu of what to do next."""
