"""Distortions, gas, falls, fire and breath, wherever they are met."""
