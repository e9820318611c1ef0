"""The missions. Nothing outside this package asks which of them is being played."""

from game.rules.missions.mission import Mission
from game.rules.missions.probing_attack import ProbingAttack
from game.world.components import MissionName
from game.world.store import World

_MISSIONS: dict[MissionName, Mission] = {MissionName.PROBING_ATTACK: ProbingAttack()}


def mission_of(world: World) -> Mission:
    return _MISSIONS[world.mission]
