"""Colours, themes, and drawing on tcod consoles."""
