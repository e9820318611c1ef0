"""A whole map from a seed: water first, then roads, settlements, hills, fields and woods."""

from random import Random
from typing import NamedTuple

from game.board.generator import farms, routes, wilds
from game.board.generator.balance import even_out
from game.board.generator.land import LAYOUT, Land
from game.board.hex_map import HexMap
from game.board.hexes import Layout

SIDES = range(16, 129)
"""The widths and heights that can be asked for. A smaller map has no room on its flanks."""

_STANDARD_HEXES = 36 * 24


class Country(NamedTuple):
    """A kind of country. The counts are for each half of a standard map."""

    stream: float
    """The chance that the map has a stream."""
    hills: int
    fields: int
    hedged: float
    woods: int
    largest_wood: int
    thickets: int


COUNTRIES = {
    "valley": Country(1, hills=1, fields=5, hedged=0.35, woods=6, largest_wood=13, thickets=3),
    "bocage": Country(0.4, hills=1, fields=10, hedged=0.85, woods=5, largest_wood=7, thickets=2),
    "hills": Country(0.3, hills=3, fields=3, hedged=0.2, woods=4, largest_wood=9, thickets=7),
    "forest": Country(0.5, hills=1, fields=2, hedged=0.2, woods=8, largest_wood=28, thickets=2),
}


def generate(seed: int, width: int = 36, height: int = 24, country: str | None = None) -> HexMap:
    """The seed picks the country unless one is named. Raises ValueError on a size outside `SIDES`.

    A map deeper than it is wide is a wide one turned over, so its hexes have pointed tops.
    """
    if width not in SIDES or height not in SIDES:
        raise ValueError(f"each side must be from {SIDES[0]} to {SIDES[-1]} hexes")
    dice = Random(f"map {seed}")
    drawn = dice.choice(["valley", *COUNTRIES])
    country = country or drawn
    land = Land(dice, max(width, height), min(width, height))
    _shape(land, COUNTRIES[country])
    name, rows = f"{country.capitalize()} {seed}", tuple(land.cells())
    if height > width:
        return HexMap(name, Layout.POINTY_ODD, tuple(zip(*rows, strict=True)))
    return HexMap(name, LAYOUT, rows)


def _shape(land: Land, country: Country) -> None:
    def times(count: int) -> range:
        return range(max(1, round(count * land.width * land.height / _STANDARD_HEXES)))

    course = routes.run_stream(land) if land.dice.random() < country.stream else []
    middles = routes.lay_roads(land)
    routes.open_fords(land, course)
    villages = land.dice.sample(middles[1:-1] or middles, max(1, len(middles) // 3))
    for centre in villages:
        farms.build_village(land, centre)
    for _ in times(country.hills):
        wilds.raise_hills(land)
    settlements = villages + [farms.build_farms(land) for _ in times(2)]
    for turn in times(country.fields):
        farms.sow_fields(land, settlements[turn % len(settlements)], country.hedged)
    for _ in times(1):
        wilds.dig_in(land)
    for _ in times(2) if course else ():
        wilds.flood_banks(land)
    for _ in times(country.woods):
        wilds.plant_woods(land, country.largest_wood)
    for _ in times(country.thickets):
        wilds.spread_brush(land)
    even_out(land)
