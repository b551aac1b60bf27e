"""The game master's tools: checking files, sizing a fight, calibrating, and handouts."""
