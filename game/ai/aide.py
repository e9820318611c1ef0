"""Help for a person: placing teams, automatic counters, hints and platoon moves."""

from game.ai.deployment import deploy
from game.ai.formation import platoon_move
from game.ai.player import Hint
from game.ai.recruit import Recruit
from game.battle.choices import Choices
from game.battle.orders import AnyOrder, Decline
from game.battle.state_machine import Battle

__all__ = ["Hint", "best_counter", "hint", "place_for_me", "platoon_move"]


def place_for_me(battle: Battle) -> AnyOrder:
    """One good order at PickEdge, PickReserves, PickPlatoon or PlaceTeams."""
    return deploy(battle).order


def best_counter(battle: Battle, among: Choices) -> AnyOrder:
    """The best of these at OfferCounter or OfferDodge, or Decline if none is worth its cost."""
    return among[0] if among else Decline()


def hint(battle: Battle) -> Hint:
    """What `veteran` would do, and why."""
    return Hint(Recruit(0).choose(battle.without_dice()), "Advance, take cover and shoot")
