"""Which tile an id means: its name, its properties and its part of a picture."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.board.picture import Grid, Tile
from game.files.maps.geometry import Point
from game.files.maps.images import read_image
from game.files.maps.tiled import limits
from game.files.maps.tiled.documents import Documents
from game.files.maps.tiled.node import Node, quoted
from game.files.paths import beside
from game.files.problems import FileError, Problem, as_key

FLIP_X, FLIP_Y, TURN_60, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
ID_BITS = TURN_120 - 1

_UNSHOWN = "isn't shown"


class Pictures:
    """The pictures that a map shows. One that can't be used is a warning, not an error."""

    def __init__(self) -> None:
        self.sizes: dict[Path, tuple[int, int] | None] = {}
        self._unshown: dict[object, list[Problem]] = {}
        self._paths: dict[tuple[Path, str], Path] = {}
        self._pixels = 0

    @property
    def warnings(self) -> Iterator[Problem]:
        """One warning for each tileset, however many of its pictures are missing."""
        for first, *others in self._unshown.values():
            more = f", nor are {len(others)} more of this tileset" if others else ""
            yield first._replace(cause=first.cause.replace(_UNSHOWN, _UNSHOWN + more, 1))

    def whole(self, image: Node, tileset: "Tileset | None" = None) -> Tile | None:
        """All of the picture that an `<image>` names."""
        key = image.file, image.get("source")
        if key not in self._paths:
            self._paths[key] = beside(*key)
        path = self._paths[key]
        if path not in self.sizes:
            self.sizes[path] = self._measure(image, path, tileset or path)
        size, clear = self.sizes[path], image.colour("trans")
        return Tile(path, (0, 0, *size), colour_key=clear[0] if clear else None) if size else None

    def _measure(self, image: Node, path: Path, owner: object) -> tuple[int, int] | None:
        try:
            if not image.get("source"):
                raise FileError(path, "", "it isn't in a file of its own", "Save it as a PNG file.")
            if self._pixels >= limits.PICTURE_PIXELS:
                cause = f"the map's pictures are past the limit of {limits.PICTURE_PIXELS:,} pixels"
                raise FileError(path, "", cause, "Scale them down.")
            width, height = read_image(path).size
        except FileError as error:
            cause = f"the picture {quoted(image.get('source'))} {_UNSHOWN}: {error.problem.cause}"
            problem = Problem(image.file, image.place, cause, error.problem.mend)
            self._unshown.setdefault(owner, []).append(problem)
            return None
        self._pixels += width * height
        return width, height


class Tileset:
    def __init__(self, node: Node, pictures: Pictures) -> None:
        self.node = node
        self.name = node.get("name") or node.file.stem
        self._pictures = pictures
        self._sheet = node.first("image")
        self._tiles = {tile.whole("id", high=ID_BITS): tile for tile in node.all("tile")}
        self._offset = node.first("tileoffset")

    def has(self, number: int) -> bool:
        if self._sheet is None:
            # With no pictures at all, a tileset may still count tiles that it doesn't list.
            return number in self._tiles or (not self._tiles and number < self._stated_count())
        if number < (stated := self._stated_count()):
            return True
        # The picture may have grown since the count was written, and Tiled goes by the picture.
        columns, rows = self._sheet_shape(self._sheet)
        return number < columns * rows or not (columns or stated)

    def picture_name(self, number: int) -> str:
        image = self._sheet or self.tile(number).first("image")
        return image.get("source").replace("\\", "/").rpartition("/")[2] if image else ""

    def _stated_count(self) -> int:
        return self.node.whole("tilecount", 0, high=ID_BITS)

    def tile(self, number: int) -> Node:
        return self._tiles.get(number) or Node("tile", {"id": str(number)}, self.node.file)

    @property
    def anchor(self) -> Point:
        """The point of a tile object that its position gives, as shares of its size."""
        name = as_key(self.node.get("objectalignment")).replace("unspecified", "") or "bottomleft"
        x = 0 if "left" in name else 1 if "right" in name else 0.5
        return x, 0 if "top" in name else 1 if "bottom" in name else 0.5

    def art(self, number: int, grid: Grid) -> Tile | None:
        """A tile's picture; of an animation, the first frame."""
        animation = self.tile(number).first("animation")
        if animation and (frame := animation.first("frame")):
            number = frame.whole("tileid", high=ID_BITS)
        art = self._cut(self._sheet, number) if self._sheet else self._single(self.tile(number))
        if art and self._offset:
            far = limits.TILE_PIXELS
            x, y = (round(self._offset.number(axis, 0, -far, far)) for axis in "xy")
            art = art._replace(offset=(x, y))
        if art and self.node.get("tilerendersize") == "grid":
            art = self._fitted(art, grid.tile_width, grid.tile_height)
        return art

    def _fitted(self, art: Tile, width: int, height: int) -> Tile:
        x_scale, y_scale = width / art.rect[2], height / art.rect[3]
        if self.node.get("fillmode") == "preserve-aspect-fit":
            x_scale = y_scale = min(x_scale, y_scale)
        size = art.rect[2] * x_scale, art.rect[3] * y_scale
        x = art.offset[0] * x_scale + (width - size[0]) / 2
        y = art.offset[1] * y_scale - (height - size[1]) / 2
        return art._replace(size=size, offset=(round(x), round(y)))

    def _single(self, tile: Node) -> Tile | None:
        image = tile.first("image")
        if not (art := self._pictures.whole(image, self) if image else None):
            return None
        left, top = tile.whole("x", 0), tile.whole("y", 0)
        width = min(tile.whole("width", 0) or art.rect[2], art.rect[2] - left)
        height = min(tile.whole("height", 0) or art.rect[3], art.rect[3] - top)
        return art._replace(rect=(left, top, width, height)) if min(width, height) > 0 else None

    def _cutting(self) -> tuple[int, int, int, int]:
        node = self.node
        width, height = node.whole("tilewidth", low=1), node.whole("tileheight", low=1)
        return width, height, node.whole("margin", 0), node.whole("spacing", 0)

    def _sheet_shape(self, sheet: Node) -> tuple[int, int]:
        """A sheet's columns and rows. As in Tiled, the picture's size overrules the file's."""
        art = self._pictures.whole(sheet)
        across, down = art.rect[2:] if art else (sheet.whole("width", 0), sheet.whole("height", 0))
        width, height, margin, gap = self._cutting()
        columns = (across - margin + gap) // (width + gap)
        rows = (down - margin + gap) // (height + gap)
        return max(0, columns), max(0, rows)

    def _cut(self, sheet: Node, number: int) -> Tile | None:
        art = self._pictures.whole(sheet)
        columns, rows = self._sheet_shape(sheet)
        if art is None or number >= columns * rows:
            return None
        width, height, margin, gap = self._cutting()
        row, col = divmod(number, columns)
        left, top = margin + col * (width + gap), margin + row * (height + gap)
        return art._replace(rect=(left, top, width, height))


class TileId(NamedTuple):
    tileset: Tileset
    number: int
    flags: int


class Tilesets:
    """The tilesets of one map or template."""

    def __init__(self, root: Node, documents: Documents, pictures: Pictures) -> None:
        nodes = list(root.all("tileset"))
        if len(nodes) > limits.FILES:
            cause = f"the map is past the limit of {limits.FILES} tilesets"
            raise root.fault(cause, "Remove those that it doesn't use.")
        by_first: dict[int, Tileset] = {}
        external: dict[Path, Tileset] = {}
        for node in nodes:
            first = node.whole("firstgid", 1, 1, ID_BITS)
            if first in by_first and by_first[first].has(0):
                raise node.fault(f"two tilesets start at tile id {first}")
            if node.get("source"):
                found = documents.follow(node, "source", "tileset")
                by_first[first] = external.get(found.file) or Tileset(found, pictures)
                external[found.file] = by_first[first]
            else:
                by_first[first] = Tileset(node, pictures)
        self._firsts = sorted(by_first)
        self.all = [by_first[first] for first in self._firsts]

    def find(self, gid: int) -> TileId | None:
        if index := bisect_right(self._firsts, gid & ID_BITS):
            tileset, number = self.all[index - 1], (gid & ID_BITS) - self._firsts[index - 1]
            if tileset.has(number):
                return TileId(tileset, number, gid & ~ID_BITS)
        return None
