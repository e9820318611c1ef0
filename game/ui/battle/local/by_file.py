"""A battle played by file: only this player's orders are given here, and each turn is sent."""

from functools import partial

from msgspec.structs import replace

from game.battle.orders import EndPhase
from game.battle.text.formatting import counted, team_name
from game.files.correspondence import Correspondence, correspondence, note_correspondence
from game.files.saves.turn_files import send, sent_file
from game.referee.connection import Follower
from game.referee.match import Match
from game.referee.standing_orders import Standing
from game.ui import kit
from game.ui.battle.local.venue import LocalVenue
from game.ui.battle.panels.cards import Card
from game.ui.battle.scene import BattleScene
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.shell import dialogs
from game.ui.shell.scene import Shell
from game.world.components import Phase, Side

_SEND = "End turn and send"
_COUNTERS = {Standing.AUTOMATIC: "Counter when it is worth the AP", Standing.HOLD_FIRE: "Hold fire"}


class ByFileScene(BattleScene):
    def __init__(self, app: Shell, venue: LocalVenue) -> None:
        super().__init__(app, venue)
        self.match = match = venue.match
        assert match.by_file
        self._side, self._other = match.by_file.holder, match.name_of(1 - match.by_file.holder)
        self._sent = sent_file(match)
        self._waiting = self._agreed_to_send = False
        if not correspondence(match.key):
            note_correspondence(match.key, Correspondence(self._side))
        self.unasked.ends_turn = False

    @property
    def busy(self) -> bool:
        return self.table.busy if self._waiting else super().busy

    def ask(self, follower: Follower) -> None:
        assert self.match.by_file
        if self.match.by_file.hints[self._side] is None:
            self._ask_about_hints()
        else:
            super().ask(follower)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._caught_up and not (self.asked or self.over or self._waiting):
            self._waiting = True
            if self._agreed_to_send:
                self._send()
            elif not self._sent:
                self._confirm("Send", self._send)

    def finish(self) -> None:
        super().finish()
        self._send()

    def end_phase(self) -> None:
        if self.table.tabletop.world.phase is Phase.ASSAULT:
            self._confirm(_SEND, self._end_turn)
        else:
            super().end_phase()

    def main_button(self) -> Card:
        if self._waiting and self._sent:
            return Card("Where is the file?", self._say_where)
        if self._waiting:
            return Card(f"Send to {self._other[:20]}", partial(self._confirm, "Send", self._send))
        main = super().main_button()
        ends_turn = self.decision_panel and self.table.tabletop.world.phase is Phase.ASSAULT
        return main._replace(title=_SEND) if ends_turn else main

    def prompt(self) -> str:
        if not self._waiting:
            return super().prompt()
        if self._sent:
            return f"You have sent this turn. Open {self._other}'s reply when it comes."
        return f"It is {self._other}'s turn, but it hasn't been sent yet."

    def why_no_hint(self) -> str:
        agreed = self.match.by_file and all(self.match.by_file.hints)
        return super().why_no_hint() or (
            "Hints are off unless both players agree." if not agreed else ""
        )

    def _ask_about_hints(self) -> None:
        """Only a player who is offered them is asked. Closing the question refuses them."""
        assert self.match.by_file
        offered = self.match.by_file.hints[1 - self._side]
        self._agree_to_hints(False)
        if offered:
            words = f"{self._other} would like you both to have the AI's hints in this battle."
            buttons = {"Allow them": partial(self._agree_to_hints, True), "No hints": None}
            self.app.push(dialogs.Dialog(self.app, "Hints?", words, buttons))

    def _agree_to_hints(self, agrees: bool) -> None:
        assert self.match.by_file
        theirs = self.match.by_file.hints[1 - self._side]
        hints = (theirs, agrees) if self._side else (agrees, theirs)
        self.match.by_file = replace(self.match.by_file, hints=hints)

    def _confirm(self, verb: str, then: Callback) -> None:
        self.app.push(ConfirmSending(self.app, self.match, self._side, verb, then))

    def _end_turn(self) -> None:
        self._agreed_to_send = True
        self.give(EndPhase())

    def _send(self) -> None:
        self._sent = send(self.match)
        self._say_where()

    def _say_where(self) -> None:
        self.app.tell(f"Send this file to {self._other}", str(self._sent))


class ConfirmSending(dialogs.Dialog):
    """Shows the standing orders that will answer for the player while the other has the file."""

    extra_height = theme.ROW + 2 * theme.GAP

    def __init__(self, app: Shell, match: Match, side: Side, verb: str, then: Callback) -> None:
        self._standing, world = match.standing[side], match.journal.battle.world
        kept = world.companies[side].action_points
        lines = [
            f"In {match.name_of(1 - side)}'s turn, your standing orders make your counters, dodges "
            f"and free moves. You have {counted(kept, 'action point')} for them (3.5)."
        ]
        for holds, does in ((True, "Holding fire"), (False, "Countering")):
            teams = [
                team_name(world, team)
                for team, standing in self._standing.teams.items()
                if (standing is Standing.HOLD_FIRE) == holds and team not in world.fate
            ]
            lines += [f"{does} by their own order: {', '.join(teams)}."] if teams else []
        words = "\n".join(
            [*lines, "All your other teams:" if lines[1:] else "Your company's order:"]
        )
        super().__init__(app, "Your standing orders", words, {"Go back": None, verb: then})

    def draw_extra(self, ui: Ui, box: Box) -> None:
        holds = self._standing.company is Standing.HOLD_FIRE
        now = Standing.HOLD_FIRE if holds else Standing.AUTOMATIC
        change = partial(setattr, self._standing, "company")
        kit.choice(ui, box.cut_top(theme.ROW), "Standing order", _COUNTERS, now, change)
