"""The `Table` that a battle is watched on: its map, and all that is drawn on the map."""
