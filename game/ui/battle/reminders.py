"""The one question before a phase ends too soon."""

from game.battle.orders import Charge, FireOrder, Leave, Move
from game.battle.state_machine import Battle
from game.battle.words import counted
from game.world.components import Phase


def useful_actions_left(battle: Battle) -> str:
    """What the player may have overlooked; empty if nothing."""
    world, choices = battle.world, battle.legal_orders()
    if world.phase is Phase.MOVEMENT:
        if leavers := choices.only(Leave).teams():
            return f"{counted(len(leavers), 'recce team')} can leave the table (11.6)."
        movers = choices.only(Move).teams()
        if paid := [team for team in movers if world.done(team).ordered]:
            return f"{counted(len(paid), 'team')} can still move, with the AP already paid (4.2)."
        moved = any(world.done(team).had_move for team in battle.top.survey.teams[world.side])
        return "None of your teams has moved." if movers and not moved else ""
    able = choices.only(FireOrder, Charge).teams()
    verb = "fire" if world.phase is Phase.FIRE else "charge"
    return f"{counted(len(able), 'team')} can still {verb}." if able else ""


def nothing_kept(battle: Battle) -> str:
    world = battle.world
    broke = world.companies[world.side].action_points < battle.top.rules.action_points.counter
    exposed = broke and battle.top.survey.teams[1 - world.side]
    return "You have kept no AP, so you can't counter in the enemy's turn (3.2)." if exposed else ""
