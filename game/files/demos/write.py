"""From a `Demo` to a file that stands alone, laid out as a person would type it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.files.demos.demo import Demo
from game.files.demos.read import FILE_BYTES, demo_of, outline_of
from game.files.demos.sketch import sketch_of
from game.files.disk import write_whole
from game.files.problems import FileError
from game.files.rules.read import changes, standard_rules
from game.files.toml.typed import FORMAT

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def write_demo(path: Path, demo: Demo) -> None:
    """The map goes in as a sketch, and the rules as far as they differ from the standard ones.

    Raises FileError, writing nothing, if the file couldn't be read back.
    """
    data = demo_text(demo).encode(errors="replace")
    if len(data) > FILE_BYTES:
        raise FileError(path, "", "the demonstration is too large to save", "Shorten it.")
    try:
        demo_of(outline_of(data.decode(), path), path)
    except FileError as error:
        _, place, cause, mend = error.problem
        keys = place.partition("(")[2].removesuffix(")") or place
        raise FileError(path, keys, f"it can't be saved, as {cause}", mend) from None
    write_whole(path, data)


def demo_text(demo: Demo) -> str:
    entry = _plain(sketch_of(demo.battlefield.board.map))
    sketch = entry.pop("sketch")
    head = {"format": FORMAT, "title": demo.title, "summary": demo.summary, "shows": demo.shows}
    parts = [_lines(head), f'[map]\n{_lines(entry)}sketch = """\n{sketch}"""\n']
    changed = _plain(changes(standard_rules(), demo.battlefield.rules))
    parts += [f"[rules.{name}]\n{_lines(table)}" for name, table in changed.items()]
    parts += _table("position", _plain(demo.position))
    for step in map(_plain, demo.steps):
        nested = {key: step.pop(key) for key in ("position", "expect") if key in step}
        parts.append(f"[[steps]]\n{_lines(step)}")
        for key, table in nested.items():
            parts += _table(f"steps.{key}", table)
    return "\n".join(parts)


def _plain(value: object) -> Any:
    """Tables, lists and plain values only, with no key that holds nothing."""
    return json.loads(
        msgspec.json.encode(value),
        object_hook=lambda table: {key: part for key, part in table.items() if part is not None},
    )


def _table(name: str, table: dict[str, Any]) -> Iterator[str]:
    teams = table.pop("teams", None)
    if table or not teams:
        yield f"[{name}]\n{_lines(table)}"
    if teams:
        yield f"[{name}.teams]\n{_lines(teams)}"


def _lines(table: dict[str, Any]) -> str:
    return "".join(f"{_key(key)} = {_value(value, True)}\n" for key, value in table.items())


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: object, may_break: bool = False) -> str:
    """tomli-w would give every number of every hex a line of its own."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(part)}" for key, part in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        if may_break and len(value) > 1 and isinstance(value[0], dict):
            return "[\n" + "".join(f"  {_value(part)},\n" for part in value) + "]"
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
