"""`headsdown check`: whether a file can be played, and what is wrong with it."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

from game.cli.kinds import kind_of
from game.files.problems import FileError, Problem, printable


class Report(NamedTuple):
    summary: str
    warnings: list[Problem]
    facts: dict[str, object]
    """What `--json` adds for this kind of file."""


def _map(path: Path, legend: Path | None) -> Report:
    from game.files.map_check import mission_warnings
    from game.files.rules_file import standard_rules
    from game.files.tiled.read import read_map

    rules = standard_rules()
    loaded = read_map(path, rules.terrain, legend)
    hex_map = loaded.hex_map
    counts = Counter(cell.terrain for cell in hex_map.cells().values())
    lines = [f"{hex_map.name}: {hex_map.width}×{hex_map.height}, {counts.total()} hexes"]
    lines += [f"  {name:<16}{count:>6}" for name, count in counts.most_common()]
    facts: dict[str, object] = {
        "name": hex_map.name,
        "layout": hex_map.layout,
        "width": hex_map.width,
        "height": hex_map.height,
        "hexes": counts.total(),
        "terrain": dict(sorted(counts.items())),
    }
    warnings = [*loaded.warnings, *mission_warnings(path, hex_map, rules)]
    return Report("\n".join(lines), warnings, facts)


CHECKS: dict[str, Callable[[Path, Path | None], Report]] = {"map": _map}


def _answer(kind: str, severity: str, problems: list[Problem], facts: dict[str, object]) -> str:
    listed = [{"severity": severity, "message": str(problem)} for problem in problems]
    return json.dumps({"ok": severity != "error", "kind": kind, "problems": listed, **facts})


@click.command(epilog="Example: headsdown check valley.tmx --legend legend.toml")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--legend",
    type=click.Path(path_type=Path, readable=False),
    help="Terrain for a tileset that names none.",
)
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def check(file: Path, legend: Path | None, as_json: bool) -> None:
    """Check a map, scenario, force or save. Warnings leave the exit status at 0."""
    kind = kind_of(file)
    try:
        report = CHECKS[kind](file, legend)
    except FileError as error:
        if not as_json:
            raise
        click.echo(_answer(kind, "error", [error.problem], {}))
        raise SystemExit(1) from None
    if as_json:
        click.echo(_answer(kind, "warning", report.warnings, report.facts))
        return
    click.echo(printable(report.summary))
    for warning in report.warnings:
        click.echo(f"Warning: {warning}")
    click.echo(f"The {kind} can be played." if report.warnings else f"The {kind} is fine.")
