"""Meals, care of the fallen, weather, finds, artifacts, the pack and repairs."""
