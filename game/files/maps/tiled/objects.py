"""Objects with their templates filled in, and their shapes as corners."""

from math import cos, radians, sin, tau
from pathlib import Path

from game.files.maps.geometry import Point
from game.files.maps.tiled import limits
from game.files.maps.tiled.documents import Documents
from game.files.maps.tiled.node import Node
from game.files.maps.tiled.tilesets import ID_BITS, Pictures, TileId, Tilesets

_ELLIPSE_CORNERS = 128
_FAR = 1 << 24


class Templates:
    def __init__(self, documents: Documents, pictures: Pictures, tilesets: Tilesets) -> None:
        self._documents = documents
        self._pictures = pictures
        self._map_tilesets = tilesets
        self._tilesets: dict[Path, Tilesets] = {}

    def fill(self, node: Node) -> tuple[Node, TileId | None]:
        """An object with what it inherits, and its tile if it has one."""
        tilesets = self._map_tilesets
        if node.get("template"):
            template = self._documents.follow(node, "template", "template")
            base = template.first("object")
            if base is None:
                raise template.fault("the template holds no object")
            if not node.get("gid") and base.get("gid"):
                if template.file not in self._tilesets:
                    found = Tilesets(template, self._documents, self._pictures)
                    self._tilesets[template.file] = found
                tilesets = self._tilesets[template.file]
            node = _over(base, node)
        gid = node.whole("gid", 0, high=(1 << 32) - 1)
        if not gid & ID_BITS:
            return node, None
        if not (tile := tilesets.find(gid)):
            raise node.fault(f"tile id {gid & ID_BITS} is in no tileset", "Delete the object.")
        own = tile.tileset.tile(tile.number)
        inherited = Node("object", {"type": own.kind}, own.file, children=[*own.all("properties")])
        return _over(inherited, node), tile


def _over(base: Node, node: Node) -> Node:
    attributes = base.attributes | node.attributes | {"class": node.kind or base.kind}
    return Node(node.tag, attributes, node.file, node.line, base.children + node.children)


def shape(node: Node, tile: TileId | None) -> tuple[str, list[Point]]:
    """`polygon` or `polyline`, and the corners about the object's position before it is turned."""
    for child in reversed(node.children):
        if child.tag in ("polygon", "polyline"):
            return child.tag, _points(node, child.get("points"))
    width, height = node.number("width", 0), node.number("height", 0)
    if node.first("point") or not (width or height):
        return "polyline", [(0, 0)]
    if node.first("ellipse"):
        angles = (tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        return "polygon", [(width * (1 + cos(a)) / 2, height * (1 + sin(a)) / 2) for a in angles]
    if node.first("capsule"):
        return "polygon", _capsule(width, height)
    left, top = tile.tileset.anchor if tile else (0, 0)
    square = ((0, 0), (1, 0), (1, 1), (0, 1))
    return "polygon", [((x - left) * width, (y - top) * height) for x, y in square]


def _capsule(width: float, height: float) -> list[Point]:
    """A circle as wide as the shorter side, pulled apart along the longer."""
    radius = min(width, height) / 2
    angles = (tau * (step + 0.5) / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
    return [
        (
            (width - radius if cos(angle) > 0 else radius) + radius * cos(angle),
            (height - radius if sin(angle) > 0 else radius) + radius * sin(angle),
        )
        for angle in angles
    ]


def _points(node: Node, text: str) -> list[Point]:
    pairs = text.split(maxsplit=limits.CORNERS)
    if len(pairs) > limits.CORNERS:
        cause = f"the shape is past the limit of {limits.CORNERS} corners"
        raise node.fault(cause, "Draw it more simply.")
    try:
        points = [(float(x), float(y)) for x, y in (pair.split(",", 2) for pair in pairs)]
    except ValueError:
        points = []
    if not points or not all(abs(x) < _FAR and abs(y) < _FAR for x, y in points):
        raise node.fault("the shape's points aren't pairs of numbers")
    return points


def turned(point: Point, degrees: float) -> Point:
    (x, y), angle = point, radians(degrees)
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
