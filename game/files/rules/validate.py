"""What rules data must satisfy beyond its types, so that a battle can be played by it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from pathlib import Path

from game.board.terrain import Cover, Going, Mobility
from game.files.maps.legend import DECORATION, ROAD
from game.files.problems import printable, suggest
from game.files.toml.typed import KeyPath, shown
from game.rules.data import RulesData, fire_result
from game.world.kinds import QUALITY_NAMES, Protection

ROLLS = range(2, 13)
COLUMNS = 30
ENTRIES = 100
"""The most terrains, the most weapons and the most kinds of team."""
WEAPONS_IN_A_TEAM = 4
NAME_LENGTH = 40

_KEY = re.compile(rf"\w{{1,{NAME_LENGTH}}}")
_LEADERS = (1, 0, -1, -2)
_CELLS = ["-", "S", "S-2", "S-1", "S+1", "S+2", "E", "E*", "1", "2", "2*", "3", "3*"]


def check_rules(rules: RulesData, path: Path | str | KeyPath) -> None:
    """Raises FileError at the first fault."""
    place = path if isinstance(path, KeyPath) else KeyPath(path)
    _check_fire_table(rules, place / "fire_table")
    if rules.name:
        check_name(rules.name, place / "name")
    covers = dict.fromkeys([*Cover, *rules.shifts.cover])
    _check_keys(rules.shifts.cover, covers, place / "shifts" / "cover")
    _check_entries(covers, place / "shifts" / "cover")
    _check_keys(rules.shifts.protection, Protection, place / "shifts" / "protection")
    _check_keys(rules.movement.steps, Mobility, place / "movement" / "steps")
    _check_keys(rules.costs.quality, QUALITY_NAMES, place / "costs" / "quality")
    for table in ("leader", "leader_percent", "commander_percent"):
        _check_keys(getattr(rules.costs, table), _LEADERS, place / "costs" / table)
    for section in ("terrain", "weapons", "teams"):
        _check_entries(getattr(rules, section), place / section)
    _check_terrain(rules, place / "terrain")
    _check_weapons(rules, place / "weapons")
    _check_teams(rules, place / "teams")


def check_name(name: str, place: KeyPath, length: int = NAME_LENGTH) -> None:
    """A name must fit on one line of a panel."""
    if not name.strip():
        raise place.error("the name is blank", "Give it one.")
    if len(name) > length:
        raise place.error(f"the name has {len(name)} characters", f"Give it at most {length}.")
    if "\n" in name or printable(name) != name:
        raise place.error("the name holds a line break or control character", "Take that out.")


def _check_fire_table(rules: RulesData, place: KeyPath) -> None:
    _check_keys(rules.fire_table, ROLLS, place)
    usual = Counter(map(len, rules.fire_table.values())).most_common(1)[0][0]
    for roll, row in rules.fire_table.items():
        here = place / str(roll)
        if len(row) != usual:
            cause = f"this row has {len(row)} cells, and most have {usual}"
            raise here.error(cause, "Give every row from 2 to 12 the same number.")
        if not 1 <= len(row) <= COLUMNS:
            raise here.error(f"the table has {len(row)} columns", f"Give it 1 to {COLUMNS}.")
        for column, cell in enumerate(row, 1):
            try:
                fire_result(cell)
            except ValueError:
                near = get_close_matches(cell[:20], _CELLS, 1, 0.4)
                mend = f'Did you mean "{near[0]}"? ' if near else ""
                mend += "A cell is -, S, S-1, S+1, a number or E, perhaps with * after it (6.2)."
                raise here.error(f"{shown(cell)} in column {column} is no result", mend) from None


def _check_keys(table: Collection[object], keys: Iterable[object], place: KeyPath) -> None:
    wanted = list(keys)
    mend = f"The keys are {', '.join(map(str, wanted))}."
    for key in table:
        if key not in wanted:
            raise (place / str(key)).error(f"{shown(key)} is no key here", mend)
    for key in wanted:
        if key not in table:
            raise place.error(f"{shown(key)} is missing", mend)


def _check_entries(keys: Collection[str], place: KeyPath) -> None:
    if len(keys) > ENTRIES:
        raise place.error(f"there are {len(keys)} in all", f"Keep to the limit of {ENTRIES}.")
    for key in keys:
        if not _KEY.fullmatch(key):
            mend = f"Use 1 to {NAME_LENGTH} letters, digits and underscores."
            raise (place / key).error(f"{shown(key)} can't be a key", mend)


def _check_terrain(rules: RulesData, place: KeyPath) -> None:
    for word in (ROAD, DECORATION):
        if word in rules.terrain:
            raise (place / word).error(f'on a map, "{word}" is not a terrain', "Pick another name.")
    for needed in ("open", "entrenchment"):
        if needed not in rules.terrain:
            raise place.error(f'"{needed}" is missing', "The rules need it: put it back.")
    for key, terrain in rules.terrain.items():
        if terrain.cover not in rules.shifts.cover:
            mend = suggest(terrain.cover, rules.shifts.cover)
            raise (place / key / "cover").error(f"{shown(terrain.cover)} is no cover class", mend)
    if rules.terrain["open"].going is Going.IMPASSABLE:
        raise (place / "open" / "going").error("open ground is impassable", 'Make it "open".')


def _check_weapons(rules: RulesData, place: KeyPath) -> None:
    for key, weapon in rules.weapons.items():
        check_name(weapon.name, place / key / "name")
        least, greatest = weapon.range
        if least > greatest:
            mend = f"Put the shorter first: [{greatest}, {least}]."
            raise (place / key / "range").error("the range runs backwards", mend)


def _check_teams(rules: RulesData, place: KeyPath) -> None:
    for key, team in rules.teams.items():
        check_name(team.name, place / key / "name")
        if team.silhouette and not _KEY.fullmatch(team.silhouette):
            mend = 'Name a kind of team, such as "riflemen".'
            raise (place / key / "silhouette").error("this is no silhouette", mend)
        here = place / key / "weapons"
        if len(team.weapons) > WEAPONS_IN_A_TEAM or len(set(team.weapons)) < len(team.weapons):
            mend = f"List up to {WEAPONS_IN_A_TEAM}, each once."
            raise here.error("the team has too many weapons", mend)
        for index, weapon in enumerate(team.weapons):
            if weapon not in rules.weapons:
                mend = suggest(weapon, rules.weapons)
                raise (here / index).error(f"{shown(weapon)} is no weapon", mend)
        if team.moves is Mobility.FOOT and (team.carrier or team.takes_riders):
            mend = 'Change "moves", or take out "carrier" and "takes_riders".'
            raise (place / key).error("a team on foot can't carry another (4.6)", mend)


def tidy_name(typed: str) -> str:
    return printable(" ".join(typed.split()))[:NAME_LENGTH].strip()
