"""How much a map may hold. docs/map-format.md states the same numbers."""

from game.files.disk import MEGABYTE

SIDE = 256
"""The most columns, and the most rows."""
CELLS = 32 * SIDE * SIDE
"""The most cells in all the tile layers together."""
CHUNKS = 10_000
LAYERS = 1000
LEVEL = 99
TILE_PIXELS = 4096
TILES_IN_USE = 20_000
OBJECTS = 10_000
ARRIVAL_OBJECTS = 100
CORNERS = 256
"""The most corners of one shape that marks hexes, such as an arrival area."""
PICTURE_PIXELS = 4 * 4096 * 4096
"""The most pixels in all the pictures together."""

# The limits below hold for a map, its tilesets and its templates together.
BYTES = 32 * MEGABYTE
FILES = 256
ELEMENTS = 100_000
"""The most elements, apart from a layer's `<tile>` elements, which count towards `TAGS`."""
TAGS = 600_000
ATTRIBUTES = 600_000
DEPTH = 64
