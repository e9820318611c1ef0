"""The missions. Nothing outside this package asks which of them is being played."""

from game.rules.missions.mission import Mission
from game.rules.missions.objectives import Objectives
from game.rules.missions.probing_attack import ProbingAttack
from game.world.store import World

_PROBING_ATTACK = ProbingAttack()


def mission_of(world: World) -> Mission:
    return Objectives(world.plan) if world.plan else _PROBING_ATTACK
