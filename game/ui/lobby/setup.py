"""What has been chosen for a new battle."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.board.generator.generate import SIDES, generate
from game.board.hex_map import HexMap
from game.files.catalogue import CatalogueEntry, catalogue, entry_for, find
from game.files.forces import BUDGET_STEP, STANDARD_BUDGET, barred, checked
from game.files.kinds import FileKind
from game.files.missions.briefings import BRIEFINGS
from game.files.scenario import (
    DEFAULT_SCENARIO,
    Scenario,
    difficulty_of,
    load_scenario,
    mission_and_turns,
)
from game.files.scenario_file import Difficulty
from game.files.toml.typed import KeyPath, read_tables
from game.rules.forces import force_cost
from game.rules.missions.stock import MissionName
from game.world.force import Force


@dataclass(frozen=True)
class ChosenFiles:
    """None leaves a part as the scenario has it."""

    scenario: Path
    map_file: Path | HexMap | None = None
    legend: Path | None = None
    house_rules: Path | None = None
    forces: tuple[Path | Force | None, Path | Force | None] = (None, None)
    mission: MissionName | None = None

    def load(self) -> Scenario:
        scenario = load_scenario(
            self.scenario,
            map_file=self.map_file,
            legend=self.legend,
            house_rules=self.house_rules,
            forces=self.forces,
            mission=self.mission,
            any_cost=True,
        )
        if self.map_file or self.mission or any(self.forces):
            first, second = (force.name for force in scenario.forces)
            about = f"A battle of your own making: {first} against {second}."
            scenario = scenario.changed(description=about)
        if self.map_file and scenario.mission in BRIEFINGS:
            # A scenario's briefings speak of its own ground.
            scenario = scenario.changed(briefings=BRIEFINGS[scenario.mission])
        return scenario


class Setup:
    """The choices always load: a change that raises FileError changes nothing."""

    def __init__(self) -> None:
        self.choices = ChosenFiles(find(FileKind.SCENARIO, DEFAULT_SCENARIO))
        self.scenario = self.choices.load()
        self.budget = self.own_budget
        self.dropped: dict[Path, FileKind] = {}
        self._first = self.choices.scenario

    @property
    def house_rules(self) -> list[str]:
        return self.scenario.house_rules

    @property
    def own_budget(self) -> int:
        """The scenario's own budget. Where its sides differ or have none, enough for either."""
        first, second = (self.scenario.budgets[side] or self.cost(side) for side in (0, 1))
        return max(first, second)

    @property
    def is_set(self) -> bool:
        """Whether the scenario sets out its own sides, on its own map."""
        return self.scenario.mission is MissionName.OWN

    def set_mission(self, mission: MissionName | None) -> None:
        """None chooses the scenario's own mission, which may need its own map and companies."""
        if mission is None and mission_and_turns(self.choices.scenario)[0] is MissionName.OWN:
            self.open(self.choices.scenario)
        else:
            self.change(mission=mission)

    def entries(self, kind: FileKind) -> list[CatalogueEntry]:
        listed = sorted(catalogue(kind), key=lambda entry: entry.path != self._first)
        if kind is FileKind.SCENARIO:
            ranks = [*Difficulty, None]
            listed.sort(key=lambda entry: (entry.own, ranks.index(difficulty_of(entry.path))))
        known = {entry.path for entry in listed}
        dropped = (path for path, found in self.dropped.items() if found is kind)
        return [*listed, *(entry_for(path, kind) for path in dropped if path not in known)]

    def change(self, **changes: Any) -> None:
        swapped = changes.get("map_file") or any(changes.get("forces", ()))
        if self.is_set and "scenario" not in changes and swapped:
            changes["mission"] = MissionName.ASSAULT  # its places need its own map and companies
        choices = replace(self.choices, **changes)
        self.scenario, self.choices = choices.load(), choices

    def open(self, scenario: Path) -> None:
        """Open a scenario as its file has it, under any house rules that were chosen."""
        self.change(
            scenario=scenario, map_file=None, legend=None, forces=(None, None), mission=None
        )
        self.budget = self.own_budget

    def set_force(self, side: int, force: Path | Force) -> None:
        first, second = self.choices.forces
        self.change(forces=(first, force) if side else (force, second))

    def open_for(self, force: Force) -> None:
        """Open the shipped scenario with the smallest budget that pays for this force."""
        rules = self.scenario.rules
        cost = force_cost(rules, checked(force, rules, KeyPath(force.name)))
        shipped = (entry.path for entry in self.entries(FileKind.SCENARIO) if not entry.own)
        paths = [path for path in shipped if "sides" not in read_tables(path)]
        budgets = {path: read_tables(path).get("budget", STANDARD_BUDGET) for path in paths}
        if enough := [path for path in paths if budgets[path] >= cost]:
            self.open(min(enough, key=budgets.__getitem__))

    def afford(self, side: int) -> None:
        """Raise the budget, if need be, to pay for this side's force."""
        if barred(self.scenario.forces[side], self.scenario.rules, self.budget):
            self.budget = max(self.budget, -(-self.cost(side) // BUDGET_STEP) * BUDGET_STEP)

    def cost(self, side: int) -> int:
        return force_cost(self.scenario.rules, self.scenario.forces[side])

    def random_map(self, seed: int) -> HexMap:
        """A random map of the same size as the map that it replaces."""
        size = self.scenario.hex_map.width, self.scenario.hex_map.height
        width, height = (max(SIDES[0], min(SIDES[-1], side)) for side in size)
        return generate(seed, width, height)

    @property
    def changed(self) -> bool:
        return self.choices != ChosenFiles(self.choices.scenario) or self.budget != self.own_budget

    @property
    def obstacle(self) -> str:
        """Why the battle can't begin; empty if it can."""
        for side, force in enumerate(self.scenario.forces):
            budget = self.scenario.budgets[side] if self.is_set else self.budget
            # House rules that are laid over a scenario don't bar its own companies.
            as_given = not self.choices.forces[side] and self.budget >= self.own_budget
            if not budget or (as_given and self.choices.house_rules):
                continue
            fault = barred(force, self.scenario.rules, budget, cost_alone=self.is_set)
            if fault:
                return f"{force.name} {fault.cause}. {fault.mend}"
        return ""
