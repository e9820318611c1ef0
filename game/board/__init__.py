"""Hex geometry, terrain, sight and paths."""
