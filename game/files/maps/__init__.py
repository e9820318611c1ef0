"""Maps: reading Tiled files and legends, and painting a map in the game's own tiles."""
