"""`headsdown check`: whether a file can be played, and what is wrong with it."""

import json
from pathlib import Path

import click

from game.cli.options import PATH, legend_option
from game.files.problems import FileError, Problem, printable


def _answer(kind: str, severity: str, problems: list[Problem], facts: dict[str, object]) -> str:
    listed = [{"severity": severity, "message": str(problem)} for problem in problems]
    return json.dumps({"ok": severity != "error", "kind": kind, "problems": listed, **facts})


@click.command(epilog="Example: headsdown check valley.tmx --legend legend.toml")
@click.argument("file", type=PATH)
@legend_option
@click.option(
    "--rules",
    "house_rules",
    type=PATH,
    metavar="FILE",
    help="House rules to check it by, such as those that add its terrains or teams.",
)
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def check(file: Path, legend: Path | None, house_rules: Path | None, as_json: bool) -> None:
    """Check a map, scenario, force or save; or house rules, a legend, a demonstration, a
    campaign or its progress.

    Warnings leave the exit status at 0.
    """
    from game.cli.check_reports import Subject, report_on
    from game.files.catalogue import identify

    kind, file = identify(file)
    try:
        report = report_on(kind, Subject(file, legend, house_rules))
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
    verdict = "can be played" if report.warnings else "is fine"
    click.echo(f"The {kind.noun} {verdict}.")
