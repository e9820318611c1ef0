"""A company while it is being built. No edit can spoil its shape, but it may be unfit to play."""

import os
import re
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.files.catalogue import FOLDERS
from game.files.disk import stamp
from game.files.folders import home
from game.files.forces import ListedForce, barred, write_force
from game.files.kinds import FileKind
from game.files.problems import printable
from game.rules.data import RulesData
from game.rules.forces import (
    TEAMS_IN_A_PLATOON,
    ForceFault,
    commander_cost,
    company_fault,
    force_cost,
    platoon_cost,
    platoon_fault,
)
from game.world.force import EDITION, Force, ListedPlatoon

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class ForceDraft:
    """`number` is the platoon in hand, from 1; 0 is the company command team."""

    def __init__(self, listed: ListedForce, rules: RulesData) -> None:
        self.rules, self.number = rules, 1
        self.listed = self._kept = listed
        self.file: Path | None = None
        """The file in which the company was last saved."""
        self._stamp: object = None
        self.past: list[ListedForce] = []
        self.future: list[ListedForce] = []
        self._typing: object = None

    @property
    def force(self) -> Force:
        return self.listed.force

    @property
    def platoon(self) -> ListedPlatoon:
        return self.force.platoons[self.number - 1]

    @property
    def teams(self) -> tuple[str, ...]:
        return self.platoon.teams if self.number else (self.force.commander.team,)

    @property
    def spare(self) -> int:
        return self.listed.budget - force_cost(self.rules, self.force)

    @property
    def unsaved(self) -> bool:
        return self.listed != self._kept

    @property
    def edited_elsewhere(self) -> bool:
        """Whether its file has changed since it was saved here."""
        return self.file is not None and stamp(self.file) not in (self._stamp, None)

    def why_not_fight(self) -> str:
        fault = barred(self.force, self.rules, self.listed.budget)
        return f"It {fault.cause}. {fault.mend}" if fault else ""

    def leader_cost(self, modifier: int) -> int:
        """What such a leader would add to the platoon in hand, over a very poor one."""

        def cost(leader: int) -> int:
            if self.number:
                return platoon_cost(self.rules, replace(self.platoon, leader=leader))
            commander = replace(self.force.commander, leader=leader)
            return commander_cost(self.rules, replace(self.force, commander=commander))

        return cost(modifier) - cost(1)

    def set_budget(self, budget: int) -> None:
        self._become(self.listed._replace(budget=budget))

    def edit_company(self, **changes: Any) -> None:
        typing = tuple(changes) if changes.keys() <= {"name", "description"} else None
        self._become(self.listed._replace(force=replace(self.force, **changes)), typing)

    def edit(self, **changes: Any) -> None:
        """Change the platoon in hand."""
        if not self.number:
            self.edit_company(commander=replace(self.force.commander, **changes))
            return
        platoons = list(self.force.platoons)
        platoons[self.number - 1] = replace(self.platoon, **changes)
        force = replace(self.force, platoons=tuple(platoons))
        self._become(self.listed._replace(force=force), self.number if "name" in changes else None)

    def why_not_add_team(self, kind: str) -> str:
        return _why_not(platoon_fault(self.rules, (*self.teams, kind))) if self.number else ""

    def add_team(self, kind: str) -> None:
        """Add a team to the platoon in hand, or replace the company command team."""
        self.edit(**{"teams": (*self.teams, kind)} if self.number else {"team": kind})

    def why_not_remove_team(self) -> str:
        if not self.number:
            return "A company needs its command team (2.1). Pick another kind to replace it."
        return _why_not(platoon_fault(self.rules, self.teams[1:]))

    def remove_team(self, index: int) -> None:
        self._reorder([place for place in range(len(self.teams)) if place != index])

    def promote(self, index: int) -> None:
        self._reorder(sorted(range(len(self.teams)), key=lambda place: place != index))

    def _reorder(self, places: list[int]) -> None:
        names = tuple(self.platoon.team_names[place] for place in places)
        teams = tuple(self.teams[place] for place in places)
        self.edit(teams=teams, names=names if any(names) else None)

    def why_not_add_platoon(self) -> str:
        return _why_not(company_fault(len(self.force.platoons) + 1))

    def add_platoon(self, kind: str) -> None:
        platoon = ListedPlatoon(self.rules.teams[kind].name, (kind,) * TEAMS_IN_A_PLATOON[0])
        self.edit_company(platoons=(*self.force.platoons, platoon))
        self.number = len(self.force.platoons)

    def why_not_remove_platoon(self) -> str:
        if not self.number:
            return "A company needs its command team (2.1)."
        return _why_not(company_fault(len(self.force.platoons) - 1))

    def remove_platoon(self) -> None:
        platoons = self.force.platoons
        self.edit_company(platoons=platoons[: self.number - 1] + platoons[self.number :])

    def undo(self) -> None:
        self._shift(self.past, self.future)

    def redo(self) -> None:
        self._shift(self.future, self.past)

    def finished(self) -> Force:
        """The force, with a name in place of any that was left blank."""
        platoons = tuple(
            replace(platoon, name=_name(platoon.name) or f"Platoon {number}")
            for number, platoon in enumerate(self.force.platoons, 1)
        )
        return replace(self.force, name=_name(self.force.name) or "My Company", platoons=platoons)

    def usual_file(self) -> Path:
        stem = "-".join(re.findall(r"\w+", self.finished().name.casefold())) or "company"
        if _WINDOWS_DEVICE.fullmatch(stem):
            stem += "-company"
        return home(FOLDERS[FileKind.FORCE], f"{stem}.toml")

    def free_file(self) -> Path:
        usual = self.usual_file()
        names = (usual.with_stem(f"{usual.stem}-{n}") if n > 1 else usual for n in count(1))
        return next(path for path in names if not os.path.lexists(path))

    def save(self, path: Path) -> None:
        write_force(path, self.finished(), self.listed.budget)
        self.file, self._kept, self._stamp = path, self.listed, stamp(path)

    def discard(self) -> None:
        self._kept = self.listed

    def _become(self, listed: ListedForce, typing: object = None) -> None:
        """A run of typing in one place is one undo step. A new cost means the current edition."""
        if listed != self.listed:
            if force_cost(self.rules, listed.force) != force_cost(self.rules, self.force):
                listed = listed._replace(force=replace(listed.force, edition=EDITION))
            if typing is None or typing != self._typing:
                self.past.append(self.listed)
            self.listed, self.future, self._typing = listed, [], typing
            self.number = min(self.number, len(self.force.platoons))

    def _shift(self, source: list[ListedForce], target: list[ListedForce]) -> None:
        if source:
            target.append(self.listed)
            self.listed, self._typing = source.pop(), None
            self.number = min(self.number, len(self.force.platoons))


def _why_not(fault: ForceFault | None) -> str:
    return fault.mend if fault else ""


def _name(typed: str) -> str:
    return " ".join("".join(char for char in typed if printable(char) == char).split())
