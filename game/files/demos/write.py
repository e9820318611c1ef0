"""From a `Demo` to a file that stands alone, laid out as a person would type it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.files.demos.demo import Demo
from game.files.demos.read import FILE_BYTES, demo_of, outline_of
from game.files.demos.sketch import sketch_of
from game.files.disk import write_whole
from game.files.problems import FileError
from game.files.rules.read import changes, standard_rules
from game.files.toml.typed import FORMAT
from game.files.toml.writing import plain_data, toml_document, toml_lines


def write_demo(path: Path, demo: Demo) -> None:
    """Write a demonstration, with its map as a sketch and only the rules that aren't standard.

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
    head = {"format": FORMAT, "title": demo.title, "summary": demo.summary, "shows": demo.shows}
    rules = changes(standard_rules(), demo.battlefield.rules)
    ground = {"map": sketch_of(demo.battlefield.board.map)} | ({"rules": rules} if rules else {})
    parts = [toml_document(plain_data(head | ground))]
    parts += _table("position", plain_data(demo.position))
    for step in map(plain_data, demo.steps):
        nested = {key: step.pop(key) for key in ("position", "expect") if key in step}
        parts.append(f"[[steps]]\n{toml_lines(step)}")
        for key, table in nested.items():
            parts += _table(f"steps.{key}", table)
    return "\n".join(parts)


def _table(name: str, table: dict[str, Any]) -> Iterator[str]:
    teams = table.pop("teams", None)
    if table or not teams:
        yield f"[{name}]\n{toml_lines(table)}"
    if teams:
        yield f"[{name}.teams]\n{toml_lines(teams)}"
