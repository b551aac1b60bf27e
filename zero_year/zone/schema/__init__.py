"""The shape of the Zone's content files."""
