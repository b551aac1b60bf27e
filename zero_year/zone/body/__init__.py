"""Trauma, recovery, Rot, and the passing of time."""
