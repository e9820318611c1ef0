"""Changing a position a team at a time. Each function gives a new position."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, product
from string import ascii_uppercase

from msgspec.structs import replace

from game.battle.position import Position, TeamPosition
from game.board.hexes import Hex
from game.files.demos.validate import position_fault
from game.rules.battlefield import Battlefield
from game.rules.forces import odd_size_fault, platoon_fault
from game.world.components import IDLE, PlatoonId, Side, TeamId
from game.world.objectives import COMMANDER


def platoon_of(team: TeamId, laid: TeamPosition) -> PlatoonId | None:
    return None if laid.commander else laid.platoon or team


def members(position: Position, platoon: PlatoonId | None) -> list[TeamId]:
    teams = position.teams.items()
    return [team for team, laid in teams if platoon and platoon_of(team, laid) == platoon]


def platoons(position: Position, side: Side) -> list[PlatoonId]:
    """A side's platoons, in the order of the numbers on their counters."""
    keys = (platoon_of(team, laid) for team, laid in position.teams.items() if laid.side == side)
    return [key for key in dict.fromkeys(keys) if key]


def leads(position: Position, team: TeamId) -> bool:
    mates = members(position, platoon_of(team, position.teams[team]))
    return next((mate for mate in mates if not position.teams[mate].fate), team) == team


def passenger_of(position: Position, vehicle: TeamId) -> TeamId | None:
    teams = position.teams.items()
    return next((team for team, laid in teams if laid.aboard == vehicle and not laid.fate), None)


def team_at(position: Position, at: Hex | None) -> TeamId | None:
    teams = position.teams.items()
    return next((team for team, laid in teams if at and laid.at == at and not laid.fate), None)


def new_team(position: Position, kind: str) -> TeamId:
    names = (f"{kind[:50]}_{number}" for number in count(1))
    taken = {*position.teams, *platoons(position, 0), *platoons(position, 1)}
    return next(name for name in names if name not in taken)


def new_platoon(position: Position) -> PlatoonId:
    letters = ("".join(each) for n in count(1) for each in product(ascii_uppercase, repeat=n))
    names = (f"Platoon {letter}" for letter in letters)
    taken = position.platoon_names.values()
    return next(name for name in names if not (members(position, name) or name in taken))


def may_join(
    battlefield: Battlefield, position: Position, team: TeamId, laid: TeamPosition
) -> bool:
    """Whether the team can be in the platoon that it names."""
    mates = [position.teams[each] for each in members(position, laid.platoon) if each != team]
    kinds = [each.kind for each in (*mates, laid)]
    at_hand = all(mate.side == laid.side and _arrived(mate) for mate in mates)
    if position.objectives:
        return at_hand and not odd_size_fault("platoon", len(kinds))
    return at_hand and not platoon_fault(battlefield.rules, kinds, whole=False)


def with_team(
    battlefield: Battlefield, position: Position, team: TeamId, laid: TeamPosition
) -> Position:
    """Add or change a team. One that doesn't suit its platoon begins a new one."""
    if laid.commander:
        laid = replace(laid, platoon=None)
    elif not laid.platoon or not may_join(battlefield, position, team, laid):
        laid = replace(laid, platoon=new_platoon(position))
    teams, was = dict(position.teams), position.teams.get(team)
    if was and platoon_of(team, was) != laid.platoon:
        del teams[team]  # it joins at the back, and so doesn't take command
    teams[team] = laid
    if was and was.side != laid.side and (passenger := passenger_of(position, team)):
        turned = replace(teams[passenger], side=laid.side, commander=False, platoon=None)
        return with_team(battlefield, _with_teams(position, teams), passenger, turned)
    return _with_teams(position, teams)


def in_command(position: Position, team: TeamId) -> Position:
    return _with_teams(position, {team: position.teams[team]} | position.teams)


def without(position: Position, gone: Iterable[TeamId]) -> Position:
    """The position without these teams or their passengers."""
    gone = set(gone)
    teams = position.teams.items()
    return _with_teams(position, {t: laid for t, laid in teams if not gone & {t, laid.aboard}})


def off_the_table(position: Position) -> list[TeamId]:
    teams = position.teams.items()
    return [team for team, laid in teams if laid.fate or not (laid.at or laid.aboard)]


def to_reserve(position: Position, platoon: PlatoonId | None) -> Position:
    teams = position.teams
    held = {
        team: TeamPosition(laid.kind, laid.side, platoon=platoon, quality=laid.quality,
                           leader=laid.leader, name=laid.name)
        for team in members(position, platoon)
        for laid in [teams[team]]
    }  # fmt: skip
    return _with_teams(position, teams | held)


def with_side(position: Position, side: Side, **changes: object) -> Position:
    sides = list(position.sides)
    sides[side] = replace(sides[side], **changes)
    return replace(position, sides=tuple(sides))


def without_objective(position: Position, number: int) -> Position:
    """What was taken or counted is forgotten, since it goes by the objectives' order."""
    rest = position.objectives[:number] + position.objectives[number + 1 :]
    first, second = (side if rest else replace(side, edge=None) for side in position.sides)
    return replace(position, sides=(first, second), objectives=rest, holders={}, exits={})


def refreshed(position: Position) -> Position:
    """The position as if no team had acted this turn."""
    teams = {team: replace(laid, done=IDLE) for team, laid in position.teams.items()}
    return replace(position, teams=teams)


def fitted(battlefield: Battlefield, position: Position) -> Position:
    """All of a position that can stand on this ground."""
    cells = battlefield.board.cells

    def on_board(holder: object, *keys: str) -> dict[str, tuple[Hex, ...]]:
        return {key: tuple(at for at in getattr(holder, key) if at in cells) for key in keys}

    position = replace(position, **on_board(position, "burning", "dug_in", "wire", "mines"))
    for side, written in enumerate(position.sides):
        kept = on_board(written, "barrages_at", "smoke_at", "deploy")
        position = with_side(position, side, **kept)
    for platoon in list(_half_arrived(position)):
        position = to_reserve(position, platoon)
    while fault := position_fault(battlefield, position):
        mends = _mends(battlefield, position, fault.keys)
        position = next(mended for mended in mends if mended != position)
    return position


def _mends(
    battlefield: Battlefield, position: Position, keys: tuple[object, ...]
) -> Iterator[Position]:
    """Ways round a fault, the gentlest first."""
    first, second = position.sides
    if keys[0] == "sides":
        if {first.edge, second.edge} - {None, *battlefield.edges}:
            yield replace(position, sides=(replace(first, edge=None), replace(second, edge=None)))
        unscored = replace(first, recce_points=0), replace(second, recce_points=0)
        yield replace(position, sides=unscored)
    elif keys[0] == "objectives":
        yield without_objective(position, int(str(keys[1])))
    elif keys[0] == "ambush":
        yield replace(position, ambush=())
    elif len(keys) > 1:
        yield without(position, [str(keys[1])])
    yield without(position, list(position.teams)[-1:])
    yield Position()


def _arrived(laid: TeamPosition) -> bool:
    return bool(laid.at or laid.aboard or laid.fate)


def _half_arrived(position: Position) -> Iterator[PlatoonId]:
    for platoon in (*platoons(position, 0), *platoons(position, 1)):
        if len({_arrived(position.teams[team]) for team in members(position, platoon)}) > 1:
            yield platoon


def _with_teams(position: Position, teams: Mapping[TeamId, TeamPosition]) -> Position:
    """Platoons keep their order, and so their numbers. One with no team left is forgotten."""
    keys = {team: platoon_of(team, laid) for team, laid in teams.items()}
    before = [platoon_of(team, laid) for team, laid in position.teams.items()]
    order, left = [*before, *keys.values()], set(keys.values())
    sides = {keys[team]: laid.side for team, laid in teams.items()}
    units = {(keys[team] or COMMANDER, laid.side) for team, laid in teams.items()}
    for number, objective in reversed(list(enumerate(position.objectives))):
        if objective.quarry and (objective.quarry, objective.first_owner) not in units:
            position = without_objective(position, number)
    for side, written in enumerate(position.sides):
        own = {key: turn for key, turn in written.arrivals.items() if sides.get(key) == side}
        position = with_side(position, side, arrivals=own)
    return replace(
        position,
        teams={team: teams[team] for team in sorted(teams, key=lambda t: order.index(keys[t]))},
        ambush=tuple(key for key in position.ambush if key in left),
        platoon_names={key: name for key, name in position.platoon_names.items() if key in left},
    )
