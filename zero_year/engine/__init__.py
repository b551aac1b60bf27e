"""Dice, clock, entities, activities, choices and events. Knows no rulebook."""
