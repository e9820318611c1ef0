"""From a scenario's `[[sides]]` and `[[objectives]]` to a plan, with every name looked up."""

import re
from collections.abc import Sequence
from functools import cache

from game.battle.text.formatting import counted
from game.board.hex_map import Edge, NamedHexes
from game.board.hexes import Hex
from game.board.terrain import Mobility
from game.files.folders import shipped
from game.files.missions.schema import (
    Area,
    ArrivalEntry,
    DestroyEntry,
    ExitEntry,
    Hexes,
    HoldEntry,
    SideEntry,
)
from game.files.problems import as_key
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, hex_in, one_of, put_once, read_tables, shown
from game.rules.battlefield import Battlefield
from game.rules.missions.stock import MissionName, StockNumbers
from game.world.components import SIDES, Feature, PlatoonId, Side, TeamId
from game.world.mission_plan import ARRIVAL_DEPTH, LateArrival, MissionPlan, SidePlan
from game.world.objectives import AnyObjective, Destroy, ExitBy, Hold
from game.world.store import World

COMMANDER = "commander"


@cache
def stock_numbers() -> dict[MissionName, StockNumbers]:
    path = shipped("assets", "missions.toml")
    return convert(read_tables(path), dict[MissionName, StockNumbers], path)


class PlanReader:
    """Reads a mission's plan from a scenario's entries. Each method raises FileError at a fault."""

    def __init__(self, battlefield: Battlefield, world: World, place: KeyPath) -> None:
        self._battlefield, self._board = battlefield, battlefield.board
        self._world, self._place = world, place
        self._taken: dict[Hex, str] = {}
        self.used: set[NamedHexes] = set()
        """The map's areas and points that the file names."""

    def plan(
        self,
        turns: int,
        sides: tuple[SideEntry, SideEntry],
        objectives: Sequence[HoldEntry | DestroyEntry | ExitEntry],
    ) -> MissionPlan:
        place = self._place / "sides"
        if sides[0].first and sides[1].first:
            raise (place / 1 / "first").error("both sides are first", "Take it off one of them.")
        edges = self._edges(sides)
        plans = [self._side(side, sides[side], edges[side], turns) for side in SIDES]
        read = tuple(
            self._objective(entry, edges, self._place / "objectives" / number)
            for number, entry in enumerate(objectives)
        )
        return MissionPlan(turns, int(sides[1].first), (plans[0], plans[1]), read)

    def _edges(self, sides: tuple[SideEntry, SideEntry]) -> tuple[Edge, Edge]:
        second = sides[1].edge
        first = sides[0].edge or (second.opposite if second else self._battlefield.edges[0])
        if first is second:
            cause = f"both sides have the {first} edge"
            raise (self._place / "sides" / 1 / "edge").error(cause, "Give each its own.")
        return first, second or first.opposite

    def _side(self, side: Side, entry: SideEntry, edge: Edge, turns: int) -> SidePlan:
        place = self._place / "sides" / side
        deploy = self._area(entry.deploy, edge, place / "deploy")
        position = self._fixed(side, entry, place / "place")
        arrivals: dict[PlatoonId, LateArrival] = {}
        for number, written in enumerate(entry.arrivals):
            here = place / "arrivals" / number
            arrival = self._arrival(side, written, edge, turns, here)
            placed = self._world.platoons[arrival.platoon].teams[0] in position
            if placed or arrival.platoon in arrivals:
                cause = f"{shown(written.platoon)} is placed or arrives already"
                raise (here / "platoon").error(cause, "Name each platoon once.")
            arrivals[arrival.platoon] = arrival
        written_works = {Feature.WIRE: entry.works.wire, Feature.MINES: entry.works.mines}
        works = {
            feature: self._works(given, feature, place / "works" / feature.value)
            for feature, given in written_works.items()
            if self._unquoted(given, least=0)
        }
        return SidePlan(
            edge, deploy, entry.dug_in, position, tuple(arrivals.values()), works,
            entry.support.barrage, entry.support.smoke,
        )  # fmt: skip

    def _fixed(self, side: Side, entry: SideEntry, place: KeyPath) -> dict[TeamId, Hex]:
        world, position = self._world, dict[TeamId, Hex]()
        named: dict[str, None] = {}
        for name, given in entry.place.items():
            given = [given] if isinstance(given, str) else given
            here = place / name
            one_hex = bool(given) and not (isinstance(given[0], list) or hex_in(given[0]))
            hexes = convert([given] if one_hex else given, Hexes, here)
            put_once(named, as_key(name), None, here)
            if as_key(name) == COMMANDER and (commander := world.companies[side].commander):
                teams: Sequence[TeamId] = (commander,)
            else:
                teams = world.platoons[self._platoon(side, name, here)].teams
            if len(hexes) != len(teams):
                cause = f"the hexes are {len(hexes)}, and the teams are {len(teams)}"
                raise here.error(cause, "Give each team one, in the order of the force.")
            for team, at in zip(teams, hexes, strict=True):
                kind = world.teams[team].kind
                self._take(at, kind.moves, kind.name, here)
                position[team] = at
        return position

    def _arrival(
        self, side: Side, entry: ArrivalEntry, edge: Edge, turns: int, place: KeyPath
    ) -> LateArrival:
        if entry.turn > turns:
            cause = f"the battle ends in turn {turns}, before turn {entry.turn}"
            raise (place / "turn").error(cause, "Make it earlier, or the battle longer.")
        key = self._platoon(side, entry.platoon, place / "platoon")
        hexes = self._area(entry.area or ARRIVAL_DEPTH, edge, place / "area")
        return LateArrival(key, entry.turn, hexes)

    def _works(self, given: int | Area, feature: Feature, place: KeyPath) -> int | tuple[Hex, ...]:
        if isinstance(given := self._unquoted(given, least=0), int):
            return given
        hexes = self._hexes(given, place)
        for at in hexes:
            self._take(at, Mobility.FOOT, feature, place)
        return hexes

    def _take(self, at: Hex, moves: Mobility, what: str, place: KeyPath) -> None:
        self._hexes((at,), place)
        if at in self._taken:
            raise place.error(f"hex {at} has {self._taken[at]} in it already", "Pick another.")
        if not self._board.has(self._battlefield.pace[moves].footing, at):
            terrain = self._board.cells[at].terrain.replace("_", " ")
            cause = f"{what} can't be in the {terrain} at {at}"
            raise place.error(cause, "Pick another hex (1.2).")
        self._taken[at] = what

    def _objective(
        self, entry: HoldEntry | DestroyEntry | ExitEntry, edges: tuple[Edge, Edge], place: KeyPath
    ) -> AnyObjective:
        check_name(entry.name, place / "name")
        if isinstance(entry, HoldEntry):
            given = entry.at if isinstance(entry.at, str) else (entry.at,)
            hexes = self._hexes(given, place / "at")
            middle = min(hexes, key=lambda at: max(self._board.distance(at, to) for to in hexes))
            return Hold(entry.name, entry.points, middle, entry.held_by)
        if isinstance(entry, DestroyEntry):
            key = self._platoon(1 - entry.side, entry.platoon, place / "platoon")
            return Destroy(entry.name, entry.points, entry.side, key)
        has = sum(listed.side == entry.side for listed in self._world.teams.values())
        if entry.teams > has:
            cause = f"side {entry.side} has only {counted(has, 'team')}"
            raise (place / "teams").error(cause, f"Make it {has} or less.")
        edge = entry.edge or edges[1 - entry.side]
        return ExitBy(entry.name, entry.points, entry.side, entry.teams, edge)

    def _platoon(self, side: Side, name: str, place: KeyPath) -> PlatoonId:
        platoons, company = self._world.platoons_of(side), self._world.companies[side].name
        names = [platoon.name for platoon in platoons.values()]
        found = one_of(name, names, place, f'platoon of "{company}"')
        if names.count(found) > 1:
            cause = f'"{company}" has {names.count(found)} platoons called {shown(found)}'
            raise place.error(cause, "Give each a name of its own.")
        return list(platoons)[names.index(found)]

    def _area(self, given: int | Area, edge: Edge, place: KeyPath) -> tuple[Hex, ...]:
        if not isinstance(given := self._unquoted(given), int):
            return self._hexes(given, place)
        return self._battlefield.homes[edge].strip(given)

    def _unquoted(self, given: int | Area, least: int = 1) -> int | Area:
        """A small number in quotes is that number, unless the map has an area of that name."""
        named = any(named.name == given for named in self._board.map.named)
        number = isinstance(given, str) and re.fullmatch(r"\s*[0-9]{1,2}\s*", given)
        return int(number[0]) if number and int(number[0]) >= least and not named else given

    def _hexes(self, given: Area, place: KeyPath) -> tuple[Hex, ...]:
        hex_map = self._board.map
        if (at := hex_in(given)) and not any(named.name == given for named in hex_map.named):
            given = (at,)
        if isinstance(given, str):
            if not hex_map.named:
                mend = 'In Tiled, add an object of that name, of class "area" or "objective".'
                raise place.error(f"the map has no area or point {shown(given)}", mend)
            names = [named.name for named in hex_map.named]
            name = one_of(given, names, place, "area or point of the map")
            found = [named for named in hex_map.named if named.name == name]
            self.used.update(found)
            given = tuple(at for named in found for at in named.hexes)
        for at in given:
            if at not in self._board.cells:
                last_col, last_row = hex_map.width - 1, hex_map.height - 1
                mend = f"Columns run from 0 to {last_col}, and rows to {last_row}."
                raise place.error(f"hex {at} is off the map", mend)
        return tuple(dict.fromkeys(given))
