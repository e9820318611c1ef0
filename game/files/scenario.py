"""A scenario: the map, forces and rules of a battle."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.battle.record.journal import Journal
from game.battle.standing_orders import for_a_new_battle
from game.board.hex_map import HexMap
from game.files.catalogue import find
from game.files.forces import (
    STANDARD_BUDGET,
    Budget,
    Description,
    check_fielding,
    checked,
    force_warnings,
    plain,
    read_force,
)
from game.files.kinds import FileKind
from game.files.maps.picture import Picture
from game.files.maps.tiled.read import LoadedMap, read_map
from game.files.maps.validate import mission_warnings
from game.files.match import Match
from game.files.problems import Problem, as_key
from game.files.rules.read import load_rules, overridden, standard_rules
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, read_tables
from game.rules.battlefield import Battlefield
from game.rules.data import RulesData
from game.rules.dice import SeededDice
from game.world.force import Force, muster
from game.world.store import World

DEFAULT_SCENARIO = "probing-attack"
SEED_DIGITS = 15
BRIEFING_LENGTH = 1200

ATTACKER_BRIEFING = (
    "Battalion wants to know what lies behind the enemy's line, and you have the initiative. "
    "Push your recce through and off the far edge, unseen and unhit if you can. Use the rest of "
    "the company to keep the enemy's heads down, and don't let their scouts past you."
)
DEFENDER_BRIEFING = (
    "The enemy is feeling for a way through, and has caught you on the march. Stop their recce "
    "from reaching your edge: even one hit spoils what they are worth. If a gap opens, slip your "
    "own scouts through it and into their rear."
)

_Briefing = Annotated[str, Meta(max_length=BRIEFING_LENGTH)]
_Reference = Annotated[str, Meta(min_length=1, max_length=1000)]


class _Briefings(Struct, frozen=True):
    attacker: _Briefing = ATTACKER_BRIEFING
    defender: _Briefing = DEFENDER_BRIEFING


class _ScenarioFile(Struct, frozen=True):
    name: str
    map: _Reference
    forces: tuple[_Reference, _Reference]
    description: Description = ""
    budget: Budget = STANDARD_BUDGET
    legend: _Reference | None = None
    rules: _Reference | dict[str, Any] | None = None
    briefings: _Briefings = _Briefings()


@dataclass(frozen=True)
class Scenario:
    name: str
    description: str
    rules: RulesData
    hex_map: HexMap
    picture: Picture | None
    """None where the game must paint the terrain itself."""
    forces: tuple[Force, Force]
    budget: int
    warnings: tuple[Problem, ...] = ()
    briefings: tuple[str, str] = (ATTACKER_BRIEFING, DEFENDER_BRIEFING)
    map_file: Path | None = None
    legend: Path | None = None

    @cached_property
    def battlefield(self) -> Battlefield:
        return Battlefield(self.rules, self.hex_map)

    def with_forces(self, forces: tuple[Path | Force | None, Path | Force | None]) -> "Scenario":
        """On the same battlefield, with any of these in place of its own, at any cost."""
        first, second = (
            _force(chosen, "", self.rules, KeyPath(self.name))[0] if chosen else own
            for chosen, own in zip(forces, self.forces, strict=True)
        )
        other = replace(self, forces=(first, second))
        other.__dict__["battlefield"] = self.battlefield
        return other

    def muster(self) -> World:
        return muster(self.forces, self.rules.teams, self.battlefield.edges)

    def start(self, seed: int, sides: tuple[str, str]) -> Match:
        journal = Journal.start(self.battlefield, self.muster(), SeededDice(seed))
        map_file, legend = (path and path.resolve() for path in (self.map_file, self.legend))
        return Match(
            self.name,
            sides,
            seed,
            journal,
            self.picture,
            map_file,
            legend,
            self.briefings,
            for_a_new_battle(),
        )


def fresh_seed() -> int:
    """Too long to find by trying each seed against the rolls that have been seen."""
    return secrets.randbelow(10**SEED_DIGITS)


def fresh_map_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(1_000_000)


def load_scenario(
    name: str | Path = DEFAULT_SCENARIO,
    *,
    map_file: Path | HexMap | None = None,
    legend: Path | None = None,
    house_rules: Path | None = None,
    forces: tuple[Path | Force | None, Path | Force | None] = (None, None),
    any_cost: bool = False,
) -> Scenario:
    """Each file is a path or a name; the others take the place of, or override, the scenario's own.

    With `any_cost`, it is for the caller to hold the forces to a budget. Raises FileError.
    """
    path = find(FileKind.SCENARIO, name)
    place, listed = KeyPath(path), convert(read_tables(path), _ScenarioFile, path)
    check_name(listed.name, place / "name")
    rules = load_rules(house_rules, _own_rules(listed.rules, place / "rules"))

    companies, warnings = [], list[Problem]()
    for side, chosen in enumerate(forces):
        force, source = _force(chosen, listed.forces[side], rules, place / "forces" / side)
        if not any_cost:
            check_fielding(force, rules, listed.budget, source)
        companies.append(force)
        warnings += force_warnings(force, rules, listed.budget, source)

    if isinstance(map_file, HexMap):
        loaded, map_path = LoadedMap(map_file, None, (), ()), None
    else:
        map_path = find(FileKind.MAP, map_file or listed.map, None if map_file else place / "map")
        if listed.legend and not (legend or map_file):
            legend = find(FileKind.LEGEND, listed.legend, place / "legend")
        loaded = read_map(map_path, rules.terrain, legend)
    warnings += [*loaded.warnings, *mission_warnings(map_path or path, loaded.hex_map, rules)]

    return Scenario(
        listed.name,
        plain(listed.description),
        rules,
        loaded.hex_map,
        loaded.picture,
        (companies[0], companies[1]),
        listed.budget,
        tuple(dict.fromkeys(warnings)),
        (plain(listed.briefings.attacker), plain(listed.briefings.defender)),
        map_path,
        legend,
    )


def _own_rules(given: str | dict[str, Any] | None, place: KeyPath) -> RulesData:
    """A house-rules file, or tables of overrides, which may name a `file` to lie beneath them."""
    if isinstance(given, str):
        return load_rules(find(FileKind.RULES, given, place))
    rules, tables = standard_rules(), dict(given or {})
    for key in [key for key in tables if as_key(key) == "file"]:
        reference = convert(tables.pop(key), str, place / key)
        rules = load_rules(find(FileKind.RULES, reference, place / key), rules)
    return overridden(rules, tables, place) if tables else rules


def _force(
    chosen: Path | Force | None, own: str, rules: RulesData, place: KeyPath
) -> tuple[Force, Path | str]:
    """A side's company, and what to call its source in a message."""
    if isinstance(chosen, Force):
        return checked(chosen, rules, KeyPath(chosen.name)), chosen.name
    path = find(FileKind.FORCE, chosen) if chosen else find(FileKind.FORCE, own, place)
    return read_force(path, rules).force, path
