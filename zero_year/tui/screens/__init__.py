"""Whole screens. They turn keys and clicks into choices."""
