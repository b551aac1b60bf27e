"""Loads content, applies settings and starts games."""
