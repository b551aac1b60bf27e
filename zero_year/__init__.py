"""Zero Year: a terminal roguelike of expeditions through a ruined world."""

__version__ = "0.1.0"
__all__ = ["__version__"]
