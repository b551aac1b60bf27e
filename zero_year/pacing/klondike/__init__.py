"""The Klondike's bot, and what is measured of its games."""
