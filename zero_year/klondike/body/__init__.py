"""Damage, healing, radiation, Fatigue, and the passing of time."""
