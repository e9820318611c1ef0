"""Tiled's JSON files, as the elements of their XML twins."""

from pathlib import Path
from typing import Any

from game.files.maps.tiled import limits
from game.files.maps.tiled.node import Node, quoted
from game.files.problems import FileError, as_key

_LAYERS = {"tilelayer": "layer", **{tag: tag for tag in ("objectgroup", "imagelayer", "group")}}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_SINGLES = ("tileoffset", "tileset", "object")


def from_json(path: Path, value: dict[str, Any]) -> Node:
    tag = value.get("type") or ("map" if "layers" in value else "tileset")
    has_tiled_keys = any(key in value for key in ("tilewidth", "layers", "object"))
    if tag not in ("map", "tileset", "template") or not has_tiled_keys:
        raise FileError(path, "", "this JSON isn't Tiled's", "Name a file that Tiled saved.")
    return _node(path, tag, value, 1)


def _plain(path: Path, tag: str, value: dict[str, Any]) -> Node:
    scalars = {key: str(item) for key, item in value.items() if isinstance(item, str | int | float)}
    return Node(tag, scalars, path)


def _tables(owner: Node, value: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = value.get(key) or []
    if key == "tiles" and isinstance(items, dict):
        return _old_tiles(owner, value)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise owner.fault(f'"{key}" should be a list of objects')
    return items


def _old_tiles(owner: Node, tileset: dict[str, Any]) -> list[dict[str, Any]]:
    """Before Tiled 1.2, tiles and their properties stood in two tables, by id."""
    tiles, properties = tileset.get("tiles") or {}, tileset.get("tileproperties") or {}
    try:
        return [
            {**tiles.get(key, {}), "id": key, "properties": properties.get(key)}
            for key in {**tiles, **properties}
        ]
    except TypeError:
        raise owner.fault('"tiles" should be a list of objects') from None


def _node(path: Path, tag: str, value: dict[str, Any], depth: int) -> Node:
    node = _plain(path, tag, value)
    if depth > limits.DEPTH:
        cause = f"layers are nested past the limit of {limits.DEPTH} deep"
        raise node.fault(cause, "Use fewer groups inside groups.")
    if "tileproperties" in value:
        value = {**value, "tiles": _old_tiles(node, value)}
    parts = [(part, item) for key, part in _LISTS.items() for item in _tables(node, value, key)]
    parts += [(key, value[key]) for key in _SINGLES if isinstance(value.get(key), dict)]
    for layer in _tables(node, value, "layers"):
        kind = as_key(str(layer.get("type", "tilelayer")))
        if kind not in _LAYERS:
            raise _plain(path, "layer", layer).fault(f"{quoted(kind)} is no kind of layer")
        parts.append((_LAYERS[kind], layer))
    node.children = [_node(path, part, item, depth + 1) for part, item in parts]
    node.children += _details(node, value)
    return node


def _details(node: Node, value: dict[str, Any]) -> list[Node]:
    """What JSON keeps in keys and XML in elements of their own."""
    path = node.file
    found = [Node(shape, {}, path) for shape in ("ellipse", "capsule", "point") if value.get(shape)]
    for shape in ("polygon", "polyline"):
        if corners := _tables(node, value, shape):
            points = " ".join(f"{corner.get('x')},{corner.get('y')}" for corner in corners)
            found.append(Node(shape, {"points": points}, path))
    if source := node.get("image"):
        sizes = {side: node.get(f"image{side}") for side in ("width", "height")}
        picture = {"source": source, "trans": node.get("transparentcolor"), **sizes}
        found.append(Node("image", picture, path))
    if frames := _tables(node, value, "animation"):
        found.append(Node("animation", {}, path, children=[_plain(path, "frame", frames[0])]))
    if node.tag == "layer":
        data = _data(node, "data", value)
        data.children = [_data(node, "chunk", chunk) for chunk in _tables(node, value, "chunks")]
        found.append(data)
    if isinstance(properties := value.get("properties"), dict):
        found.append(_properties(path, properties))
    elif listed := _tables(node, value, "properties"):
        found.append(_properties(path, {str(one.get("name")): one.get("value") for one in listed}))
    return found


def _data(layer: Node, tag: str, value: dict[str, Any]) -> Node:
    node = _plain(layer.file, tag, value)
    node.text = node.attributes.pop("data", "")
    if isinstance(cells := value.get("data"), list):
        node.cells = cells
    return node


def _properties(path: Path, values: dict[str, Any]) -> Node:
    group = Node("properties", {}, path)
    for name, value in values.items():
        item = _plain(path, "property", {"name": name, "value": value})
        if isinstance(value, dict):
            item.children.append(_properties(path, value))
        group.children.append(item)
    return group
