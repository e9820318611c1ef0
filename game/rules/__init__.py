"""Dice, events, and one module for each resolver system."""
