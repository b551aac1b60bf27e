"""Dice pools, pushing, exact odds, mutations, and the effects that content names."""
