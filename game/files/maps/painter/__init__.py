"""Our own tiles for any map: to draw it, or to write it as a Tiled file."""
