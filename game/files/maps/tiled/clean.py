"""Any Tiled map, rewritten into the one form that pytmx reads well.

That form is finite, with CSV layers, no groups and no templates. It has one tileset, a collection
with a tile for each way that a tile is used, so ids carry no flags. Every picture outside the
tile layers is a tile object. What pytmx would misread as an attribute is a typed property.
"""

from array import array
from difflib import get_close_matches
from math import ceil
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.board.hexes import Layout
from game.board.picture import Colour, Grid, Tile
from game.files.maps.geometry import Geometry, Point
from game.files.maps.tiled import limits
from game.files.maps.tiled.documents import Documents
from game.files.maps.tiled.layers import FlatLayer, flatten, tile_grids
from game.files.maps.tiled.node import Node, quoted
from game.files.maps.tiled.objects import Templates, shape, turned
from game.files.maps.tiled.tilesets import (
    FLIP_X,
    FLIP_Y,
    ID_BITS,
    TURN_60,
    TURN_120,
    Pictures,
    TileId,
    Tileset,
    Tilesets,
)
from game.files.problems import Problem, as_key

ARRIVAL, AREA, OBJECTIVE = "arrival", "area", "objective"


class CleanMap(NamedTuple):
    root: Element
    grid: Grid
    tilesets: list[Tileset]
    warnings: list[Problem]
    files: list[Path]


def clean(path: Path) -> CleanMap:
    return _Cleaner(path).run()


def _grid(root: Node) -> Grid:
    orientation = as_key(root.get("orientation")) or "orthogonal"
    if orientation != "hexagonal":
        tiles = "square" if orientation == "orthogonal" else "not hexes"
        cause = f"the map's orientation is {quoted(orientation)}, so its tiles are {tiles}"
        raise root.fault(cause, 'In Map Properties, set Orientation to "Hexagonal (Staggered)".')
    tops = "flat" if root.choice("staggeraxis", "y", "x") == "x" else "pointy"
    layout = Layout(f"{tops}_{root.choice('staggerindex', 'odd', 'even')}")
    width = root.whole("tilewidth", None, 2, limits.TILE_PIXELS)
    height = root.whole("tileheight", None, 2, limits.TILE_PIXELS)
    side = root.whole("hexsidelength", 0, 0, width if layout.flat else height)
    return Grid(layout, width, height, side)


def _restaggered(layout: Layout, col: int, row: int) -> Layout:
    """The layout that keeps every hex in place when (col, row) becomes the first."""
    even = (layout.even + (col if layout.flat else row)) % 2
    return Layout(f"{'flat' if layout.flat else 'pointy'}_{'even' if even else 'odd'}")


def _element(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _describe(element: Element, **properties: str | float) -> None:
    group = SubElement(element, "properties")
    for name, value in properties.items():
        kind = "string" if isinstance(value, str) else type(value).__name__
        _element(group, "property", name=name, type=kind, value=value)


def _hex_code(colour: Colour | None) -> str:
    return bytes(colour or ()).hex()


class _Cleaner:
    def __init__(self, path: Path) -> None:
        self.documents, self.pictures = Documents(), Pictures()
        self.source = self.documents.open(path, "map")
        grid = _grid(self.source)
        self.layers = flatten(self.source)
        self.tilesets = Tilesets(self.source, self.documents, self.pictures)
        self.templates = Templates(self.documents, self.pictures, self.tilesets)
        tiled = [layer.node for layer in self.layers if layer.node.tag == "layer"]
        self.extent, grids = tile_grids(self.source, tiled)
        self.grids = iter(grids)
        self.grid = grid._replace(layout=_restaggered(grid.layout, *self.extent[:2]))
        self.geometry = Geometry(self.grid)
        step = self.geometry.step
        self.origin = self.extent.col * step[0], self.extent.row * step[1]

        self.root = Element("map", width=str(self.extent.width), height=str(self.extent.height))
        self.tileset = _element(self.root, "tileset", firstgid=1, name="in use")
        self.gids = {0: "0"}
        self.stamp_gids: dict[Tile, int] = {}
        self.objects = self.arrivals = 0
        self.warnings: list[Problem] = []
        self.unused: list[tuple[Node, str]] = []

        self._count_objects(sum(1 for layer in self.layers for _ in layer.node.all("object")))
        self._check_tiles(len(set().union(*grids)))

    def run(self) -> CleanMap:
        _describe(self.root, title=self.source.properties().get("name", ""))
        for order, layer in enumerate(self.layers):
            tag = "layer" if layer.node.tag == "layer" else "objectgroup"
            element = _element(self.root, tag, id=order, name=layer.node.get("name"))
            element.attrib |= {"visible": str(layer.visible), "opacity": str(layer.opacity)}
            x, y = layer.offset
            _describe(element, shift_x=float(x), shift_y=float(y), tint=_hex_code(layer.tint))
            if layer.node.tag == "layer":
                self._tile_layer(layer.node, next(self.grids), element)
            elif layer.node.tag == "objectgroup":
                self._object_layer(layer, element)
            elif layer.visible:
                self._image_layer(layer, element)
        files = [*self.documents.roots, *self.pictures.sizes]
        warnings = [*self.documents.warnings, *self.pictures.warnings, *self.warnings]
        warnings += self._unused_objects()
        return CleanMap(self.root, self.grid, self.tilesets.all, warnings, files)

    def _unused_objects(self) -> list[Problem]:
        if not self.unused:
            return []
        (node, kind), others = self.unused[0], len(self.unused) - 1
        cause = "nothing uses this object" + (f", or {others} more" if others > 0 else "")
        near = get_close_matches(kind, [AREA, OBJECTIVE], 1, 0.7)
        mend = f'The classes that the game reads are "{ARRIVAL}", "{AREA}" and "{OBJECTIVE}".'
        mend = f'Did you mean "{near[0]}"?' if near else mend
        return [Problem(node.file, node.place, cause, mend)]

    def _check_tiles(self, count: int) -> None:
        if count > limits.TILES_IN_USE:
            cause = f"the map is past the limit of {limits.TILES_IN_USE:,} different tiles"
            raise self.source.fault(cause, "Use fewer.")

    def _count_objects(self, count: int) -> None:
        self.objects += count
        if self.objects > limits.OBJECTS:
            cause = f"the map is past the limit of {limits.OBJECTS:,} objects and repeated images"
            raise self.source.fault(cause, "Use tile layers for some of them.")

    def _add_tile(self, art: Tile | None, **meaning: str | float) -> int:
        tile = _element(self.tileset, "tile", id=len(self.tileset))
        if art:
            left, top, width, height = art.rect
            _element(tile, "image", source=art.image, width=width, height=height)
            meaning |= {"left": left, "top": top, "clear": _hex_code(art.colour_key)}
            meaning |= {"shift_x": art.offset[0], "shift_y": art.offset[1], "turn": art.turn}
            meaning |= {"flip_x": art.flip_x, "flip_y": art.flip_y}
            if art.size:
                meaning |= {"drawn_width": art.size[0], "drawn_height": art.size[1]}
        _describe(tile, **meaning)
        return len(self.tileset)

    def _art(self, tile: TileId) -> Tile | None:
        art = tile.tileset.art(tile.number, self.grid)
        return art and art._replace(
            flip_x=bool(tile.flags & FLIP_X),
            flip_y=bool(tile.flags & FLIP_Y),
            turn=60 * bool(tile.flags & TURN_60) + 120 * bool(tile.flags & TURN_120),
        )

    def _tile_layer(self, layer: Node, gids: "array[int]", element: Element) -> None:
        for gid in dict.fromkeys(gids):
            if gid in self.gids:
                continue
            if tile := self.tilesets.find(gid):
                self.gids[gid] = str(self._add_tile(self._art(tile), **self._meaning(tile)))
            elif gid & ID_BITS:
                row, col = divmod(gids.index(gid), self.extent.width)
                at = f"{col + self.extent.col},{row + self.extent.row}"
                cause = f"tile id {gid & ID_BITS}, in hex {at}, is out of range: no tileset has it"
                raise layer.fault(cause, "Paint over that hex, or put its tileset back.")
            else:
                self.gids[gid] = "0"
        element.attrib |= self.root.attrib
        data = _element(element, "data", encoding="csv")
        data.text = ",".join(map(self.gids.__getitem__, gids))

    def _meaning(self, tile: TileId) -> dict[str, str | float]:
        node = tile.tileset.tile(tile.number)
        properties = node.properties()
        for name in ("terrain", "level"):
            if name not in properties and (near := get_close_matches(name, properties, 1, 0.8)):
                cause = f"the property {quoted(near[0])} means nothing to the game"
                mend = f'Did you mean "{name}"?'
                self.warnings.append(Problem(node.file, node.place, cause, mend))
        return {
            "tileset": tile.tileset.name,
            "number": tile.number,
            "file": str(node.file),
            "picture": tile.tileset.picture_name(tile.number),
            "type": node.kind,
            **{name: properties.get(name, "") for name in ("terrain", "level", "road")},
        }

    def _stamp(self, element: Element, art: Tile, centre: Point, size: Point, turn: float) -> None:
        """Add a tile object whose position is its centre."""
        if art not in self.stamp_gids:
            self.stamp_gids[art] = self._add_tile(art)
        x, y = centre[0] - self.origin[0], centre[1] - self.origin[1]
        box = {"x": x, "y": y, "width": size[0], "height": size[1], "rotation": turn}
        _element(element, "object", gid=self.stamp_gids[art], **box)

    def _image_layer(self, layer: FlatLayer, element: Element) -> None:
        image = layer.node.first("image")
        if not image or not image.get("source") or not (art := self.pictures.whole(image)):
            return
        size = art.rect[2:]
        whole = self.geometry.size(self.extent.width, self.extent.height)
        starts = []
        for axis, name in enumerate(("repeatx", "repeaty")):
            first = int((self.origin[axis] - layer.offset[axis]) // size[axis])
            repeats = range(first, first + ceil(whole[axis] / size[axis]) + 1)
            starts.append(repeats if layer.node.flag(name) else range(1))
        self._count_objects(len(starts[0]) * len(starts[1]))
        for row in starts[1]:
            for col in starts[0]:
                self._stamp(element, art, ((col + 0.5) * size[0], (row + 0.5) * size[1]), size, 0)

    def _object_layer(self, layer: FlatLayer, element: Element) -> None:
        objects = [self.templates.fill(node) for node in layer.node.all("object")]
        if layer.node.get("draworder") != "index":
            objects.sort(key=lambda found: found[0].number("y", 0))
        for node, tile in objects:
            kind = as_key(node.kind[:80])
            if kind in (ARRIVAL, AREA, OBJECTIVE):
                self._marked_hexes(kind, node, tile, layer.offset, element)
            elif get_close_matches(kind, [ARRIVAL], 1, 0.8):
                cause = f"{quoted(node.kind)} is no class of object"
                raise node.fault(cause, f'Did you mean "{ARRIVAL}"?')
            elif {"edge", "number"} <= node.properties().keys():
                cause = "the object has an edge and a number, but isn't an arrival area"
                mend = f'Set its class to "{ARRIVAL}".'
                self.warnings.append(Problem(node.file, node.place, cause, mend))
            elif not (tile or node.first("text")):
                self.unused.append((node, kind))
            if tile and layer.visible and node.flag("visible", True):
                self._tile_object(node, tile, element)

    def _tile_object(self, node: Node, tile: TileId, element: Element) -> None:
        if not (art := self._art(tile)):
            return
        natural = art.drawn_size
        width = node.number("width", 0, 0) or natural[0]
        height = node.number("height", 0, 0) or natural[1]
        (left, top), turn = tile.tileset.anchor, node.number("rotation", 0)
        x = (0.5 - left + art.offset[0] / natural[0]) * width
        y = (0.5 - top + art.offset[1] / natural[1]) * height
        x, y = turned((x, y), turn)
        centre = node.number("x", 0) + x, node.number("y", 0) + y
        self._stamp(element, art._replace(offset=(0, 0)), centre, (width, height), turn + art.turn)
        element[-1].set("opacity", str(node.number("opacity", 1, 0, 1)))

    def _marked_hexes(
        self, kind: str, node: Node, tile: TileId | None, offset: Point, element: Element
    ) -> None:
        self.arrivals += 1
        if self.arrivals > limits.ARRIVAL_OBJECTS:
            cause = f"the map is past the limit of {limits.ARRIVAL_OBJECTS} objects that mark hexes"
            raise node.fault(cause, "Draw each area as one polygon.")
        x = node.number("x", 0) + offset[0] - self.origin[0]
        y = node.number("y", 0) + offset[1] - self.origin[1]
        area = _element(element, "object", type=kind, x=x, y=y, rotation=node.number("rotation", 0))
        tag, corners = shape(node, tile)
        _element(area, tag, points=" ".join(f"{x},{y}" for x, y in corners))
        given = node.properties()
        edge, number = given.get("edge", ""), given.get("number", "")
        _describe(area, place=node.place, label=node.get("name"), edge=edge, number=number)
