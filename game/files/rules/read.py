"""The rules data, with any house rules laid over it."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.files.catalogue import find
from game.files.folders import shipped
from game.files.kinds import FileKind
from game.files.maps.images import read_image
from game.files.paths import beside
from game.files.problems import FileError, as_key, suggest
from game.files.rules.validate import COLUMNS, ROLLS, check_rules
from game.files.toml.typed import (
    FORMAT,
    KeyPath,
    convert,
    joined,
    one_of,
    put_once,
    read_tables,
    shown,
    tidy,
)
from game.rules.data import RulesData

OLD_EDITIONS = {1: "first-edition", 2: "second-edition"}
"""Each old edition's name, which its house-rules file and its folder of companies both have."""

_FIRE_TABLE = "fire_table"
_Row = str | list[str] | dict[int, str]
_NAMED = {"terrain": "terrain", "weapons": "weapon", "teams": "kind of team"}


@cache
def standard_rules() -> RulesData:
    path = shipped("assets", "rules.toml")
    return convert({"format": FORMAT, **read_tables(path)}, RulesData, path)


@cache
def edition_rules(edition: int) -> RulesData:
    if edition not in OLD_EDITIONS:
        return standard_rules()
    return load_rules(shipped("assets", "house-rules", f"{OLD_EDITIONS[edition]}.toml"))


def under_edition(edition: int, rules: RulesData) -> RulesData:
    """An edition's rules, with the changes that `rules` makes to the standard ones laid over."""
    old, house_rules = edition_rules(edition), changes(standard_rules(), rules)
    return msgspec.convert(_merged(msgspec.to_builtins(old), house_rules), RulesData)


def changes(old: RulesData, new: RulesData) -> dict[str, Any]:
    """The tables and values of `new` that differ from those of `old`."""

    def differing(was: dict[Any, Any], now: dict[Any, Any]) -> dict[Any, Any]:
        return {
            key: differing(was[key], value) if isinstance(was.get(key), dict) else value
            for key, value in now.items()
            if was.get(key) != value
        }

    return differing(msgspec.to_builtins(old), msgspec.to_builtins(new))


def load_rules(path: Path | None, base: RulesData | None = None) -> RulesData:
    """Lay house rules (a path or a name) over `base`, or the standard rules. Raises FileError."""
    base = base or standard_rules()
    if path is None:
        return base
    path = find(FileKind.RULES, path)
    return overridden(base, read_tables(path), KeyPath(path))


def own_rules(base: RulesData, given: str | Mapping[str, Any] | None, place: KeyPath) -> RulesData:
    """Apply a file's `rules` key: house rules by name, or changes, perhaps over a named `file`."""
    tables = {"file": given} if isinstance(given, str) else dict(given or {})
    for key in [key for key in tables if as_key(key) == "file"]:
        here = place if isinstance(given, str) else place / key
        path = find(FileKind.RULES, convert(tables.pop(key), str, here), here)
        base = load_rules(path, base)
    return overridden(base, tables, place) if tables else base


def overridden(base: RulesData, tables: Mapping[str, Any], place: KeyPath) -> RulesData:
    """Tables are merged key by key; any other value takes the place of the old one."""
    sections: dict[str, Any] = {}
    for key, value in joined(tables).items():
        name = one_of(key, RulesData.__struct_fields__, place / key, "part of the rules")
        put_once(sections, name, value, place / key)
    table = _fire_table(base.fire_table, sections.pop(_FIRE_TABLE, {}), place / _FIRE_TABLE)
    typed = tidy(sections, RulesData, place, partial=True)
    old = msgspec.to_builtins(base)
    for section in _NAMED:
        typed[section] = _keyed(typed.get(section, {}), old[section], section, place / section)
    _spell_cover(typed, old, place)
    for key, team in typed["teams"].items():
        if team.get("picture"):
            team["picture"] = _picture(team["picture"], place / "teams" / key / "picture")
    rules = _merged(old, typed) | {_FIRE_TABLE: table}
    for key, team in typed["teams"].items():
        if "weapons" in team:
            rules["teams"][key]["weapons"] = [as_key(weapon) for weapon in team["weapons"]]
    result = convert(rules, RulesData, place)
    check_rules(result, place)
    return result


def _spell_cover(typed: dict[str, Any], old: Mapping[str, Any], place: KeyPath) -> None:
    """A cover class is added under `[shifts.cover]`, so a misspelt one mustn't pass for new."""
    known, shifts = old["shifts"]["cover"], dict[str, int]()
    used = {as_key(terrain["cover"]) for terrain in typed["terrain"].values() if "cover" in terrain}
    for name, shift in typed.get("shifts", {}).get("cover", {}).items():
        here, key = place / "shifts" / "cover" / name, as_key(name)
        if key not in known and key not in used:
            mend = f"{suggest(key, known)} To add a class, give it to a terrain too."
            raise here.error(f"{shown(name)} is no cover class", mend)
        put_once(shifts, key, shift, here)
    if shifts:
        typed["shifts"]["cover"] = shifts
    for key, terrain in typed["terrain"].items():
        if "cover" in terrain:
            here = place / "terrain" / key / "cover"
            terrain["cover"] = one_of(terrain["cover"], known | shifts, here, "cover class")


def _picture(reference: str, place: KeyPath) -> str:
    """Check a team's picture and give its full path, which a save then keeps."""
    path = beside(Path(place.file), reference)
    try:
        read_image(path)
    except FileError as error:
        cause = f"{shown(reference)}: {error.problem.cause}"
        raise place.error(cause, error.problem.mend) from None
    return str(path.resolve())


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new


def _keyed(
    entries: dict[str, Any], known: Mapping[str, Any], section: str, place: KeyPath
) -> dict[str, Any]:
    """Entries under the game's spelling of their names. A misspelt one mustn't pass for new."""
    keyed: dict[str, Any] = {}
    for name, entry in entries.items():
        key = as_key(name)
        whole = {"cover", "going"} if section == "terrain" else {"name"}
        new_in_part = key not in known and not whole <= entry.keys()
        if new_in_part and (near := get_close_matches(key[:80], known, 1, 0.8)):
            needs = " and ".join(f'"{field}"' for field in sorted(whole))
            mend = f'Did you mean "{near[0]}"? To add a new one, give its {needs}.'
            raise (place / name).error(f"{shown(name)} is no {_NAMED[section]}", mend)
        put_once(keyed, key, entry, place / name)
    return keyed


def _fire_table(
    old: Mapping[int, tuple[str, ...]], typed: object, place: KeyPath
) -> dict[int, list[str]]:
    """A row is a list of cells, or one text of them, or a table of the columns that change."""
    table = {roll: list(row) for roll, row in old.items()}
    for roll, row in tidy(typed, dict[int, _Row], place).items():
        here = place / str(roll)
        if roll not in ROLLS:
            raise here.error(f"two dice can't roll {roll}", "The rows are 2 to 12.")
        if isinstance(row, dict):
            for column, cell in row.items():
                if not 1 <= column <= len(table[roll]):
                    mend = f"Use 1 to {len(table[roll])}, or give whole rows of up to {COLUMNS}."
                    raise (here / str(column)).error(f"there is no column {column}", mend)
                table[roll][column - 1] = _spelt(cell)
        else:
            cells = re.findall(r"[^\s,|]+", row) if isinstance(row, str) else row
            table[roll] = [_spelt(cell) for cell in cells]
    return table


def _spelt(cell: str) -> str:
    cell = re.sub("[−–—]", "-", "".join(cell.split())).upper()
    return "-" if cell in ("", "0") else cell
