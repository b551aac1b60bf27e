"""Journeys, crossing and exploring, encounters, rest, and the menu of what to do next."""
