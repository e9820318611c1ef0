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
    Places,
    SideEntry,
    WorksEntry,
)
from game.files.problems import as_key
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, hex_in, one_of, put_once, read_tables, shown
from game.rules.battlefield import Battlefield
from game.rules.missions.stock import MissionName, StockNumbers
from game.world.components import SIDES, Feature, PlatoonId, Side, TeamId
from game.world.force import EDITION
from game.world.mission_plan import ARRIVAL_DEPTH, LateArrival, MissionPlan, SetUp, SidePlan, Works
from game.world.objectives import COMMANDER, AnyObjective, Destroy, ExitBy, Hold
from game.world.store import World


@cache
def stock_numbers(edition: int = EDITION) -> dict[MissionName, StockNumbers]:
    path = shipped("assets", f"missions{'' if edition == EDITION else '-second-edition'}.toml")
    return convert(read_tables(path), dict[MissionName, StockNumbers], path)


def _check_in_time(turn: int | None, turns: int, place: KeyPath) -> None:
    if turn and turn > turns:
        cause = f"the battle ends in turn {turns}, before turn {turn}"
        raise place.error(cause, "Make it earlier, or the battle longer.")


class PlanReader:
    """Reads a mission's plan from a scenario's entries. Each method raises FileError at a fault."""

    def __init__(self, battlefield: Battlefield, world: World, place: KeyPath) -> None:
        self._battlefield, self._board = battlefield, battlefield.board
        self._world, self._place = world, place
        self._taken: dict[Hex, str] = {}
        """What the set-up that is being read, or any of the other side's, has in each hex."""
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
            self._objective(entry, edges, turns, self._place / "objectives" / number)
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
        late = [self._platoon(side, each.platoon, place / "arrivals" / n / "platoon")
                for n, each in enumerate(entry.arrivals)]  # fmt: skip
        aboard = self._aboard(side, entry, late, place / "aboard")
        first, *others = self._set_ups(side, entry, aboard, place)
        arrivals: dict[PlatoonId, LateArrival] = {}
        for number, (key, written) in enumerate(zip(late, entry.arrivals, strict=True)):
            here = place / "arrivals" / number
            if key in arrivals or first.position.keys() & self._world.platoons[key].teams:
                cause = f"{shown(written.platoon)} is placed or arrives already"
                raise (here / "platoon").error(cause, "Name each platoon once.")
            arrivals[key] = self._arrival(key, written, edge, turns, here)
        return SidePlan(
            edge, deploy, entry.dug_in, first.position, tuple(arrivals.values()), first.works,
            entry.support.barrage, entry.support.smoke, aboard,
            self._suppressed(side, entry, place / "suppressed"), tuple(others), entry.secret,
        )  # fmt: skip

    def _set_ups(
        self, side: Side, entry: SideEntry, aboard: dict[TeamId, TeamId], place: KeyPath
    ) -> list[SetUp]:
        """A side's own set-up, and then its alternatives. Each may meet any of the enemy's."""
        written = [(entry.place, entry.works, place)]
        for number, other in enumerate(entry.alternatives):
            here = place / "alternatives" / number
            if other.place is None and other.works is None:
                raise here.error("this set-up changes nothing", 'Give it "place" or "works".')
            written.append((other.place or entry.place, other.works or entry.works, here))
        enemys, ours, found = self._taken, dict[Hex, str](), list[SetUp]()
        for places, works, here in written:
            self._taken = enemys.copy()
            position = self._fixed(side, places, aboard, here / "place")
            if found and position.keys() != found[0].position.keys():
                cause = "this set-up doesn't place the same platoons as the side's own"
                raise (here / "place").error(cause, "Give each of those its hexes, and no other.")
            found.append(SetUp(position, self._all_works(works, here / "works")))
            ours |= self._taken
        self._taken = ours
        return found

    def _fixed(
        self, side: Side, places: Places, aboard: dict[TeamId, TeamId], place: KeyPath
    ) -> dict[TeamId, Hex]:
        world, position = self._world, dict[TeamId, Hex]()
        named: dict[str, None] = {}
        for name, given in places.items():
            given = [given] if isinstance(given, str) else given
            here = place / name
            one_hex = bool(given) and not (isinstance(given[0], list) or hex_in(given[0]))
            hexes = convert([given] if one_hex else given, Hexes, here)
            put_once(named, as_key(name), None, here)
            unit = self._unit(side, name, here)
            teams = [team for team in unit if team not in aboard]
            if len(hexes) != len(teams):
                which = "teams" if len(teams) == len(unit) else "teams that aren't aboard"
                cause = f"the hexes are {len(hexes)}, and the {which} are {len(teams)}"
                raise here.error(cause, "Give each team one, in the order of the force.")
            for team, at in zip(teams, hexes, strict=True):
                kind = world.teams[team].kind
                self._take(at, kind.moves, kind.name, here)
                position[team] = at
        return position

    def _aboard(
        self, side: Side, entry: SideEntry, late: Sequence[PlatoonId], place: KeyPath
    ) -> dict[TeamId, TeamId]:
        teams, aboard = self._world.teams, dict[TeamId, TeamId]()
        for name, carrier in entry.aboard.items():
            here = place / name
            team, vehicle = self._team(side, name, here), self._team(side, carrier, here)
            rider, ride = teams[team], teams[vehicle]
            if rider.kind.moves is not Mobility.FOOT:
                cause = f"{shown(name)} is {rider.kind.name}, and only a foot team can ride"
                raise here.error(cause, "Name another (4.6).")
            if not ride.kind.takes_passengers:
                cause = f"{shown(carrier)} is {ride.kind.name}, which takes no passenger"
                raise here.error(cause, "Name a carrier, or a tank (4.6).")
            if team in aboard or vehicle in aboard.values():
                raise here.error("a team is named twice", "Give each vehicle one passenger.")
            if rider.platoon != ride.platoon and {rider.platoon, ride.platoon} & {*late}:
                cause = f"{shown(name)} and {shown(carrier)} don't come on together"
                raise here.error(cause, "A late platoon can carry only its own teams.")
            aboard[team] = vehicle
        return aboard

    def _suppressed(self, side: Side, entry: SideEntry, place: KeyPath) -> dict[TeamId, int]:
        most, points = self._battlefield.rules.suppression.most_points, dict[TeamId, int]()
        for name, given in entry.suppressed.items():
            if given > most:
                raise (place / name).error(f"{given} is out of range", f"Make it {most} or less.")
            for team in self._teams(side, name, place / name):
                if team in points:
                    raise (place / name).error("a team is named twice", "Keep one of the two.")
                points[team] = given
        return points

    def _arrival(
        self, key: PlatoonId, entry: ArrivalEntry, edge: Edge, turns: int, place: KeyPath
    ) -> LateArrival:
        _check_in_time(entry.turn, turns, place / "turn")
        hexes = self._area(entry.area or ARRIVAL_DEPTH, edge, place / "area")
        return LateArrival(key, entry.turn, hexes, entry.roll)

    def _all_works(self, entry: WorksEntry, place: KeyPath) -> Works:
        return {
            feature: self._works(given, feature, place / feature.value)
            for feature, given in ((Feature.WIRE, entry.wire), (Feature.MINES, entry.mines))
            if self._unquoted(given, least=0)
        }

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
        self, entry: HoldEntry | DestroyEntry | ExitEntry, edges: tuple[Edge, Edge], turns: int,
        place: KeyPath,
    ) -> AnyObjective:  # fmt: skip
        check_name(entry.name, place / "name")
        _check_in_time(entry.deadline, turns, place / "deadline")
        if isinstance(entry, HoldEntry):
            given = entry.at if isinstance(entry.at, str) else (entry.at,)
            hexes = self._hexes(given, place / "at")
            middle = min(hexes, key=lambda at: max(self._board.distance(at, to) for to in hexes))
            return Hold(entry.name, entry.points, middle, entry.held_by, entry.deadline)
        if isinstance(entry, DestroyEntry):
            enemy, name, here = 1 - entry.side, entry.platoon, place / "platoon"
            platoons = self._world.platoons_of(enemy).values()
            # A platoon that is called "Commander" is meant before the man.
            him = as_key(name) == COMMANDER not in (as_key(each.name) for each in platoons)
            key = None if him else self._platoon(enemy, name, here)
            return Destroy(entry.name, entry.points, entry.side, key, entry.deadline)
        has = sum(listed.side == entry.side for listed in self._world.teams.values())
        if entry.teams > has:
            cause = f"side {entry.side} has only {counted(has, 'team')}"
            raise (place / "teams").error(cause, f"Make it {has} or less.")
        edge = entry.edge or edges[1 - entry.side]
        return ExitBy(entry.name, entry.points, entry.side, entry.teams, edge, entry.deadline)

    def _unit(self, side: Side, name: str, place: KeyPath) -> tuple[TeamId, ...]:
        """The teams of the platoon of this name, or the commander."""
        if as_key(name) == COMMANDER and (commander := self._world.companies[side].commander):
            return (commander,)
        return self._world.platoons[self._platoon(side, name, place)].teams

    def _teams(self, side: Side, name: str, place: KeyPath) -> tuple[TeamId, ...]:
        """The same, or one team of a platoon by its place in the list, as "Guards #2"."""
        if not (found := re.fullmatch(r"(.*\S)\s*#\s*([0-9]{1,2})\s*", name)):
            return self._unit(side, name, place)
        teams, number = self._unit(side, found[1], place), int(found[2])
        if not 0 < number <= len(teams):
            cause = f"{shown(found[1])} has no team {number}"
            raise place.error(cause, f"Its teams are numbered from 1 to {len(teams)}.")
        return (teams[number - 1],)

    def _team(self, side: Side, name: str, place: KeyPath) -> TeamId:
        team, *others = self._teams(side, name, place)
        if others:
            mend = f'Name one by its place in the list, as "{name[:60]} #2".'
            raise place.error(f"{shown(name)} has {len(others) + 1} teams", mend)
        return team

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
