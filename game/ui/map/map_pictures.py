"""A small picture of a whole map."""

from pygame import Surface

from game.board.hex_map import HexMap
from game.board.picture import Picture
from game.files.maps.painter.paint import paint
from game.rules.data import RulesData
from game.ui.kit import Box, Ui
from game.ui.map.scenery import snapshot

_KEPT = 8


class MapPictures:
    """The last few pictures are kept, since a map takes a moment to draw."""

    def __init__(self) -> None:
        self._drawn: list[tuple[object, Surface]] = []

    def draw(
        self, ui: Ui, box: Box, hex_map: HexMap, picture: Picture | None, rules: RulesData
    ) -> None:
        size = ui.pixels(box).size
        key = (size, hex_map, picture)
        surface = next((surface for known, surface in self._drawn if known == key), None)
        if not ui.appeared("(map)"):
            return
        if surface is None:
            surface = snapshot(picture or paint(hex_map, rules.terrain), size)
            self._drawn = [(key, surface), *self._drawn[: _KEPT - 1]]
        ui.image(box, surface)
