"""A scenario: the map, forces and rules of a battle."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from game.battle.journal import Journal
from game.board.hex_map import HexMap
from game.files.disk import beside, read_text
from game.files.folders import shipped
from game.files.match import Match
from game.files.picture import Picture
from game.files.problems import Problem
from game.files.rules_file import standard_rules
from game.files.tiled.read import read_map
from game.rules.data import RulesData
from game.rules.dice import SeededDice
from game.rules.ground import Ground
from game.world.force import Force, muster
from game.world.store import World

DEFAULT_SCENARIO = "probing-attack"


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

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.rules, self.hex_map)

    def muster(self) -> World:
        return muster(self.forces, self.rules.teams, self.ground.edges)

    def start(self, seed: int, sides: tuple[str, str]) -> Match:
        journal = Journal.start(self.ground, self.muster(), SeededDice(seed))
        return Match(self.name, sides, seed, journal, self.picture)


def load_scenario(
    name: str | Path = DEFAULT_SCENARIO,
    *,
    map_file: Path | None = None,
    legend: Path | None = None,
    house_rules: Path | None = None,
) -> Scenario:
    """A shipped name or a path; the other files take the place of, or override, its own."""
    path = Path(name) if Path(name).is_file() else shipped("assets", "scenarios", f"{name}.toml")
    listed, rules = tomllib.loads(read_text(path)), standard_rules()
    loaded = read_map(map_file or beside(path, listed["map"]), rules.terrain, legend)
    forces = []
    for reference in listed["forces"]:
        tables = tomllib.loads(read_text(beside(path, reference)))
        del tables["format"]
        forces.append(msgspec.convert(tables, Force))
    return Scenario(
        listed["name"],
        listed["description"],
        rules,
        loaded.hex_map,
        loaded.picture,
        (forces[0], forces[1]),
        listed["budget"],
        loaded.warnings,
    )
