"""A scenario's file, and the files that it names."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeAlias

from msgspec import Struct, structs

from game.board.hex_map import HexMap, Season
from game.files.catalogue import find
from game.files.demos.sketch import MapEntry, idle_map_keys, read_sketch
from game.files.forces import (
    STANDARD_BUDGET,
    Budget,
    Description,
    as_shipped_in,
    check_fielding,
    checked,
    force_of,
    force_warnings,
    kinds_in,
    plain,
    read_force,
)
from game.files.kinds import FileKind
from game.files.maps.tiled.read import LoadedMap, read_map
from game.files.missions.briefings import BRIEFINGS
from game.files.missions.schema import Briefing, ForceEntry, ObjectiveEntries, Reference, SideEntry
from game.files.problems import Problem, as_key
from game.files.rules.read import edition_rules, load_rules, own_rules
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, read_with_format, tidy
from game.rules.data import MissionRules, RulesData
from game.rules.missions.stock import MissionName
from game.world.components import SIDES
from game.world.force import EDITION, Force
from game.world.objectives import Turn

OWN_TURNS = 10
IN_ANY_MISSION = {
    "turn_limit",
    "leaving_is_safe",
    "placing_clearance",
    "arrival_depth",
    "flank_gap",
}
ChosenForce: TypeAlias = Path | Force | None
"""A company in place of a scenario's own, by its path or its name, or ready made."""


class Difficulty(StrEnum):
    """How much a scenario asks of a new player, from the least."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class _Briefings(Struct, frozen=True):
    attacker: Briefing = ""
    defender: Briefing = ""


class ScenarioKeys(Struct, frozen=True):
    name: str
    map: Reference | MapEntry
    forces: tuple[ForceEntry, ForceEntry] | None = None
    description: Description = ""
    budget: Budget | None = None
    legend: Reference | None = None
    rules: Reference | dict[str, Any] | None = None
    briefings: _Briefings | None = None
    mission: MissionName | None = None
    turns: Turn | None = None
    fog: bool = False
    season: Season = Season.SUMMER
    difficulty: Difficulty | None = None
    sides: tuple[SideEntry, SideEntry] | None = None
    objectives: ObjectiveEntries = ()


class ScenarioFile:
    """A scenario's file, read a part at a time. Each method raises FileError at a fault."""

    def __init__(self, path: Path, edition: int = EDITION) -> None:
        self.path, self.place, self.edition = path, KeyPath(path), edition
        self.format, tables = read_with_format(path)
        self.listed = listed = convert(tables, ScenarioKeys, path)
        self.old_lists = False
        """Whether a shipped company is taken as it was when this file's format was current."""
        check_name(listed.name, self.place / "name")
        usual = MissionName.OWN if listed.sides else MissionName.PROBING_ATTACK
        self.mission = listed.mission or usual
        self._settings = self._mission_rules()
        self.turns: int | None = listed.turns or self._settings.get("turn_limit")
        self.own_turns = self.turns or OWN_TURNS
        self._check_form()

    def _mission_rules(self) -> dict[str, Any]:
        """What the file gives under `[rules.mission]`."""
        own = self.listed.rules if isinstance(self.listed.rules, dict) else {}
        table: object = next((own[key] for key in own if as_key(key) == "mission"), {})
        return dict(tidy(table, MissionRules, self.place / "rules" / "mission", partial=True))

    def settings(self, rules: RulesData, house_rules: Path | None) -> tuple[str, ...]:
        """The dotted keys that the file sets for its mission, and that no house rules override."""
        own = self.rules(None, self.mission).mission if house_rules else rules.mission
        keys = [*self._settings, *(["turn_limit"] if self.listed.turns else [])]
        kept = (key for key in keys if getattr(own, key) == getattr(rules.mission, key))
        return tuple(f"mission.{key}" for key in dict.fromkeys(kept))

    def idle_keys(self) -> Iterator[tuple[KeyPath, str]]:
        """Each key that would have no effect, and why."""
        listed, place, sketch = self.listed, self.place, self.listed.map
        if listed.turns and self._settings.get("turn_limit", listed.turns) != listed.turns:
            yield place / "rules" / "mission" / "turn_limit", '"turns" says otherwise'
        if self.mission is not MissionName.PROBING_ATTACK:
            for key in sorted(self._settings.keys() - IN_ANY_MISSION):
                yield place / "rules" / "mission" / key, "it is a rule of Probing Attack"
        if isinstance(sketch, MapEntry):
            yield from idle_map_keys(place, sketch, listed.legend)
        for side in SIDES:
            given, here = self._force_entry(side)
            for key in given if isinstance(given, dict) else ():
                if as_key(key) == "budget":
                    beside = "force" if listed.sides else "forces"
                    yield here / key, f'a side\'s budget goes beside "{beside}"'

    def _check_form(self) -> None:
        listed, place = self.listed, self.place
        if listed.sides is None:
            if listed.objectives or self.mission is MissionName.OWN:
                mend = "Objectives need a [[sides]] for each side."
                raise place.error('"sides" is missing', mend)
            if listed.forces is None:
                raise place.error('"forces" is missing', "Add it, as a list in square brackets.")
            return
        for key, own in (("forces", "force"), ("budget", "budget"), ("briefings", "briefing")):
            if getattr(listed, key) is not None:
                mend = f'Take it out, and give each side its own "{own}".'
                raise (place / key).error(f'"{key}" doesn\'t go with [[sides]]', mend)
        if self.mission is not MissionName.OWN:
            mend = "Keep one of the two."
            raise (place / "mission").error("a stock mission has no [[sides]]", mend)
        if not listed.objectives:
            mend = "Add one or more [[objectives]]."
            raise place.error("the sides have nothing to fight for", mend)

    @property
    def budgets(self) -> tuple[int | None, int | None]:
        if sides := self.listed.sides:
            return sides[0].budget, sides[1].budget
        return (self.listed.budget or STANDARD_BUDGET,) * 2

    def briefings(self, mission: MissionName) -> tuple[str, str]:
        """The briefings for the side that goes first, and for the other."""
        listed, as_written = self.listed, mission is self.mission
        if listed.sides and as_written:
            first = int(listed.sides[1].first)
            return plain(listed.sides[first].briefing), plain(listed.sides[1 - first].briefing)
        own, usual = (as_written and listed.briefings) or _Briefings(), BRIEFINGS[mission]
        return plain(own.attacker) or usual[0], plain(own.defender) or usual[1]

    def rules(self, house_rules: Path | None, mission: MissionName) -> RulesData:
        rules = own_rules(edition_rules(self.edition), self.listed.rules, self.place / "rules")
        if self.listed.turns and mission is self.mission is MissionName.PROBING_ATTACK:
            limited = structs.replace(rules.mission, turn_limit=self.listed.turns)
            rules = structs.replace(rules, mission=limited)
        return load_rules(house_rules, rules)

    def forces(
        self,
        chosen: tuple[ChosenForce, ChosenForce],
        rules: RulesData,
        mission: MissionName,
        any_cost: bool,
    ) -> tuple[tuple[Force, Force], list[Problem]]:
        """The two companies, and any warnings about them."""
        probing = mission is MissionName.PROBING_ATTACK
        whole, companies, warnings = probing or not self.listed.sides, [], list[Problem]()
        for side, budget in zip(SIDES, self.budgets, strict=True):
            given = chosen[side]
            force, source = (
                chosen_force(given, rules, whole) if given else self._own(side, rules, whole)
            )
            if budget and not any_cost:
                # House rules that are laid over a scenario don't bar its own companies.
                own = self.rules(None, mission)
                priced_by = own if not given and own.teams.keys() >= {*kinds_in(force)} else rules
                check_fielding(force, priced_by, budget, source, cost_alone=bool(self.listed.sides))
            if budget and whole:
                warnings += force_warnings(force, rules, budget, source, needs_recce=probing)
            companies.append(force)
        return (companies[0], companies[1]), warnings

    def _force_entry(self, side: int) -> tuple[ForceEntry, KeyPath]:
        if self.listed.sides:
            return self.listed.sides[side].force, self.place / "sides" / side / "force"
        assert self.listed.forces
        return self.listed.forces[side], self.place / "forces" / side

    def _own(self, side: int, rules: RulesData, whole: bool) -> tuple[Force, Path]:
        given, place = self._force_entry(side)
        if isinstance(given, dict):
            return force_of(given, rules, place, whole=whole, edition=self.format).force, self.path
        path = find(FileKind.FORCE, given, place)
        path = as_shipped_in(self.format, path) if self.old_lists else path
        return read_force(path, rules, whole=whole).force, path

    def map(
        self, chosen: Path | HexMap | None, legend: Path | None, rules: RulesData
    ) -> tuple[LoadedMap, Path | None, Path | None]:
        """The map to play on, with the paths of its file and its legend if it has them."""
        own, place = self.listed.map, self.place / "map"
        if isinstance(chosen, HexMap):
            return LoadedMap(chosen, None, (), ()), None, None
        if chosen:
            path = find(FileKind.MAP, chosen)
        elif isinstance(own, MapEntry) and not own.file:
            entry = structs.replace(own, name=own.name or self.listed.name)
            return LoadedMap(read_sketch(place, entry, rules.terrain), None, (), ()), None, None
        else:
            file, key = (own, None) if isinstance(own, str) else (own.file, own.legend)
            path = find(FileKind.MAP, file, place)
            if not legend and (key := key or self.listed.legend):
                legend = find(FileKind.LEGEND, key, self.place / "legend")
        return read_map(path, rules.terrain, legend), path, legend


def chosen_force(chosen: Path | Force, rules: RulesData, whole: bool) -> tuple[Force, Path | str]:
    """A company, and what to call its source in a message."""
    if isinstance(chosen, Force):
        return checked(chosen, rules, KeyPath(chosen.name), whole=whole), chosen.name
    path = find(FileKind.FORCE, chosen)
    return read_force(path, rules, whole=whole).force, path
