"""A campaign's battles on a map, with the road that the company has taken."""

from collections.abc import Sequence
from functools import lru_cache, partial
from zlib import crc32

from pygame import Surface

from game.battle.text.formatting import signed_or_zero
from game.board.generator.generate import generate
from game.files.campaigns.progress import FoughtBattle
from game.files.campaigns.schema import Campaign
from game.files.maps.painter.paint import paint
from game.ui import kit
from game.ui.campaign import words
from game.ui.kit import Box, Ui, shapes, theme
from game.ui.map.scenery import snapshot

_LAND = (56, 18)
_NAME = theme.Style(13, True)
_COLUMN, _ROW = 110, 72
"""The least room that a battle's mark and name need."""
_ARROW = 28


@lru_cache(maxsize=4)
def _land(name: str, size: tuple[int, int]) -> Surface:
    """A backdrop of country made from the campaign's name. It is only decoration."""
    across = max(size[0], size[1] * 3) * 9 // 8
    whole = snapshot(paint(generate(crc32(name.encode()) % 10_000, *_LAND)), (across, across))
    land = Surface(size)
    land.blit(whole, whole.get_rect(center=land.get_rect().center))
    shapes.fill(land, land.get_rect(), theme.fade(theme.TABLE, 105))
    return land


class Road:
    """A long road is shown a stretch at a time, and a broad one scrolls."""

    def __init__(
        self, campaign: Campaign, fought: Sequence[FoughtBattle] = (), options: Sequence[int] = ()
    ) -> None:
        self._campaign, self._options = campaign, options
        self._results = {battle.number: battle for battle in fought}
        depths = campaign.depths()
        self._stages = [
            sorted(number for number in depths if depths[number] == stage)
            for stage in range(campaign.length)
        ]
        self._middle = depths.get([0, *self._results, *options[:1]][-1], 0)
        """The stage that the stretch in view is centred on."""

    def draw(self, ui: Ui, box: Box, picked: int | None = None) -> None:
        if ui.appeared("(land)"):
            ui.image(box, _land(self._campaign.name, ui.pixels(box).size))
        box, stages = box.inset(4), self._stages
        shown, first = len(stages), 0
        if shown * _COLUMN > box.w:
            shown = max(1, (box.w - 2 * _ARROW - 12) // _COLUMN)
            first = max(0, min(self._middle - shown // 2, len(stages) - shown))
            self._draw_arrows(ui, box, first, shown)
        broadest = max(map(len, stages[first : first + shown]))
        with kit.scroll_area(ui, box, "road") as column:
            ground = column.cut_top(max(box.h, broadest * _ROW), 0)
            width = ground.w // shown
            places = {
                number: (ground.x + (stage - first) * width + width // 2, cell.centery - 16)
                for stage, abreast in enumerate(stages)
                for number, cell in zip(abreast, ground.rows(len(abreast), 0), strict=True)
            }
            self._draw_ways(ui, places, picked)
            for abreast in stages[first : first + shown]:
                for number in abreast:
                    self._draw_battle(ui, places[number], width, number, number == picked)

    def _draw_arrows(self, ui: Ui, box: Box, first: int, shown: int) -> None:
        """Cut them off the ends of `box`."""
        arrows = (
            ("«", "Earlier battles", box.cut_left, -shown, first == 0),
            ("»", "Later battles", box.cut_right, shown, first + shown == len(self._stages)),
        )
        for label, name, cut, by, at_end in arrows:
            turn = partial(setattr, self, "_middle", first + shown // 2 + by)
            kit.button(
                ui, cut(_ARROW, 0).centred(_ARROW, 56), label, turn, name=name, tip=name,
                disabled="There are no more." if at_end else "",
            )  # fmt: skip

    def _draw_ways(self, ui: Ui, places: dict[int, tuple[int, int]], picked: int | None) -> None:
        for number, start in places.items():
            for later in self._campaign.after(number):
                ends = ui.point(start), ui.point(places[later])
                shapes.dashes(ui.surface, *ends, theme.TEXT, ui.px(2), ui.px(7))
        taken = [places[number] for number in (*self._results, picked) if number in places]
        for colour, width in ((theme.INK, 8), (theme.ACCENT, 4)) if taken[1:] else ():
            ui.line(taken, colour, width)

    def _draw_battle(
        self, ui: Ui, place: tuple[int, int], width: int, number: int, picked: bool
    ) -> None:
        name, result, mark = (
            self._campaign.battles[number].name,
            self._results.get(number),
            Box(0, 0, 44, 24),
        )
        mark.center = place
        face, shown = theme.CONTROL, "or" if number in self._options else ""
        tip = [name, *words.stakes(self._campaign, number)]
        if picked:
            face, shown = theme.ACCENT, "Next"
        if result:
            face = (
                theme.QUIET if result.drawn else ui.palette.good if result.won else ui.palette.bad
            )
            shown, tip = "{}–{}".format(*result.score), [name, words.verdict(result)]
            shown = signed_or_zero(result.worth or 0) if self._campaign.scored else shown
        disc = mark if shown else mark.centred(18, 18)
        ui.fill(disc.inflate(4, 4), theme.INK, 15)
        ui.fill(disc, face, 13)
        ui.text(mark, shown, _NAME.tinted(theme.ink_on(face)), "centre", may_shorten=True)
        head, *rest = ui.wrap(name, width - 14, _NAME)
        lines = [head, " ".join(rest)] if rest else [head]
        label = Box(
            0, 0, min(width - 4, max(ui.width(it, _NAME) for it in lines) + 12), 17 * len(lines) + 2
        )
        label.midtop = place[0], mark.bottom + 4
        ui.fill(label, theme.fade(theme.TABLE, 225), 9)
        style = _NAME.tinted(theme.TEXT if shown else theme.QUIET)
        for line, row in zip(lines, label.inset(0, 1).rows(len(lines), 0), strict=True):
            ui.text(row, line, style, "centre", may_shorten=True)
        ui.tip(mark.union(label), "\n".join(tip), f"battle: {name}")
