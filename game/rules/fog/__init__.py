"""Fog of war (14): what each side comes to know, and the view of the battle that it is given."""
