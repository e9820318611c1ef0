"""The lab's second set of rules: a house-rules file, and any changed cells of the fire table."""

from pathlib import Path

from game.files.disk import stamp
from game.files.rules.read import load_rules, overridden
from game.files.toml.typed import KeyPath
from game.rules.data import RulesData
from game.ui.odds_lab.results import RuleSet


class TrialRules:
    """Trial rules are immutable. Making them raises FileError at a fault in the file or a cell."""

    def __init__(
        self, base: RulesData, file: Path | None, cells: dict[tuple[int, int], str] | None = None
    ) -> None:
        """`cells` are keyed by roll and column."""
        self.file, self.cells, self._base = file, cells or {}, base
        self._read_at = file and stamp(file)
        rows: dict[str, dict[str, str]] = {}
        for (roll, column), cell in self.cells.items():
            rows.setdefault(str(roll), {})[str(column)] = cell
        rules = overridden(load_rules(file, base), {"fire_table": rows}, KeyPath("The fire table"))
        parts = (file.name if file else "", "cells changed" if self.cells else "")
        self.rule_set = RuleSet(", ".join(filter(None, parts)), rules)

    def with_cell(self, roll: int, column: int, cell: str) -> "TrialRules":
        return TrialRules(self._base, self.file, self.cells | {(roll, column): cell})

    def reloaded(self) -> "TrialRules | None":
        """The rules read afresh, or None if their file hasn't changed since the last call."""
        was, self._read_at = self._read_at, self.file and stamp(self.file)
        changed = self._read_at not in (was, None)
        return TrialRules(self._base, self.file, self.cells) if changed else None
