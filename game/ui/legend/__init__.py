"""The screen on which a stranger's tiles are given their terrains."""
