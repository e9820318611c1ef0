"""The tiles that a map shows, as a legend names them, and the legend still to be written."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.board.hexes import Hex
from game.board.picture import Tile
from game.files.kinds import LEGEND_ENDING
from game.files.maps.tiled.look import art_of
from game.files.problems import FileError, Problem

_TILES_IN_A_LEGEND = 200


class NeedsLegendError(FileError):
    """The map is sound, but its tiles don't say what terrain they are."""


class NoTerrainError(NeedsLegendError):
    """None of the map's tiles says what terrain it is."""


class TileInUse(NamedTuple):
    key: str
    """The tile's name in a legend: `tileset:number`."""
    facts: dict[str, Any]
    """The tile's properties, as pytmx gives them."""
    art: Tile | None
    hexes: list[Hex]

    @property
    def quoted(self) -> str:
        return json.dumps(self.key, ensure_ascii=False)

    @property
    def about(self) -> str:
        count = f"{len(self.hexes):,} hex{'es' if len(self.hexes) != 1 else ''}"
        return ", ".join(filter(None, (" ".join(self.facts["picture"][:80].split()), count)))


def tiles_in_use(tiled: Any, gids: Collection[int]) -> list[TileInUse]:
    """The tiles with these ids, commonest first. Flipped or turned copies count as one tile."""
    places = defaultdict[int, list[Hex]](list)
    for layer in (layer for layer in tiled.layers if not isinstance(layer, list)):
        for row, found in enumerate(layer.data):
            for col, gid in enumerate(found):
                if gid in gids:
                    places[gid].append(Hex(col, row))
    tiles: dict[str, TileInUse] = {}
    for gid, hexes in places.items():
        facts = tiled.tile_properties[gid]
        key = f"{facts['tileset'][:200]}:{facts['number']}"
        art = art_of(facts) if facts.get("source") else None
        tiles.setdefault(key, TileInUse(key, facts, art, [])).hexes.extend(hexes)
    return sorted(
        tiles.values(),
        key=lambda tile: (-len(tile.hexes), tile.facts["tileset"], tile.facts["number"]),
    )


def no_terrain(
    path: Path, tiles: Sequence[TileInUse], terrains: Collection[str], warnings: Sequence[Problem]
) -> FileError:
    if not tiles:
        return FileError(path, "", "the map has no tiles", "Paint some terrain on a tile layer.")
    mend = [
        "Choose it in the game's window and click a terrain for each tile. Or give the tiles"
        " classes in Tiled, or fill in this legend, and either pass it with --legend or keep it"
        f' beside the map as "{path.stem}{LEGEND_ENDING}":',
        "",
        *(f"# Warning: {' '.join(warning.cause.split())}." for warning in warnings[:20]),
        f"# Terrains: {', '.join(terrains)}",
        "[terrain]",
        *(f'{tile.quoted} = ""  # {tile.about}' for tile in tiles[:_TILES_IN_A_LEGEND]),
    ]
    if len(tiles) > _TILES_IN_A_LEGEND:
        more = len(tiles) - _TILES_IN_A_LEGEND
        mend.append(f"# And {more} more. A tileset's name alone stands for all its tiles.")
    return NoTerrainError(path, "", "no hex has a terrain", "\n".join(mend))
