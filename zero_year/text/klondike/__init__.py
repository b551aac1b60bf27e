"""The Klondike's state and dice in words."""
