"""The map on the screen: the camera, the terrain, and what is drawn over it."""
