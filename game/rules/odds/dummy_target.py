"""A dummy target on a tiny table of its own, where the odds can run the real resolvers."""

from typing import NamedTuple

from msgspec.structs import replace

from game.board.hex_map import Cell, Edge, HexMap
from game.board.hexes import Hex, Layout
from game.board.terrain import Mobility, Terrain
from game.rules.battlefield import Battlefield
from game.rules.command import leader_modifier
from game.rules.data import RulesData
from game.rules.dice import ScriptedDice
from game.rules.forced_moves import cut_off, landing
from game.rules.tabletop import Tabletop
from game.world.components import BabyDie, Company, Fate, State, Team, TeamId
from game.world.kinds import Armour, TeamKind
from game.world.store import World

DUMMY = "target"


class Target(NamedTuple):
    """All about a team that bears on what an attack's result does to it."""

    quality: int = 4
    points: int = 0
    state: State = State.STEADY
    leader: int = 0
    cut_off: bool = False
    can_surrender: bool = True
    burns: bool = False


def as_target(tabletop: Tabletop, team: TeamId) -> Target:
    world = tabletop.world
    listed, state = world.teams[team], world.state_of(team)
    # A rider is put down before it retreats, but routs from where it is.
    tested_in = None if state is State.RETREATING else landing(tabletop, team)
    return Target(
        listed.quality,
        world.points(team),
        state,
        leader_modifier(tabletop, team),
        cut_off(tabletop, team, tested_in),
        listed.kind.armour is Armour.GROUP,
        tabletop.board.terrain[world.where(team)].burns,
    )


class Outcome(NamedTuple):
    state: State | Fate
    points: int = 0

    @staticmethod
    def of(world: World, team: TeamId) -> "Outcome":
        return Outcome(world.fate.get(team) or world.state_of(team), world.points(team))

    def __str__(self) -> str:
        return str(self.state) if isinstance(self.state, Fate) else f"{self.state}:{self.points}"


class DummyTable:
    """One row of hexes: the leader, a gap, the target, its one way out, and room for an enemy."""

    def __init__(self, rules: RulesData) -> None:
        terrain = {**rules.terrain, "open": Terrain()}
        level = replace(rules, terrain=terrain, ranges=replace(rules.ranges, command=2))
        field = Cell("open")
        row = (field, None, field, field, field)
        self._battlefield = Battlefield(level, HexMap("", Layout.POINTY_ODD, (row,)))

    def lay_out(self, target: Target) -> Tabletop:
        armour = Armour.GROUP if target.can_surrender else Armour.LIGHT
        kind = TeamKind("", armour, 3, 3, 3, Mobility.FOOT, 0)
        world = World(
            [Company("", "leader", Edge.BOTTOM), Company("", None, Edge.TOP)],
            teams={
                DUMMY: Team(0, None, "", kind, target.quality),
                "leader": Team(0, None, "", kind, target.quality),
                "enemy": Team(1, None, "", kind, target.quality),
            },
            position={"leader": Hex(0, 0), DUMMY: Hex(2, 0)},
            leader={"leader": target.leader},
        )
        if target.cut_off:
            world.position["enemy"] = Hex(4, 0)
        if target.points:
            world.baby_die[DUMMY] = BabyDie(target.points)
        if target.state is not State.STEADY:
            world.state[DUMMY] = target.state
        return Tabletop(self._battlefield, world, ScriptedDice())
