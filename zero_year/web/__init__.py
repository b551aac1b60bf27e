"""The game in a browser: a server, and one process of the real screens for each guest."""
