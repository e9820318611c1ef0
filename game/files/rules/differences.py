"""House rules, as what differs from the standard ones: by name, and as a file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.battle.text.formatting import capitalised
from game.files.disk import write_whole
from game.files.rules.read import changes, edition_rules, standard_rules
from game.files.toml.typed import FORMAT
from game.files.toml.writing import plain_data, toml_lines
from game.referee.match import Match
from game.rules.data import RulesData

_FEW = 3
_NAMED_ENTRIES = ("teams", "weapons", "terrain")


def changed_keys(old: RulesData, new: RulesData) -> list[str]:
    """The dotted key of each changed value. A new table counts as one."""
    return [key for key, _, _ in changed_values(old, new)]


def changed_values(old: RulesData, new: RulesData) -> list[tuple[str, Any, Any]]:
    """Each such key, with its old value, or None, and its new one."""
    found = _dotted(msgspec.to_builtins(old), changes(old, new))
    return [change for change in found if change[0] not in ("name", "format")]


def _dotted(old: dict[Any, Any], changed: dict[Any, Any]) -> Iterator[tuple[str, Any, Any]]:
    for key, value in changed.items():
        if isinstance(old.get(key), dict):
            for inner, was, now in _dotted(old[key], value):
                yield f"{key}.{inner}", was, now
        else:
            yield str(key), old.get(key), value


def house_rules_of(match: Match) -> list[str]:
    edition = edition_rules(match.edition)
    return house_rules_in(match.journal.battle.tabletop.rules, edition, match.scenario_settings)


def house_rules_in(rules: RulesData, edition: RulesData, settings: tuple[str, ...]) -> list[str]:
    """The keys in which `rules` differ from `edition`, apart from a scenario's own `settings`."""
    changed = changed_keys(edition, rules)
    return [key for key in changed if ".".join(key.split(".")[:2]) not in settings]


def in_words(key: str) -> str:
    """A dotted key as a player reads it: "mission: ambush last turn"."""
    part, *rest = key.replace("_", " ").split(".")
    if part in _NAMED_ENTRIES and rest:
        part, *rest = rest
    return f"{part}: {' '.join(rest)}" if rest else part


def in_brief(keys: list[str]) -> str:
    """List a few keys in words or, if there are more, count them by part of the rules."""
    parts: dict[str, list[str]] = {}
    for key in keys:
        parts.setdefault(key if len(keys) <= _FEW else key.partition(".")[0], []).append(key)
    named = (
        in_words(its[0]) if len(its) == 1 else f"{in_words(part)} ({len(its)} changes)"
        for part, its in parts.items()
    )
    return capitalised("; ".join(named) or "None")


def write_house_rules(path: Path, rules: RulesData) -> None:
    """Raises FileError."""
    changed = plain_data(changes(standard_rules(), rules))
    head = {"format": FORMAT} | {key: changed.pop(key) for key in ("name",) if key in changed}
    changed.pop("format", None)
    tables = (f"[{name}]\n{toml_lines(table)}" for name, table in changed.items())
    write_whole(path, "\n".join([toml_lines(head), *tables]).encode())
