"""From a demonstration's file to a `Demo`."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.battle.position import Position, Written
from game.board.hex_map import HexMap
from game.board.picture import Picture
from game.files.catalogue import find
from game.files.demos.demo import MOST_STEPS, Demo, DemoStep
from game.files.demos.sketch import MapEntry, idle_map_keys, read_sketch
from game.files.demos.validate import position_fault, step_fault
from game.files.disk import MEGABYTE, read_text
from game.files.kinds import FileKind
from game.files.missions.schema import Reference
from game.files.problems import as_key
from game.files.rules.read import edition_rules, load_rules, own_rules
from game.files.toml.text import parse
from game.files.toml.typed import KeyPath, convert, idle_key_warnings, split_format, tidy
from game.rules.battlefield import Battlefield
from game.rules.data import RulesData

FILE_BYTES = MEGABYTE
"""The limit is higher than for other typed files, since a sketch may be of the largest map."""

_Table = dict[str, Any]


class Outline(Written, frozen=True):
    """A file's top level. The parts that depend on the rules are read after them."""

    title: Annotated[str, Meta(min_length=1, max_length=80)]
    map: Reference | MapEntry
    position: _Table
    steps: Annotated[tuple[_Table, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    format: Annotated[int, Meta(ge=1)] = 1
    summary: Annotated[str, Meta(max_length=400)] = ""
    shows: Annotated[tuple[Annotated[str, Meta(max_length=8)], ...], Meta(max_length=20)] = ()
    rules: Reference | _Table | None = None
    legend: Reference | None = None


def read_outline(path: Path) -> Outline:
    return outline_of(read_text(path, FILE_BYTES), path)


def outline_of(text: str, path: Path) -> Outline:
    version, tables = split_format(parse(text, path), path)
    return convert(tables | {"format": version}, Outline, path)


def read_demo(path: Path, house_rules: Path | None = None) -> Demo:
    """Read a demonstration, with any house rules laid over its own rules. Raises FileError."""
    return demo_of(read_outline(path), path, house_rules)


def demo_of(outline: Outline, path: Path, house_rules: Path | None = None) -> Demo:
    place, rules = KeyPath(path), edition_rules(outline.format)
    rules = load_rules(house_rules, own_rules(rules, outline.rules, place / "rules"))
    hex_map, picture = _map(path, outline, rules)
    battlefield = Battlefield(rules, hex_map)
    position = _position(battlefield, outline.position, place / "position")
    steps = _steps(battlefield, position, outline.steps, place / "steps")
    return Demo(
        outline.title, battlefield, position, steps, outline.summary, outline.shows, path, picture,
        house_rules,
    )  # fmt: skip


def _map(path: Path, outline: Outline, rules: RulesData) -> tuple[HexMap, Picture | None]:
    entry = MapEntry(outline.map) if isinstance(outline.map, str) else outline.map
    idle_key_warnings(idle_map_keys(KeyPath(path), entry, outline.legend), outline.format)
    if not entry.file:
        return read_sketch(KeyPath(path) / "map", entry, rules.terrain), None
    if entry != MapEntry(entry.file, entry.legend):
        mend = 'Beside "file" goes only "legend"; the other keys are for a sketch.'
        raise (KeyPath(path) / "map").error("the map is both a file and a sketch", mend)
    from game.files.maps.tiled.read import read_map

    place, named = KeyPath(path) / "map", entry.legend or outline.legend
    legend = find(FileKind.LEGEND, named, place / "legend") if named else None
    loaded = read_map(find(FileKind.MAP, entry.file, place), rules.terrain, legend)
    return loaded.hex_map, loaded.picture


def _position(battlefield: Battlefield, tables: object, place: KeyPath) -> Position:
    position = convert(tables, Position, place)
    teams = {team: replace(laid, kind=as_key(laid.kind)) for team, laid in position.teams.items()}
    position = replace(position, teams=teams)
    if fault := position_fault(battlefield, position):
        raise fault.at(place)
    return position


def _steps(
    battlefield: Battlefield, position: Position, written: tuple[_Table, ...], place: KeyPath
) -> tuple[DemoStep, ...]:
    """Read the steps. `again` gives changes to the last position that was written out in full."""
    steps, in_full = [], position
    for index, table in enumerate(written):
        here = place / index
        cuts = {key: table[key] for key in table if as_key(key) in ("position", "again")}
        if len(cuts) > 1:
            raise here.error("this step cuts twice", 'Keep one of "position" and "again".')
        step = _step({key: table[key] for key in table if key not in cuts}, here)
        for key, cut in cuts.items():
            if as_key(key) == "position":
                position = in_full = _position(battlefield, cut, here / key)
            else:
                changes = tidy(cut, Position, here / key, partial=True)
                changed = _merged(msgspec.to_builtins(in_full), changes)
                position = _position(battlefield, changed, here / key)
            step = replace(step, position=position)
        if fault := step_fault(battlefield, position, step):
            raise fault.at(here)
        steps.append(step)
    return tuple(steps)


def _step(table: _Table, place: KeyPath) -> DemoStep:
    tidied = tidy(table, DemoStep, place)
    for holder in (*tidied.get("orders", ()), tidied.get("expect", {})):
        holder |= {key: as_key(holder[key]) for key in ("weapon", "refused") if key in holder}
    return convert(tidied, DemoStep, place)


def _merged(old: Any, new: Any) -> Any:
    """Tables are merged key by key, and so is each of the two sides."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list | tuple) and old and isinstance(old[0], dict):
        return [_merged(*pair) for pair in zip(old, new, strict=True)]
    return new
