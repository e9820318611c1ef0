"""How long each screen takes to first appear. `window.py` gives the method."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.benchmarks.clock import cpu_time
from game.ui.screens import scene_for
from game.ui.shell import routes
from game.ui.shell.app import App

if TYPE_CHECKING:
    from game.referee.match import Match

SIZE = (1920, 1080)


def _battle(*, over: bool = False) -> "Match":
    from game.ai.ai_seats import play_out
    from game.ai.random_player import RandomPlayer
    from game.files.scenario import load_scenario

    match = load_scenario().start(1, ("human", "regular"))
    if over:
        play_out(match.journal, [RandomPlayer(1, True)] * 2)
    return match


SCREENS: dict[str, Callable[[], routes.Route]] = {
    "new_battle": routes.ToLobby,
    "quick_battle": routes.ToQuickBattle,
    "first_battle": routes.ToLesson,
    "battle": lambda: routes.ToBattle(_battle()),
    "result": lambda: routes.ToResult(_battle(over=True)),
    "replay": lambda: routes.ToReplay(_battle(over=True)),
    "campaigns": routes.ToCampaigns,
    "online": routes.ToOnlineBattles,
    "load": routes.ToSaves,
    "demonstrations": routes.ToDemos,
    "sandbox": routes.ToSandbox,
    "odds_lab": routes.ToOddsLab,
    "force_builder": routes.ToForceBuilder,
    "rules": routes.ToRules,
    "settings": routes.ToSettings,
    "keys": routes.ToKeys,
}


def screen_names() -> list[str]:
    return list(SCREENS)


def first_frame_ms(screen: str) -> float:
    route, app = SCREENS[screen](), App(scene_for, size=SIZE)
    app.step(0)
    app.step(0)  # in which the menu loads what most screens need
    began = cpu_time()
    app.push(route)
    app.step(0)
    return (cpu_time() - began) * 1e3
