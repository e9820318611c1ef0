"""Changing a few keys of a TOML file, and leaving the rest of it as it was typed."""

from collections.abc import MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import AoT, Table

from game.files.problems import as_key
from game.files.toml.text import comments_in
from game.files.toml.writing import toml_document, toml_lines


def with_comments_of(old: str, new: str) -> str:
    """The new text, ending with any comments of the old that lost their places."""
    kept = set(comments_in(new))
    lost = "".join(f"{comment}\n" for comment in comments_in(old) if comment not in kept)
    return f"{new}\n{lost}" if lost else new


def patched(text: str, before: dict[str, Any], after: dict[str, Any]) -> str:
    """`before` is what the text means. Each key that differs in `after` is written afresh."""
    document = tomlkit.parse(text)
    _patch(document, before, after, top=True)
    return tomlkit.dumps(document)


def _patch(
    typed: MutableMapping[str, Any], before: dict[str, Any], after: dict[str, Any], top: bool
) -> None:
    for key in before | after:
        was, now = before.get(key), after.get(key)
        if was == now:
            continue
        spelt = next((each for each in typed if as_key(each) == as_key(key)), key)
        there = typed.get(spelt)
        if now is None:
            typed.pop(spelt, None)
        elif isinstance(there, Table) and isinstance(was, dict) and isinstance(now, dict):
            _patch(there, was, now, top=False)
        elif isinstance(there, AoT) and len(there) == len(was or ()) == len(now):
            for each, its_before, its_after in zip(there, was or (), now, strict=True):
                _patch(each, its_before, its_after, top=False)
        else:
            typed[spelt] = tomlkit.parse((toml_document if top else toml_lines)({key: now}))[key]
