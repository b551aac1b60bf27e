"""Lessons, the rule reference, "why?", odds tables and the sandbox."""
