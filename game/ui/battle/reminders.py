"""The one question before a phase ends too soon."""

from game.battle.orders import AreaFire, Charge, FireOrder, Leave, Move
from game.battle.state_machine import Battle
from game.battle.text.formatting import counted
from game.rules.area_fire import suspected
from game.ui.kit import Callback
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.world.components import Phase, Side

KEPT_BACK = 5
"""With no more AP than this, a player is taken to be keeping them for counters."""


class Reminders:
    """A reminder is given at most once in a phase."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._given: set[tuple[Side, int, Phase]] = set()

    def before_ending(self, battle: Battle, end: Callback) -> None:
        app, world = self._app, battle.world
        now = world.side, world.companies[world.side].turn, world.phase
        words = "" if now in self._given else _useful_actions_left(battle)
        if not (words and app.settings.ask_before_ending):
            end()
            return
        self._given.add(now)

        def never_again() -> None:
            app.change(ask_before_ending=False)
            end()

        buttons = {"End, and never ask": never_again, "Go back": None, "End the phase": end}
        title = f"End the {world.phase.title()} phase?"
        app.push(Dialog(app, title, words, buttons))


def _useful_actions_left(battle: Battle) -> str:
    """What the player may have overlooked; empty if nothing."""
    world, choices = battle.world, battle.legal_orders()
    if world.phase is Phase.MOVEMENT:
        if leavers := choices.only(Leave).teams():
            return f"{counted(len(leavers), 'team')} can leave the table."
        movers = choices.only(Move).teams()
        if paid := [team for team in movers if world.done(team).ordered]:
            return f"{counted(len(paid), 'team')} can still move, with the AP already paid (4.2)."
        own = battle.tabletop.occupancy.teams[world.side]
        moved = any(world.done(team).had_move for team in own)
        return "None of your teams has moved." if movers and not moved else ""
    if world.companies[world.side].action_points <= KEPT_BACK:
        return ""
    choices = choices.narrowed(AreaFire, suspected(battle.tabletop, world.side))
    able = choices.only(FireOrder, AreaFire, Charge).teams()
    verb = "fire" if world.phase is Phase.FIRE else "charge"
    return f"{counted(len(able), 'team')} can still {verb}." if able else ""
