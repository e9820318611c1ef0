"""Hills, woods and marsh. Each has a twin of the same size in the other half, in another shape."""

from collections.abc import Callable

from game.board.generator.land import BOTTOM, TOP, Land
from game.board.hexes import Hex

_TRIES = 30


def _twin_clumps(land: Land, size: int, allowed: Callable[[Hex], bool]) -> list[list[Hex]]:
    def clump(heart: Hex) -> list[Hex]:
        return land.clump(heart, size, lambda at: land.half(at) == land.half(heart) and allowed(at))

    for _ in range(_TRIES):
        heart = land.anywhere()
        twin = land.near(land.opposite(heart), 3)
        if land.half(twin) == -land.half(heart):
            clumps = [clump(heart), clump(twin)]
            if all(len(hexes) == size for hexes in clumps):
                return clumps
    return []


def raise_hills(land: Land) -> None:
    """Hills stand back from the water, the houses and the edges, and rise a level a hex."""

    def allowed(at: Hex) -> bool:
        wet_or_built = land.touches(at, "water", "marsh", "stone_building")
        apart = not any(land.level[beside] for beside in land.board.neighbours[at])
        inland = 0 < at.col < land.width - 1 and 1 < at.row < land.height - 2
        return inland and land.terrain[at] == "open" and apart and not wet_or_built

    size = round(min(land.height, 32) * land.dice.uniform(0.7, 1.4))
    for hill in _twin_clumps(land, size, allowed):
        for level in (1, 2, 3):
            land.level.update(dict.fromkeys(hill, level))
            hill = [at for at in hill if _ringed_by(land, at, level)]
            if len(hill) < 2:
                break


def _ringed_by(land: Land, at: Hex, level: int) -> bool:
    return sum(land.level[beside] >= level for beside in land.board.neighbours[at]) == 6


def plant_woods(land: Land, largest: int) -> None:
    def allowed(at: Hex) -> bool:
        return land.is_free(at) and land.level[at] < 2 and at not in land.farmed

    for wood in _twin_clumps(land, land.dice.randint(3, largest), allowed):
        for at in wood:
            land.put(at, "woods")
        for at in land.clump(land.near(wood[-1], 1), len(wood) // 4 + 1, land.is_free):
            land.put(at, "brush")


def spread_brush(land: Land) -> None:
    for thicket in _twin_clumps(land, land.dice.randint(2, 4), land.is_free):
        for at in thicket:
            land.put(at, "brush")


def flood_banks(land: Land) -> None:
    def allowed(at: Hex) -> bool:
        return land.is_free(at) and land.touches(at, "water") and not land.by_road(at)

    for marsh in _twin_clumps(land, land.dice.randint(2, 4), allowed):
        for at in marsh:
            land.put(at, "marsh")


def dig_in(land: Land) -> None:
    """A short trench on high ground in each half."""

    def allowed(at: Hex) -> bool:
        return land.level[at] == 1 and land.is_free(at)

    for half in (TOP, BOTTOM):
        if slopes := [at for at in land.level if allowed(at) and land.half(at) == half]:
            for at in land.clump(land.dice.choice(slopes), 2, allowed):
                land.put(at, "entrenchment")
