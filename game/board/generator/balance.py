"""Evens out the two halves, so that neither home edge is the better one."""

from collections import Counter

from game.board.generator.land import BOTTOM, OBSTACLES, TOP, Land
from game.board.hexes import Hex

_NO_COVER = ("open", "marsh", "water")


def even_out(land: Land) -> None:
    """Trims the richer half until both have as much of each cover, and of each level."""
    for terrain in sorted(set(land.terrain.values()).difference(_NO_COVER)):
        hexes = [at for at, found in land.terrain.items() if found == terrain]
        spare = [at for at in hexes if terrain not in OBSTACLES or _has_a_way_in(land, at)]
        land.terrain.update(dict.fromkeys(_surplus(land, hexes, spare), "open"))
    for level in range(max(land.level.values()), 1, -1):
        hexes = [at for at, found in land.level.items() if found >= level]
        spare = [at for at in hexes if _highest_round(land, at) == level]
        land.level.update(dict.fromkeys(_surplus(land, hexes, spare), level - 1))


def _highest_round(land: Land, at: Hex) -> int:
    return max(land.level[one] for one in (at, *land.board.neighbours[at]))


def _has_a_way_in(land: Land, at: Hex) -> bool:
    return any(land.terrain[beside] not in OBSTACLES for beside in land.board.neighbours[at])


def _surplus(land: Land, hexes: list[Hex], spare: list[Hex]) -> list[Hex]:
    """What the richer half must lose: stray hexes, ends and fringes first."""
    counts, kin = Counter(map(land.half, hexes)), set(hexes)
    richer = TOP if counts[TOP] > counts[BOTTOM] else BOTTOM
    spare = [at for at in spare if land.half(at) == richer]
    spare.sort(key=lambda at: sum(beside in kin for beside in land.board.neighbours[at]))
    return spare[: abs(counts[TOP] - counts[BOTTOM])]
