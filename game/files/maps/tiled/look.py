"""A map's picture, from what pytmx read."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from game.board.hexes import Hex
from game.board.picture import Colour, Grid, Layer, Picture, Stamp, Tile


def picture_of(tiled: Any, grid: Grid, needed: Collection[int]) -> Picture | None:
    """The map's picture. None if it shows nothing, or a visible `needed` tile has no image."""
    art = {gid: art_of(tile) for gid, tile in tiled.tile_properties.items() if tile.get("source")}
    hexes = [[Hex(col, row) for col in range(tiled.width)] for row in range(tiled.height)]
    layers = []
    for layer in sorted(tiled.visible_layers, key=lambda layer: layer.id):
        tiles: dict[Hex, Tile] = {}
        stamps: tuple[Stamp, ...] = ()
        if isinstance(layer, list):
            stamps = tuple(_stamp(item, art[item.gid]) for item in layer if item.gid)
        else:
            if any(gid in needed and gid not in art for gid in set().union(*layer.data)):
                return None
            for row, gids in zip(hexes, layer.data, strict=True):
                tiles |= {at: art[gid] for at, gid in zip(row, gids, strict=True) if gid in art}
        if tiles or stamps:
            offset, tint = (layer.shift_x, layer.shift_y), _colour(layer.tint)
            layers.append(Layer(layer.name, tiles, offset, layer.opacity, tint, stamps))
    return Picture(grid, tiled.width, tiled.height, tuple(layers)) if layers else None


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def art_of(tile: Mapping[str, Any]) -> Tile:
    return Tile(
        Path(tile["source"]),
        (tile["left"], tile["top"], int(tile["width"]), int(tile["height"])),
        (tile["shift_x"], tile["shift_y"]),
        tile["flip_x"],
        tile["flip_y"],
        tile["turn"],
        (tile["drawn_width"], tile["drawn_height"]) if "drawn_width" in tile else None,
        _colour(tile["clear"]) if tile["clear"] else None,
    )


def _stamp(item: Any, art: Tile) -> Stamp:
    tile = art._replace(size=(item.width, item.height), turn=item.rotation)
    return Stamp(tile, (item.x, item.y), getattr(item, "opacity", 1))
