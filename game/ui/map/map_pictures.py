"""A small picture of a whole map."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.board.hex_map import HexMap
from game.board.picture import Picture
from game.files.maps.painter.paint import paint
from game.files.scenario import Scenario
from game.rules.data import RulesData
from game.ui.kit import Box, Ui
from game.ui.map.portrait import Size, scenario_portrait
from game.ui.map.scenery import snapshot
from game.world.components import Side

_KEPT = 8


class MapPictures:
    """The last few pictures are kept, since a map takes a moment to draw."""

    def __init__(self) -> None:
        self._drawn: list[tuple[object, Surface]] = []

    def draw(
        self, ui: Ui, box: Box, hex_map: HexMap, picture: Picture | None, rules: RulesData
    ) -> None:
        def make(size: Size) -> Surface:
            return snapshot(picture or paint(hex_map, rules.terrain), size)

        self._show(ui, box, (hex_map, picture), make)

    def draw_scenario(self, ui: Ui, box: Box, scenario: Scenario, hidden: tuple[Side, ...]) -> None:
        """`hidden` are the sides whose secrets the viewer mustn't see."""
        make = partial(scenario_portrait, scenario, palette=ui.palette, hidden=hidden)
        self._show(ui, box, (scenario, hidden, ui.palette), make)

    def _show(self, ui: Ui, box: Box, subject: object, make: Callable[[Size], Surface]) -> None:
        if not ui.appeared("(map)"):
            return
        key = (size := ui.pixels(box).size, subject)
        surface = next((surface for known, surface in self._drawn if known == key), None)
        if surface is None:
            surface = make(size)
            self._drawn = [(key, surface), *self._drawn[: _KEPT - 1]]
        ui.image(box, surface)
