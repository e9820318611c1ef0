"""Help for a person: placing teams, automatic counters, hints and platoon moves."""

from game.ai.formation import platoon_move
from game.ai.officer.doctrine import VETERAN
from game.ai.officer.officer import Officer
from game.ai.player import Hint
from game.battle.choices import Choices
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle

__all__ = ["Hint", "best_counter", "hint", "place_for_me", "platoon_move"]


def place_for_me(battle: Battle) -> AnyOrder:
    """One good order at PickEdge, PickReserves, PickPlatoon or PlaceTeams."""
    return hint(battle).order


def best_counter(battle: Battle, among: Choices) -> AnyOrder:
    """The best of these at OfferCounter or OfferDodge, or Decline if none is worth its cost."""
    return Officer(VETERAN).advise(battle, among).order


def hint(battle: Battle) -> Hint:
    """What `veteran` would do, and why."""
    return Officer(VETERAN).advise(battle)
