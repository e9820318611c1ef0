"""A map's layers out of their groups, and its tile layers on one finite grid."""

from array import array
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.board.picture import WHITE, Colour
from game.files.maps.geometry import Point
from game.files.maps.tiled import limits
from game.files.maps.tiled.layer_data import (
    Block,
    check_cells,
    check_size,
    pieces,
    read_block,
    span,
)
from game.files.maps.tiled.node import Node

_TAGS = ("layer", "objectgroup", "imagelayer", "group")


class FlatLayer(NamedTuple):
    """A layer with all that its groups do to it."""

    node: Node
    visible: bool = True
    opacity: float = 1
    offset: Point = (0, 0)
    tint: Colour = WHITE


class Extent(NamedTuple):
    col: int
    row: int
    width: int
    height: int


def flatten(root: Node) -> list[FlatLayer]:
    """The map's layers out of their groups, from the bottom up."""
    layers = list(_inside(FlatLayer(root)))
    if len(layers) > limits.LAYERS:
        cause = f"the map has {len(layers):,} layers, past the limit of {limits.LAYERS:,}"
        raise root.fault(cause, "Merge some layers.")
    return layers


def _inside(group: FlatLayer) -> Iterator[FlatLayer]:
    for node in group.node.children:
        if node.tag not in _TAGS:
            continue
        tint, alpha = node.colour("tintcolor") or (WHITE, 1)
        red, green, blue = (a * b // 255 for a, b in zip(group.tint, tint, strict=True))
        visible = group.visible and node.flag("visible", True)
        opacity = group.opacity * node.number("opacity", 1, 0, 1) * alpha
        x = group.offset[0] + node.number("offsetx", 0)
        y = group.offset[1] + node.number("offsety", 0)
        layer = FlatLayer(node, visible, opacity, (x, y), (red, green, blue))
        yield from _inside(layer) if node.tag == "group" else (layer,)


def tile_grids(root: Node, layers: list[Node]) -> tuple[Extent, list["array[int]"]]:
    """The part of Tiled's grid that the map takes, and each layer's ids in it, row by row."""
    size = None
    if not root.flag("infinite"):
        size = root.whole("width", low=1), root.whole("height", low=1)
        check_size(root, *size)
    parts = [(layer, pieces(layer, size)) for layer in layers]
    if sum(len(found) for _, found in parts) > limits.CHUNKS:
        cause = f"the layers are past the limit of {limits.CHUNKS:,} chunks in all"
        raise root.fault(cause, "Merge some layers, or save with a larger chunk size.")
    check_cells(root, sum(width * height for _, found in parts for _, width, height in found))
    blocks = [[read_block(layer, *piece) for piece in found] for layer, found in parts]
    extent = Extent(0, 0, *size) if size else _painted(root, blocks)
    check_cells(root, extent.width * extent.height * len(layers))
    return extent, [_laid_out(*pair, extent) for pair in zip(layers, blocks, strict=True)]


def _painted(root: Node, layers: list[list[Block]]) -> Extent:
    """An infinite map is cut down to the tiles on it."""
    cols: set[int] = set()
    rows: set[int] = set()
    for block in (block for blocks in layers for block in blocks):
        start, stop = span(block.gids)
        if start < stop:
            rows.update((block.row + start // block.width, block.row + (stop - 1) // block.width))
        # A block that is too tall is refused below, without a walk down it.
        for _, gids in islice(block.rows(), limits.SIDE):
            start, stop = span(gids)
            cols.update((block.col + start, block.col + stop - 1))
    if not rows:
        return Extent(0, 0, 1, 1)
    extent = Extent(min(cols), min(rows), max(cols) - min(cols) + 1, max(rows) - min(rows) + 1)
    check_size(root, extent.width, extent.height)
    return extent


def _laid_out(layer: Node, blocks: list[Block], extent: Extent) -> "array[int]":
    grid = array("I", [0]) * (extent.width * extent.height)
    for block in blocks:
        for row, gids in block.rows():
            start, stop = span(gids)
            x, y = block.col + start - extent.col, row - extent.row
            if not (0 <= x <= extent.width - (stop - start) and 0 <= y < extent.height):
                cause = f"the layer has tiles outside the {extent.width}×{extent.height} map"
                raise layer.fault(cause)
            at = y * extent.width + x
            grid[at : at + stop - start] = gids[start:stop]
    return grid
