"""A card for each terrain, with its picture and what it does."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.battle.text.formatting import signed
from game.board.hex_map import Cell, HexMap
from game.board.hexes import Layout
from game.board.terrain import Cover, Terrain
from game.files.maps.painter.paint import paint
from game.rules.data import RulesData
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.scenery import snapshot

_SWATCH = 36


@lru_cache(maxsize=64)
def _swatch(name: str, terrain: Terrain, size: int) -> pygame.Surface:
    alone = HexMap("", Layout.FLAT_ODD, ((Cell(name),),))
    return snapshot(paint(alone, {name: terrain}), (size, size))


def terrain_name(key: str) -> str:
    return key.replace("_", " ").capitalize()


def draw_terrains(
    ui: Ui, column: Box, rules: RulesData, chosen: str | None, choose: Callable[[str], object]
) -> None:
    places = (box for _ in rules.terrain for box in column.cut_top(44, 5).columns(2, 5))
    for (key, terrain), box in zip(rules.terrain.items(), places, strict=False):
        name, shift = terrain_name(key), rules.shifts.cover[terrain.cover]
        facts = {
            f"{terrain.cover} cover {signed(shift)}": terrain.cover != Cover.NONE,
            f"{terrain.going} going": True,
            "blocks sight": terrain.blocks_sight,
            "burns": terrain.burns,
        }
        tip = f"{name}: {', '.join(fact for fact, true in facts.items() if true)} (1.2)."
        kit.card(ui, box, name, partial(choose, key), selected=key == chosen, tip=tip)
        inside = box.inset(4)
        ui.image(inside.cut_left(_SWATCH, 4), _swatch(key, terrain, ui.px(_SWATCH)))
        ui.text(inside, name, theme.SMALL.tinted(theme.TEXT), may_shorten=True)
