"""Bots, the runner, statistics and reports."""
