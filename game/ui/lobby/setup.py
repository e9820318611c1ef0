"""What has been chosen for a new battle."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.board.generator.generate import SIDES, generate
from game.board.hex_map import HexMap
from game.files.catalogue import CatalogueEntry, catalogue, entry_for, find
from game.files.forces import STANDARD_BUDGET, barred, checked
from game.files.kinds import FileKind
from game.files.scenario import (
    ATTACKER_BRIEFING,
    DEFAULT_SCENARIO,
    DEFENDER_BRIEFING,
    Scenario,
    load_scenario,
)
from game.files.toml.typed import KeyPath, read_tables
from game.rules.forces import force_cost
from game.world.force import Force

BUDGET_STEP = 25


@dataclass(frozen=True)
class ChosenFiles:
    """None leaves a part as the scenario has it."""

    scenario: Path
    map_file: Path | HexMap | None = None
    legend: Path | None = None
    house_rules: Path | None = None
    forces: tuple[Path | Force | None, Path | Force | None] = (None, None)

    def load(self) -> Scenario:
        scenario = load_scenario(
            self.scenario,
            map_file=self.map_file,
            legend=self.legend,
            house_rules=self.house_rules,
            forces=self.forces,
            any_cost=True,
        )
        if self.map_file or any(self.forces):
            first, second = (force.name for force in scenario.forces)
            about = f"A battle of your own making: {first} against {second}."
            scenario = replace(scenario, description=about)
        if self.map_file:
            # A scenario's briefings speak of its own ground.
            scenario = replace(scenario, briefings=(ATTACKER_BRIEFING, DEFENDER_BRIEFING))
        return scenario


class Setup:
    """Always playable but for the budget: a change that raises FileError changes nothing."""

    def __init__(self) -> None:
        self.choices = ChosenFiles(find(FileKind.SCENARIO, DEFAULT_SCENARIO))
        self.scenario = self.choices.load()
        self.budget = self.scenario.budget
        self.dropped: dict[Path, FileKind] = {}
        self._first = self.choices.scenario

    def entries(self, kind: FileKind) -> list[CatalogueEntry]:
        listed = sorted(catalogue(kind), key=lambda entry: entry.path != self._first)
        known = {entry.path for entry in listed}
        extra = (path for path, its in self.dropped.items() if its is kind and path not in known)
        return [*listed, *(entry_for(path, kind) for path in extra)]

    def change(self, **changes: Any) -> None:
        choices = replace(self.choices, **changes)
        self.scenario, self.choices = choices.load(), choices

    def open(self, scenario: Path) -> None:
        """A scenario as its file has it, under any house rules that were chosen."""
        self.change(scenario=scenario, map_file=None, legend=None, forces=(None, None))
        self.budget = self.scenario.budget

    def set_force(self, side: int, force: Path | Force) -> None:
        first, second = self.choices.forces
        self.change(forces=(first, force) if side else (force, second))

    def open_for(self, force: Force) -> None:
        """Open the shipped scenario with the smallest budget that pays for this force."""
        cost = force_cost(
            self.scenario.rules, checked(force, self.scenario.rules, KeyPath(force.name))
        )
        paths = [entry.path for entry in self.entries(FileKind.SCENARIO) if not entry.own]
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
        """Of the size of the map that it replaces."""
        size = self.scenario.hex_map.width, self.scenario.hex_map.height
        width, height = (max(SIDES[0], min(SIDES[-1], side)) for side in size)
        return generate(seed, width, height)

    @property
    def changed(self) -> bool:
        return (
            self.choices != ChosenFiles(self.choices.scenario)
            or self.budget != self.scenario.budget
        )

    @property
    def obstacle(self) -> str:
        """Why the battle can't begin; empty if it can."""
        for force in self.scenario.forces:
            if fault := barred(force, self.scenario.rules, self.budget):
                return f"{force.name} {fault.cause}. {fault.mend}"
        return ""
