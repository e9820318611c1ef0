"""Telling what kind of file a command was given."""

from collections.abc import Callable
from pathlib import Path

SIGNS: dict[str, Callable[[Path], bool]] = {}
"""How to know each kind but a map. A sign never raises: the kind's reader says what is wrong."""


def kind_of(path: Path) -> str:
    return next((kind for kind, shows in SIGNS.items() if shows(path)), "map")
