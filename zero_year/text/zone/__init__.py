"""The Zone's state and dice in words."""
