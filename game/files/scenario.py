"""A scenario: the map, forces, mission and rules of a battle."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from msgspec import structs

from game.battle.record.journal import Journal
from game.board.hex_map import HexMap, Season
from game.board.picture import Picture
from game.files.catalogue import find
from game.files.forces import plain
from game.files.kinds import FileKind
from game.files.maps.validate import mission_warnings, unused_objects
from game.files.missions.briefings import BRIEFINGS
from game.files.missions.read import PlanReader, stock_numbers
from game.files.missions.validate import plan_warnings
from game.files.problems import FileError, Problem
from game.files.rules.differences import house_rules_in
from game.files.rules.read import edition_rules
from game.files.scenario_file import ChosenForce, Difficulty, ScenarioFile, chosen_force
from game.files.toml.typed import FORMAT, idle_key_warnings
from game.referee.match import Match
from game.referee.standing_orders import for_a_new_battle
from game.rules.battlefield import Battlefield
from game.rules.data import RulesData
from game.rules.deployment import give_plan
from game.rules.dice import SeededDice
from game.rules.fog.view import world_seen_by
from game.rules.missions.stock import MissionName, stock_plan
from game.world.components import Side
from game.world.fog import Fog
from game.world.force import EDITION, Force, muster
from game.world.mission_plan import MissionPlan
from game.world.objectives import AnyObjective
from game.world.store import World

DEFAULT_SCENARIO = "probing-attack"
SEED_DIGITS = 15


@dataclass(frozen=True)
class Scenario:
    name: str
    description: str
    rules: RulesData
    hex_map: HexMap
    picture: Picture | None
    """The map's own picture, or None where the game must paint the terrain itself."""
    forces: tuple[Force, Force]
    budgets: tuple[int | None, int | None]
    warnings: tuple[Problem, ...] = ()
    briefings: tuple[str, str] = BRIEFINGS[MissionName.PROBING_ATTACK]
    """The briefings for the side that goes first, and for the other."""
    map_file: Path | None = None
    legend: Path | None = None
    mission: MissionName = MissionName.PROBING_ATTACK
    own_plan: MissionPlan | None = None
    own_turns: int | None = None
    key: str = ""
    """The file's name, under which results are kept. It is empty unless played as written."""
    fog: bool = False
    settings: tuple[str, ...] = ()
    """The dotted keys of the rules set for the scenario's own mission. They aren't house rules."""
    edition: int = EDITION
    """The edition of the rules that lie under any house rules."""

    @cached_property
    def house_rules(self) -> list[str]:
        return house_rules_in(self.rules, edition_rules(self.edition), self.settings)

    @cached_property
    def battlefield(self) -> Battlefield:
        return Battlefield(self.rules, self.hex_map)

    @cached_property
    def plan(self) -> MissionPlan | None:
        """The mission's plan, or None in Probing Attack."""
        if not (numbers := stock_numbers(self.edition).get(self.mission)):
            return self.own_plan
        plan = stock_plan(self.mission, numbers, self.battlefield, self.companies())
        return structs.replace(plan, turns=self.own_turns or plan.turns)

    @property
    def objectives(self) -> tuple[AnyObjective, ...]:
        return self.plan.objectives if self.plan else ()

    @property
    def turns(self) -> int:
        return self.plan.turns if self.plan else self.rules.mission.turn_limit

    def changed(self, **changes: object) -> "Scenario":
        """A copy with these changes, which shares this scenario's battlefield and its caches."""
        other = replace(self, **changes)  # type: ignore[arg-type]
        other.__dict__["battlefield"] = self.battlefield
        return other

    def with_forces(self, forces: tuple[ChosenForce, ChosenForce]) -> "Scenario":
        """A copy with each chosen force in place of the scenario's own, whatever it costs."""
        if not any(forces):
            return self
        whole = self.mission is not MissionName.OWN
        companies = tuple(
            chosen_force(chosen, self.rules, whole)[0] if chosen else own
            for chosen, own in zip(forces, self.forces, strict=True)
        )
        return self.changed(forces=companies)

    def companies(self) -> World:
        world = muster(self.forces, self.rules.teams, self.battlefield.edges)
        world.fog = Fog() if self.fog else None
        return world

    def muster(self) -> World:
        world = self.companies()
        world.smoke_rounds = self.rules.mission.smoke_rounds
        if self.plan:
            give_plan(world, self.plan)
        return world

    def has_secret_list(self, side: Side) -> bool:
        return self.fog and self.own_plan is not None and self.own_plan.sides[side].secret

    def as_known_to(self, side: Side | None) -> World:
        """The world before set-up, as one side would know it under fog. With None, all of it."""
        world = self.muster()
        world.fog = None if side is None else Fog()
        return world_seen_by(world, side)

    def start(self, seed: int, sides: tuple[str, str]) -> Match:
        journal = Journal.start(self.battlefield, self.muster(), SeededDice(seed))
        map_file, legend = (path and path.resolve() for path in (self.map_file, self.legend))
        return Match(
            self.name, sides, seed, journal, self.picture, map_file, legend, self.briefings,
            for_a_new_battle(), scenario=self.key, edition=self.edition,
            scenario_settings=self.settings,
        )  # fmt: skip


def mission_and_turns(path: Path) -> tuple[MissionName, int]:
    """A scenario's mission and length, reading its map only if need be. Raises FileError."""
    file = ScenarioFile(path)
    if file.listed.sides:
        return file.mission, file.own_turns
    if file.mission is MissionName.PROBING_ATTACK:
        return file.mission, file.rules(None, file.mission).mission.turn_limit
    return file.mission, file.turns or load_scenario(path).turns


def difficulty_of(path: Path) -> Difficulty | None:
    """None if the file doesn't say, or can't be read."""
    with suppress(FileError):
        return ScenarioFile(path).listed.difficulty
    return None


def fresh_seed() -> int:
    """A seed too long to be found by trying each one against the rolls that have been seen."""
    return secrets.randbelow(10**SEED_DIGITS)


def fresh_map_seed() -> int:
    """A seed short enough to read out to a friend."""
    return secrets.randbelow(1_000_000)


def load_scenario(
    name: str | Path = DEFAULT_SCENARIO,
    *,
    map_file: Path | HexMap | None = None,
    legend: Path | None = None,
    house_rules: Path | None = None,
    forces: tuple[ChosenForce, ChosenForce] = (None, None),
    mission: MissionName | None = None,
    any_cost: bool = False,
    fog: bool | None = None,
    edition: int = EDITION,
    season: Season | None = None,
) -> Scenario:
    """Load a scenario. Each file is a path or a name, and options override the scenario's own.

    With `any_cost`, it is for the caller to hold the forces to a budget. Raises FileError.
    """
    file = ScenarioFile(find(FileKind.SCENARIO, name), edition)
    file.listed = structs.replace(file.listed, season=season or file.listed.season)
    load = partial(_load, file, map_file, legend, house_rules, forces, mission, fog)
    if file.format < FORMAT:
        # An old file may name a shipped company whose list or price has changed since.
        for file.old_lists in (False, True):
            with suppress(FileError):
                return load(any_cost=False)
        file.old_lists = False
    return load(any_cost=any_cost)


def _load(
    file: ScenarioFile,
    map_file: Path | HexMap | None,
    legend: Path | None,
    house_rules: Path | None,
    forces: tuple[ChosenForce, ChosenForce],
    mission: MissionName | None,
    fog: bool | None,
    any_cost: bool,
) -> Scenario:
    mission = mission or file.mission
    as_written, listed = mission is file.mission, file.listed
    rules = file.rules(house_rules, mission)
    companies, warnings = file.forces(forces, rules, mission, any_cost)
    loaded, map_path, legend = file.map(map_file, legend, rules)
    loaded = loaded.in_season(listed.season)
    unchanged = as_written and not (map_file or house_rules or any(forces))
    scenario = Scenario(
        listed.name if as_written else f"{mission.label}: {loaded.hex_map.name or listed.name}",
        plain(listed.description) if as_written else "", rules, loaded.hex_map, loaded.picture,
        companies, file.budgets, (), file.briefings(mission), map_path, legend, mission,
        own_turns=file.turns if as_written else None, key=file.path.stem if unchanged else "",
        fog=listed.fog if fog is None else fog, settings=file.settings(rules, house_rules),
        edition=file.edition,
    )  # fmt: skip
    warnings += [*loaded.warnings, *idle_key_warnings(file.idle_keys(), file.format)]
    plan, unused = None, set(loaded.hex_map.named)
    if listed.sides and as_written:
        world = scenario.muster()
        reader = PlanReader(scenario.battlefield, world, file.place)
        plan = reader.plan(file.own_turns, listed.sides, listed.objectives)
        warnings += plan_warnings(scenario.battlefield, world, plan, file.place)
        unused -= reader.used
    else:
        warnings += mission_warnings(map_path or file.path, loaded.hex_map, rules)
    if as_written and not map_file:
        warnings += unused_objects(map_path or file.path, loaded.hex_map, unused, mission)
    return scenario.changed(own_plan=plan, warnings=tuple(dict.fromkeys(warnings)))
