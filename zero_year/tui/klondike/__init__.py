"""The Klondike's panels: the route map, sites and the crew."""
