"""Wire and mines: crossing them, and clearing them (13.3, 13.4)."""

from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.rules.events import ClearingRolled, Gait, Moved, MoveStopped, Shelling, WireFlattened
from game.rules.features import EFFECTS, WORKS
from game.rules.he_fire import shell
from game.rules.refusal import PASSENGER, Refusal
from game.rules.tabletop import Tabletop
from game.world.components import Feature, TeamId
from game.world.store import World

NOT_PIONEERS = Refusal("not_pioneers", "Only steady pioneers can clear wire or mines", "13.4")
NOTHING_TO_CLEAR = Refusal("nothing_to_clear", "Pick a neighbouring hex of wire or mines", "13.4")


def works_in(world: World, at: Hex) -> Feature | None:
    return next((feature for feature in WORKS if at in world.features.get(feature, ())), None)


def mined_steps(tabletop: Tabletop, path: Path) -> list[Hex]:
    """The mines that a path enters. A team that passes a friend keeps to the ground he trod."""
    mines, taken = tabletop.world.mines, tabletop.occupancy.occupant
    return [at for at in path[1:] if at in mines and at not in taken]


def cross_works(tabletop: Tabletop, team: TeamId, path: Path, gait: Gait) -> Path | None:
    """Go as far as the last mines on a path, and give the rest. None if the team is stopped."""
    if not tabletop.occupancy.works:
        return path
    side = tabletop.world.teams[team].side
    for at in mined_steps(tabletop, path):
        place = path.index(at)
        _flatten_wire(tabletop, team, path[: place + 1])
        tabletop.emit(Moved(team, path[: place + 1], gait))
        path = path[place:]
        if shell(tabletop, 1 - side, team, Shelling.MINES, tabletop.rules.works.mine_columns):
            if tabletop.world.on_table(team):
                tabletop.emit(MoveStopped(team, at))
            return None
    _flatten_wire(tabletop, team, path)
    return path


def walk(tabletop: Tabletop, team: TeamId, path: Path, gait: Gait) -> bool:
    """Make a move of the team's own choosing. False if mines stop it."""
    rest = cross_works(tabletop, team, path, gait)
    if rest and len(rest) > 1:
        tabletop.emit(Moved(team, rest, gait))
    return rest is not None


def _flatten_wire(tabletop: Tabletop, team: TeamId, path: Path) -> None:
    moves = tabletop.world.teams[team].kind.moves
    for at in path[1:] if moves in EFFECTS[Feature.WIRE].flattened_by else ():
        if at in tabletop.world.features.get(Feature.WIRE, ()):
            tabletop.emit(WireFlattened(team, at))


def why_no_clearing(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    if team in tabletop.world.aboard:
        return PASSENGER
    able = tabletop.world.teams[team].kind.clears_works and team not in tabletop.world.state
    return None if able else NOT_PIONEERS


def hexes_to_clear(tabletop: Tabletop, team: TeamId) -> HexSet:
    at = tabletop.world.position[team]
    return tabletop.occupancy.works & tabletop.board.within(at, 1) & ~tabletop.board.bit(at)


def clear(tabletop: Tabletop, team: TeamId, at: Hex) -> None:
    listed, feature = tabletop.world.teams[team], works_in(tabletop.world, at)
    assert feature is not None
    die = tabletop.dice.roll(f"clearing the {feature}")
    passed = die <= listed.quality
    tabletop.emit(ClearingRolled(listed.side, (die,), team, at, feature, listed.quality, passed))
