"""The battle's table, with room for a caption under the map."""

from collections.abc import Sequence

from game.files.demos.demo import Demo
from game.files.demos.playing import Played
from game.rules import events as ev
from game.ui import kit
from game.ui.battle.local.recorded_table import RecordedTable
from game.ui.battle.panels.bars import Gauges
from game.ui.kit import Box, Ui, theme
from game.ui.shell.scene import Shell
from game.world.components import Posting
from game.world.store import World

_CAPTION = theme.Style(18)
_CAPTION_HEIGHT = 3 * _CAPTION.line + 24
_WIDEST_CAPTION = 1000
_PANEL_WIDTH = 436


def gauges_for(demo: Demo, steps: Sequence[Played]) -> Gauges:
    """A demonstration shows only the gauges that it uses."""
    kinds = {type(event) for played in steps for event in played.events}
    worlds = [played.before for played in steps]
    recce = any(company.recce_points for world in worlds for company in world.companies)
    scored = recce or bool(demo.position.objectives) or ev.ObjectiveTaken in kinds
    postings = {platoon.posting for world in worlds for platoon in world.platoons.values()}
    return Gauges(
        score=scored or bool(kinds & {ev.RecceScored, ev.NightComing, ev.BattleEnded}),
        morale=ev.CompanyMoraleRolled in kinds or "10.2" in demo.shows,
        reserves=bool(postings & {Posting.RESERVE, Posting.AMBUSH}) or ev.HeldBack in kinds,
    )


class DemoTable(RecordedTable):
    def __init__(self, app: Shell, demo: Demo, world: World) -> None:
        super().__init__(app, demo.battlefield, demo.picture, world, _PANEL_WIDTH)
        self.menu_label = "Back"

    @property
    def full_dice(self) -> bool:
        return True

    def lay_out(self, ui: Ui) -> tuple[Box, Box, Box, Box]:
        bar, board, line, panel = super().lay_out(ui)
        board.cut_bottom(_CAPTION_HEIGHT, 0)
        return bar, board, line, panel

    def draw_caption(self, ui: Ui, words: str) -> None:
        box = super().lay_out(ui)[1].cut_bottom(_CAPTION_HEIGHT)
        ui.panel(box, theme.CARD)
        ui.fill(box.cut_top(2, 0), theme.ACCENT)
        inside = box.inset(20, 10).centred(_WIDEST_CAPTION, box.h)
        inside = inside.centred(inside.w, ui.height(words, inside.w - 12, _CAPTION))
        with kit.scroll_area(ui, inside, "Caption") as column:
            ui.paragraph(column, words, _CAPTION, 0)
