"""The tiles of a site: what stands on them, what can be seen, and what can be reached."""
