"""The shapes of the Klondike's content."""
