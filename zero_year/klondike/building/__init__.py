"""Making a site: from a generator and set pieces, or from a game master's drawing."""
