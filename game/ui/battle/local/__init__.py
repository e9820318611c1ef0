"""Battles whose whole record is in this process: the only part of the screen that may see it."""
