"""The map, routes over it, the pace, threats and scouting."""
