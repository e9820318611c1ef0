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


def mined_steps(top: Tabletop, path: Path) -> list[Hex]:
    """The mines that a path enters. A team that passes a friend keeps to the ground he trod."""
    mines, taken = top.world.mines, top.occupancy.occupant
    return [at for at in path[1:] if at in mines and at not in taken]


def cross_works(top: Tabletop, team: TeamId, path: Path, gait: Gait) -> Path | None:
    """Go as far as the last mines on a path, and give the rest. None if the team is stopped."""
    if not top.occupancy.works:
        return path
    side = top.world.teams[team].side
    for at in mined_steps(top, path):
        place = path.index(at)
        _flatten_wire(top, team, path[: place + 1])
        top.emit(Moved(team, path[: place + 1], gait))
        path = path[place:]
        if shell(top, 1 - side, team, Shelling.MINES, top.rules.works.mine_columns):
            if top.world.on_table(team):
                top.emit(MoveStopped(team, at))
            return None
    _flatten_wire(top, team, path)
    return path


def walk(top: Tabletop, team: TeamId, path: Path, gait: Gait) -> bool:
    """Make a move of the team's own choosing. False if mines stop it."""
    rest = cross_works(top, team, path, gait)
    if rest and len(rest) > 1:
        top.emit(Moved(team, rest, gait))
    return rest is not None


def _flatten_wire(top: Tabletop, team: TeamId, path: Path) -> None:
    moves = top.world.teams[team].kind.moves
    for at in path[1:] if moves in EFFECTS[Feature.WIRE].flattened_by else ():
        if at in top.world.features.get(Feature.WIRE, ()):
            top.emit(WireFlattened(team, at))


def why_no_clearing(top: Tabletop, team: TeamId) -> Refusal | None:
    if team in top.world.aboard:
        return PASSENGER
    able = top.world.teams[team].kind.clears_works and team not in top.world.state
    return None if able else NOT_PIONEERS


def hexes_to_clear(top: Tabletop, team: TeamId) -> HexSet:
    at = top.world.position[team]
    return top.occupancy.works & top.board.within(at, 1) & ~top.board.bit(at)


def clear(top: Tabletop, team: TeamId, at: Hex) -> None:
    listed, feature = top.world.teams[team], works_in(top.world, at)
    assert feature is not None
    die = top.dice.roll(f"clearing the {feature}")
    passed = die <= listed.quality
    top.emit(ClearingRolled(listed.side, (die,), team, at, feature, listed.quality, passed))
