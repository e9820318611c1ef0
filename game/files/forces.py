"""A company's file."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.files.disk import write_whole
from game.files.folders import shipped
from game.files.problems import FileError, Problem, as_key, printable
from game.files.rules.read import OLD_EDITIONS, under_edition
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, one_of, read_with_format, shown
from game.files.toml.writing import plain_data, toml_lines
from game.rules.data import RulesData
from game.rules.forces import (
    ForceFault,
    budget_fault,
    commander_cost,
    company_fault,
    fielding_fault,
    force_cost,
    odd_size_fault,
    platoon_cost,
    platoon_fault,
)
from game.world.force import EDITION, Force, ListedCommander, ListedPlatoon
from game.world.nations import Nation

STANDARD_BUDGET = 500
LARGEST_BUDGET = 100_000
BUDGET_STEP = 25
DESCRIPTION_LENGTH = 600

Budget = Annotated[int, Meta(ge=1, le=LARGEST_BUDGET)]
Description = Annotated[str, Meta(max_length=DESCRIPTION_LENGTH)]

_HEADING = """\
# A company for Heads Down. The first team of each platoon is its command team.
# Quality is 3 (green) to 6 (elite); a leader is +1 (very poor) to -2 (excellent).
"""


class _ForceFile(msgspec.Struct, frozen=True):
    name: str
    commander: ListedCommander
    platoons: tuple[ListedPlatoon, ...]
    description: Description = ""
    budget: Budget = STANDARD_BUDGET
    nation: str | None = None
    equipment: Nation | None = None


class ListedForce(NamedTuple):
    force: Force
    budget: int
    """The budget that the force was made for. In a battle, the scenario's budget counts."""


def read_force(path: Path, rules: RulesData, *, whole: bool = True) -> ListedForce:
    """A company of the right shape, which `check_fielding` may yet refuse. Raises FileError.

    One for a scenario with `[[sides]]` needn't be `whole`: it may be as small and odd as it likes.
    """
    version, tables = read_with_format(path)
    return force_of(tables, rules, KeyPath(path), whole=whole, edition=version)


def force_of(
    tables: dict[str, Any], rules: RulesData, place: KeyPath, *, whole: bool, edition: int = EDITION
) -> ListedForce:
    typed = convert(tables, _ForceFile, place)
    description = plain(typed.description)
    force = Force(typed.name, typed.commander, typed.platoons, description, edition)
    if typed.nation is not None:
        check_name(typed.nation, place / "nation")
        _check_not_misspelt(typed, place / "nation")
    force = with_nation(force, typed.nation or "", typed.equipment)
    return ListedForce(checked(force, rules, place, whole=whole), typed.budget)


def _check_not_misspelt(typed: _ForceFile, place: KeyPath) -> None:
    """A slip in a known nation's name would silently cost it its own teams and vehicles."""
    name = as_key(typed.nation or "")
    near = get_close_matches(name, list(Nation), 1, 0.8)
    if near and near != [name] and not typed.equipment:
        mend = f'Write "{near[0]}". For a nation of your own, add its "equipment".'
        raise place.error(f'{shown(typed.nation)} is very like "{near[0]}"', mend)


def with_nation(force: Force, name: str, equipment: Nation | None = None) -> Force:
    """A nation that has names and vehicles of its own uses them, unless it is given another's."""
    known = next((nation for nation in Nation if nation == as_key(name)), None)
    own = known is not None and equipment in (None, known)
    return replace(force, nation=equipment or known, nation_name="" if own else name)


def nation_keys(force: Force) -> dict[str, str]:
    keys = {"nation": force.nation_name, "equipment": force.nation}
    keys = keys if force.nation_name else {"nation": force.nation}
    return {key: str(value) for key, value in keys.items() if value}


def as_shipped_in(version: int, path: Path) -> Path:
    """A shipped force or scenario as it was under that format. Any other path is given back."""
    old = path.parent / OLD_EDITIONS.get(version, "") / path.name
    return old if path.parent.parent == shipped("assets") and old.is_file() else path


def write_force(path: Path, force: Force, budget: int = STANDARD_BUDGET) -> None:
    tables = {"format": force.edition, "name": force.name, "description": force.description}
    tables |= nation_keys(force)
    tables |= {"budget": budget, "commander": plain_data(force.commander)}
    platoons = (f"[[platoons]]\n{toml_lines(plain_data(platoon))}" for platoon in force.platoons)
    write_whole(path, "\n".join([_HEADING + toml_lines(tables), *platoons]).encode())


def checked(force: Force, rules: RulesData, place: KeyPath, *, whole: bool = True) -> Force:
    """The force with its teams spelt as the rules spell them, or a FileError if it breaks 2.1."""
    check_name(force.name, place / "name")
    if force.commander.name:
        check_name(force.commander.name, place / "commander" / "name")
    count = len(force.platoons)
    if fault := company_fault(count) if whole else odd_size_fault("company", count):
        raise (place / "platoons").error(f"the company {fault.cause}", fault.mend)
    team = one_of(force.commander.team, rules.teams, place / "commander" / "team", "kind of team")
    platoons = tuple(
        _checked_platoon(platoon, rules, place / "platoons" / index, whole)
        for index, platoon in enumerate(force.platoons)
    )
    return replace(force, commander=replace(force.commander, team=team), platoons=platoons)


def barred(
    force: Force, rules: RulesData, budget: int, *, cost_alone: bool = False
) -> ForceFault | None:
    """What keeps a force out of a battle. An old edition's force need only have been legal then."""
    find = budget_fault if cost_alone else fielding_fault
    fault, old = find(rules, force, budget), force.edition in OLD_EDITIONS
    if fault and old and not find(under_edition(force.edition, rules), force, budget):
        return None
    return fault


def check_fielding(
    force: Force, rules: RulesData, budget: int, file: Path | str, *, cost_alone: bool = False
) -> None:
    if fault := barred(force, rules, budget, cost_alone=cost_alone):
        raise FileError(file, "", f'"{force.name}" {fault.cause}', fault.mend)


def is_recce(platoon: ListedPlatoon, rules: RulesData) -> bool:
    return rules.teams[platoon.teams[0]].recce


def recce_cost(force: Force, rules: RulesData) -> int:
    """The points spent on teams that can score by leaving (11.6), and on their leaders."""
    spent = sum(platoon_cost(rules, each) for each in force.platoons if is_recce(each, rules))
    return spent + commander_cost(rules, force) * rules.teams[force.commander.team].recce


def force_warnings(
    force: Force, rules: RulesData, budget: int, file: Path | str, *, needs_recce: bool = True
) -> Iterator[Problem]:
    if (fault := fielding_fault(rules, force, budget)) and not barred(force, rules, budget):
        price = f"costs {force_cost(rules, force)} points, and "
        today = fault.cause if fault.cause.startswith("costs") else price + fault.cause
        edition = OLD_EDITIONS[force.edition].replace("-", " ")
        cause = f'"{force.name}" was legal in the {edition}, so it plays. Today it {today}'
        yield Problem(file, "", cause, fault.mend)
    if needs_recce and not any(rules.teams[team].recce for team in kinds_in(force)):
        cause = f'"{force.name}" has no recce, so it can win only by breaking the enemy (11.7)'
        yield Problem(file, "", cause, "Add a recce platoon, unless that is the plan.")


def kinds_in(force: Force) -> Iterator[str]:
    """The kind of each team, the company command team first."""
    yield force.commander.team
    for platoon in force.platoons:
        yield from platoon.teams


def plain(text: str) -> str:
    """Paragraphs as the window can wrap them: only a blank line breaks one."""
    paragraphs = (" ".join(paragraph.split()) for paragraph in text.split("\n\n"))
    return printable("\n".join(filter(None, paragraphs)))


def _checked_platoon(
    platoon: ListedPlatoon, rules: RulesData, place: KeyPath, whole: bool
) -> ListedPlatoon:
    check_name(platoon.name, place / "name")
    if len(names := platoon.names or ()) > len(platoon.teams):
        cause = f"the names are {len(names)}, and the teams are {len(platoon.teams)}"
        raise (place / "names").error(cause, "Give one for each team at most, the leader's first.")
    for index, name in enumerate(names):
        if name:
            check_name(name, place / "names" / index)
    place /= "teams"
    teams = tuple(
        one_of(team, rules.teams, place / index, "kind of team")
        for index, team in enumerate(platoon.teams)
    )
    if fault := platoon_fault(rules, teams) if whole else odd_size_fault("platoon", len(teams)):
        raise place.error(f"the platoon {fault.cause}", fault.mend)
    return replace(platoon, teams=teams)
