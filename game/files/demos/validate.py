"""Checking that a demonstration's positions and steps make sense on its map."""

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.battle.orders import AnyOrder
from game.battle.position import Position, TeamPosition
from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.board.terrain import Mobility
from game.files.demos.demo import MOST_TEAMS, DemoStep
from game.files.problems import FileError, suggest
from game.files.toml.text import Keys
from game.files.toml.typed import KeyPath
from game.rules.battlefield import Battlefield
from game.rules.features import WORKS
from game.rules.forces import company_fault, odd_size_fault, platoon_fault
from game.world.components import SIDES, Phase, PlatoonId, TeamId
from game.world.objectives import COMMANDER

_LONGEST_NAME = 60


class Fault(NamedTuple):
    keys: Keys
    """The keys that lead to the fault, within the position or the step."""
    cause: str
    mend: str

    def at(self, place: KeyPath) -> FileError:
        return KeyPath(place.file, place.keys + self.keys).error(self.cause, self.mend)


def position_fault(battlefield: Battlefield, position: Position) -> Fault | None:
    """The first thing that keeps a position from being laid out and played."""
    if len(position.teams) > MOST_TEAMS:
        return Fault(("teams",), f"there are more than {MOST_TEAMS} teams", "Remove some.")
    checks = (_names, _hexes, _passengers, _platoons, _sides, _objectives)
    return next((fault for check in checks for fault in check(battlefield, position)), None)


def _unknown(
    place: Keys, what: str, names: Iterable[str], known: Collection[str]
) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            yield Fault(place, f'there is no {what} "{name[:80]}"', suggest(name, known))


def _off_board(battlefield: Battlefield, place: Keys, hexes: Iterable[Hex]) -> Iterator[Fault]:
    size = battlefield.board.map
    for at in hexes:
        if at not in battlefield.board.cells:
            mend = f"Columns run from 0 to {size.width - 1}, and rows to {size.height - 1}."
            yield Fault(place, f"hex {at} is off the board", mend)


def _in_play(position: Position) -> dict[TeamId, TeamPosition]:
    return {team: laid for team, laid in position.teams.items() if laid.fate is None}


def _names(battlefield: Battlefield, position: Position) -> Iterator[Fault]:
    kinds = battlefield.rules.teams
    for team, laid in position.teams.items():
        yield from _unknown(("teams", team, "kind"), "kind of team", [laid.kind], kinds)
    names = [*position.teams, *_members(position), *position.platoon_names.values()]
    given = [side.name for side in position.sides] + [it.name for it in position.teams.values()]
    for name in [*names, *filter(None, given)]:
        if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
            mend = f"Use from 1 to {_LONGEST_NAME} characters, on one line."
            yield Fault(("teams",), f'"{name[:80]}" won\'t do as a name', mend)


def _hexes(battlefield: Battlefield, position: Position) -> Iterator[Fault]:
    for key in ("burning", "dug_in", "wire", "mines"):
        yield from _off_board(battlefield, (key,), getattr(position, key))
    for side, key in product(SIDES, ("barrages_at", "smoke_at", "deploy")):
        yield from _off_board(battlefield, ("sides", side, key), getattr(position.sides[side], key))
    for both in sorted({*position.wire} & {*position.mines}):
        yield Fault(("mines",), f"hex {both} has wire in it too", "A hex holds one of the two.")
    holder: dict[Hex, TeamId] = {}
    for team, laid in _in_play(position).items():
        if (at := laid.at) is None:
            continue
        place, moves = ("teams", team, "at"), battlefield.rules.teams[laid.kind].moves
        yield from _off_board(battlefield, place, [at])
        if position.phase is Phase.SET_UP:
            yield Fault(place, "no team is on the table before set-up", 'Leave "at" out.')
        if holder.setdefault(at, team) != team:
            yield Fault(place, f'"{holder[at]}" is in hex {at} too', "A hex holds one team (1.1).")
        if at in position.burning:
            yield Fault(place, f"hex {at} is burning", "Put the team somewhere else (6.5).")
        if not battlefield.board.has(battlefield.pace[moves].footing, at):
            cause = f"a {moves} team can't be in the {battlefield.board.cells[at].terrain} at {at}"
            yield Fault(place, cause.replace("_", " "), "Put it somewhere else (1.2).")


def _passengers(battlefield: Battlefield, position: Position) -> Iterator[Fault]:
    kinds, teams, carried = battlefield.rules.teams, _in_play(position), set[TeamId]()
    for team, laid in teams.items():
        if laid.aboard is None:
            continue
        place = ("teams", team, "aboard")
        yield from _unknown(place, "team in play", [laid.aboard], teams)
        vehicle = teams[laid.aboard]
        if laid.at:
            yield Fault(place, "a passenger has no hex of its own", 'Leave "at" out.')
        if kinds[laid.kind].moves is not Mobility.FOOT:
            yield Fault(place, "only a foot team can be a passenger", "Give it a hex (4.6).")
        seats = kinds[vehicle.kind].carrier or kinds[vehicle.kind].takes_riders
        if not (seats and vehicle.side == laid.side and vehicle.at):
            cause = f'"{laid.aboard}" isn\'t a friendly vehicle on the table that takes passengers'
            yield Fault(place, cause, "Name one that is (4.6).")
        if laid.aboard in carried:
            yield Fault(place, f'"{laid.aboard}" has a passenger already', "It takes one (1.1).")
        carried.add(laid.aboard)


def _members(position: Position) -> dict[PlatoonId, list[TeamPosition]]:
    members: dict[PlatoonId, list[TeamPosition]] = {}
    for team, laid in position.teams.items():
        if not laid.commander:
            members.setdefault(laid.platoon or team, []).append(laid)
    return members


def _platoons(battlefield: Battlefield, position: Position) -> Iterator[Fault]:
    members = _members(position)
    yield from _unknown(("ambush",), "platoon", position.ambush, members)
    yield from _unknown(("platoon_names",), "platoon", position.platoon_names, members)
    for key, teams in members.items():
        arrived = {bool(laid.at or laid.aboard or laid.fate) for laid in teams}
        recce = {battlefield.rules.teams[laid.kind].recce for laid in teams}
        kinds = [laid.kind for laid in teams]
        if fault := (
            odd_size_fault("platoon", len(kinds))
            if position.objectives
            else platoon_fault(battlefield.rules, kinds, whole=False)
        ):
            yield Fault(("teams",), f'platoon "{key}" {fault.cause}', fault.mend)
        if len({laid.side for laid in teams}) > 1:
            yield Fault(("teams",), f'platoon "{key}" has teams of both sides', "Rename one part.")
        if len(arrived) > 1:
            mend = "Give each team a hex or a fate."
            yield Fault(("teams",), f'platoon "{key}" is only partly on the table', mend)
        if key in position.ambush and True in arrived | recce:
            mend = "Name a platoon that isn't recce and whose teams have no hexes (11.1)."
            yield Fault(("ambush",), f'platoon "{key}" can\'t be in ambush', mend)


def _sides(battlefield: Battlefield, position: Position) -> Iterator[Fault]:
    for side in SIDES:
        teams = position.teams.items()
        commanders = [team for team, laid in teams if laid.commander and laid.side == side]
        if len(commanders) > 1:
            cause = f'side {side} has a commander already, "{commanders[0]}"'
            yield Fault(("teams", commanders[1], "commander"), cause, "A company has one (2.1).")
        platoons = sum(teams[0].side == side for teams in _members(position).values())
        if position.phase is Phase.SET_UP and (fault := company_fault(platoons, whole=False)):
            yield Fault(("teams",), f"side {side} {fault.cause}", fault.mend)
    edges = [side.edge for side in position.sides if side.edge]
    if len({*edges} & {*(Edge if position.objectives else battlefield.edges)}) < len(edges):
        mend = f'Give one side "{battlefield.edges[0]}" and the other "{battlefield.edges[1]}".'
        yield Fault(("sides",), "the home edges must be the two long edges", mend)
    pool = battlefield.rules.mission.recce_pool
    if sum(side.recce_points for side in position.sides) >= pool:
        cause = f"the recce points leave nothing of the pool of {pool}, so the battle is over"
        yield Fault(("sides",), cause, "Lower them (11.7).")


def _objectives(battlefield: Battlefield, position: Position) -> Iterator[Fault]:
    members = _members(position)
    for number, objective in enumerate(position.objectives):
        place = ("objectives", number)
        side = (objective.first_owner if objective.seeker is None else objective.seeker) or 0
        if side not in SIDES:
            yield Fault(place, f"there is no side {side}", "Make it 0 or 1.")
        if objective.ground:
            yield from _off_board(battlefield, place, [objective.ground])
        elif objective.quarry:
            theirs = [key for key, teams in members.items() if teams[0].side != side]
            if any(laid.commander and laid.side != side for laid in position.teams.values()):
                theirs.append(COMMANDER)
            yield from _unknown(place, "enemy platoon", [objective.quarry], theirs)
    for side, written in enumerate(position.sides):
        own = [key for key, teams in members.items() if teams[0].side == side]
        yield from _unknown(("sides", side, "arrivals"), "platoon", written.arrivals, own)
        yield from _unknown(("sides", side, "works"), "kind of works", written.works, WORKS)


def step_fault(battlefield: Battlefield, position: Position, step: DemoStep) -> Fault | None:
    """The first team or hex that a step names, and that its position or map hasn't got."""
    return next(_strays(battlefield, position, step), None)


def _strays(battlefield: Battlefield, position: Position, step: DemoStep) -> Iterator[Fault]:
    show = step.show
    shown = [*show.teams, *filter(None, (show.sight, show.reach, show.command))]
    yield from _unknown(("show",), "team", shown, position.teams)
    yield from _off_board(battlefield, ("show", "hexes"), show.hexes)
    yield from _unknown(("expect", "teams"), "team", step.expect.teams, position.teams)
    for number, order in enumerate(step.orders):
        place = ("orders", number)
        teams = _named(order, "team", "target", "vehicle")
        yield from _unknown(place, "team", teams, position.teams)
        yield from _unknown(place, "weapon", _named(order, "weapon"), battlefield.rules.weapons)


def _named(order: AnyOrder, *fields: str) -> list[str]:
    return [getattr(order, field) for field in fields if hasattr(order, field)]
