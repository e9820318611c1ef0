"""A battle that is refereed in this window, with any AI on a thread of its own."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path

from game.ai import hints
from game.ai.ai_seats import PlayerError, legal_choice, passing_order
from game.ai.player import Player
from game.ai.roster import make_player
from game.battle.orders import AnyOrder
from game.battle.record.journal import Entry
from game.battle.state_machine import Battle
from game.files.problems import printable
from game.files.saves.keeper import Keeper
from game.referee.connection import Connection
from game.referee.match import HUMAN, Match
from game.referee.referee import Referee
from game.referee.seats import Seat
from game.ui.battle.local.save_dialog import NamedSave
from game.ui.shell import routes
from game.ui.shell.background import in_background
from game.ui.shell.crash import write_log
from game.ui.shell.scene import Shell
from game.world.components import SIDES, Side

_SECONDS_TO_WAIT = 0.004


class LocalVenue:
    def __init__(
        self,
        app: Shell,
        match: Match,
        *,
        autosave: bool = True,
        ais: Mapping[Side, Seat] | None = None,
    ) -> None:
        """If `ais` isn't given, the AI players are those that the match names."""
        self._app, self.match, self._autosave = app, match, autosave
        self.battlefield, self.picture = match.journal.battle.tabletop.battlefield, match.picture
        self.keeper = Keeper(match, app)
        self._failed: set[Side] = set()
        ais = ais or {side: self._seat(side) for side in SIDES if match.sides[side] != HUMAN}
        self.referee = Referee(match, hints, ais, self._keep, away=match.shares_a_screen_under_fog)
        here = [side for side in SIDES if side not in ais]
        viewers: Sequence[Side | None] = here or (None,)
        self.connections: Sequence[Connection] = [self.referee.connect(side) for side in viewers]

    def run_opponents(self, go_on: Callable[[], bool]) -> None:
        self.referee.run_ais(go_on)

    def to_result(self) -> routes.Route:
        return routes.ToResult(self.match)

    def ask_to_save(self) -> None:
        NamedSave(self._app, self.match).ask()

    def flush(self) -> None:
        if self._autosave:
            self.keeper.flush()

    def rescue(self) -> Path | None:
        return self.keeper.rescue()

    def close(self) -> None:
        self.keeper.close()

    def _keep(self, entry: Entry) -> None:
        if self._autosave:
            self.keeper.after(entry)

    def _seat(self, side: Side) -> Seat:
        player = make_player(self.match.sides[side], self.match.players_seed)
        return BackgroundSeat(player, lambda: self.keeper.ready, self._player_failed)

    def _player_failed(self, error: PlayerError) -> None:
        name = self.match.sides[error.side]
        if error.side in self._failed:
            self._app.toast(printable(f"{name} failed again, so it passes."))
            return
        self._failed.add(error.side)
        words = f"{name} failed {error}"[:600] + "\n\nIt passes, and the battle goes on."
        self._app.tell("Your opponent has a fault", printable(f"{words} {write_log([error])}"))


class BackgroundSeat:
    """An AI's seat in the window. It has no order while it thinks, or until `ready` is true."""

    def __init__(
        self, player: Player, ready: Callable[[], bool], failed: Callable[[PlayerError], object]
    ) -> None:
        self._player, self._ready, self._failed = player, ready, failed
        self._choice: Future[AnyOrder] | None = None

    def __call__(self, battle: Battle) -> AnyOrder | None:
        if not self._ready():
            return None
        choice = self._choice or in_background(partial(legal_choice, self._player, battle))
        done = wait([choice], _SECONDS_TO_WAIT).done
        self._choice = None if done else choice
        try:
            return choice.result() if done else None
        except PlayerError as error:
            self._failed(error)
            return passing_order(battle)
