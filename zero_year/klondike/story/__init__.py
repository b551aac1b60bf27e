"""Contracts, the debt, scenes, and the effects that content names."""
