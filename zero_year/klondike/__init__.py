"""The Klondike rulebook: 2d6, routes, hazards and radiation."""
