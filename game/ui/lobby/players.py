"""Who plays a new battle: against the AI, two at one screen, or online."""

from functools import partial

from msgspec.structs import replace

from game.ai.roster import ABOUT_LEVELS, LEVELS
from game.battle.text.formatting import counted
from game.files.rules.validate import NAME_LENGTH, tidy_name
from game.files.scenario import Scenario
from game.online.messages import MOST_DAYS
from game.online.offer import DAYS, offer_of
from game.referee.match import HUMAN, Match
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.shell.routes import PlayMode, ToHosting
from game.world.components import Side

SIDE_NAMES = {0: "First", 1: "Second"}

_MODES: dict[PlayMode, str] = {"solo": "Against the AI", "hotseat": "Hotseat", "online": "Online"}
_ABOUT: dict[PlayMode, str] = {
    "solo": "You against the computer.",
    "hotseat": "Two players at this screen.",
    "online": "Your game is the referee, and you send a friend an invitation.",
}
_LEVELS = {level: level.capitalize() for level in LEVELS}


class PlayersForm:
    def __init__(self, mode: PlayMode, name: str) -> None:
        self.mode, self.name, self.other_name = mode, name, ""
        self.side: Side = 0
        self.opponent, self.hints, self.days = "regular", False, DAYS

    @property
    def _names(self) -> tuple[str, str]:
        own, other = tidy_name(self.name), tidy_name(self.other_name)
        other = other if self.mode == "hotseat" else ""
        return (other, own) if self.side else (own, other)

    @property
    def obstacle(self) -> str:
        first, second = (name.casefold() for name in self._names)
        return "The two players need different names." if first and first == second else ""

    def label(self, side: Side) -> str:
        """Who plays a side, in words for its company's card."""
        if self.mode == "hotseat":
            return self._names[side] or f"Player {side + 1}"
        if side == self.side:
            return "You"
        if self.mode == "solo":
            return f"{_LEVELS[self.opponent]} AI"
        return "Your opponent"

    def start(self, scenario: Scenario, seed: int) -> Match:
        other = self.opponent if self.mode == "solo" else HUMAN
        match = scenario.start(seed, (other, HUMAN) if self.side else (HUMAN, other))
        match.names = self._names
        return match

    def hosting(self, scenario: Scenario, budget: int | None) -> ToHosting:
        offer = replace(offer_of(scenario, budget), hints=self.hints, days=self.days)
        return ToHosting(offer, self.side, tidy_name(self.name))

    def draw(self, ui: Ui, column: Box) -> None:
        change = partial(setattr, self, "mode")
        kit.choice(ui, column.cut_top(theme.ROW), "mode", _MODES, self.mode, change, tips=_ABOUT)
        row = column.cut_top(theme.ROW)
        kit.choice(
            ui, row.cut_right(150), "side", SIDE_NAMES, self.side, partial(setattr, self, "side"),
            tip="Which company is yours. The mission says which goes first.",
        )  # fmt: skip
        self._draw_name(ui, row, "name", "Your name")
        if self.mode == "solo":
            kit.choice(
                ui, column.cut_top(theme.ROW), "opponent", _LEVELS, self.opponent,
                partial(setattr, self, "opponent"), tip="How well the computer plays.",
                tips=ABOUT_LEVELS,
            )  # fmt: skip
            ui.paragraph(column, LEVELS[self.opponent].about, theme.SMALL)
        elif self.mode == "hotseat":
            self._draw_name(ui, column.cut_top(theme.ROW), "other_name", "Your opponent's name")
        else:
            kit.stepper(
                ui, kit.field(ui, column, "Time for a turn"), "days", self.days, (1, MOST_DAYS),
                partial(setattr, self, "days"), label=counted(self.days, "day"),
                tip="After this long, the player who is waiting may claim the battle.",
            )  # fmt: skip
            kit.toggle(
                ui, column.cut_top(theme.ROW), "Allow hints", self.hints,
                partial(setattr, self, "hints"), tip="For both of you. It is in the terms.",
            )  # fmt: skip

    def _draw_name(self, ui: Ui, box: Box, field: str, about: str) -> None:
        kit.text_entry(
            ui, box, about, getattr(self, field), partial(setattr, self, field),
            placeholder=about, limit=NAME_LENGTH, tip="It goes into saves, and tournament tables.",
        )  # fmt: skip
