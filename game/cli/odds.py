"""`headsdown odds`: the exact odds of one attack, or of a batch of them."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from game.cli.odds_cases import (
    KEY_HELP,
    LONGEST_LINE,
    allowed,
    answer_line,
    as_json,
    lines_of,
    read_case,
)
from game.cli.options import rules_option
from game.rules.data import RulesData
from game.rules.odds.case import CaseError, CaseKind, OddsCase, answer

_EXAMPLES = """\b
Examples:
  headsdown odds he --column 7 --terrain woods --points 1
  headsdown odds suppress --rat 5 --trait machine_gun --heavy-fire --json
  headsdown odds --batch < cases.jsonl"""


def _flag(key: str) -> str:
    return "--" + key.replace("_", "-")


def _case_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add a flag for each key of a case. The values are checked in the same way as a batch's."""
    defaults = OddsCase(CaseKind.HE)
    for key, meaning in reversed(KEY_HELP.items()):
        default = getattr(defaults, key)
        if isinstance(default, bool):
            option = click.option(
                _flag(key), type=bool, is_flag=False, flag_value=True, default=None,
                metavar="[BOOL]", help=f"{meaning}.",
            )  # fmt: skip
        else:
            usual = "" if default is None else f"  [default: {default}]"
            numeric = isinstance(default, int) or key == "column"
            option = click.option(
                _flag(key), type=int if numeric else str, metavar="N" if numeric else "NAME",
                help=f"{meaning}: {allowed(key)}.{usual}",
            )  # fmt: skip
        command = option(command)
    return command


@click.command(epilog=_EXAMPLES)
@click.argument(
    "kind",
    type=click.Choice([kind.value for kind in CaseKind], case_sensitive=False),
    required=False,
)
@_case_options
@click.option("--no-can-surrender", is_flag=True, help="The same as --can-surrender false.")
@click.option("--batch", is_flag=True, help="Answer one JSON case a line from standard input.")
@rules_option
@click.option("--json", "want_json", is_flag=True, help="Answer in JSON, with exact fractions.")
def odds(
    batch: bool, house_rules: Path | None, want_json: bool, no_can_surrender: bool, **flags: Any
) -> None:
    """Work out the exact odds of an attack.

    The attack is fire for effect (he), suppressive fire (suppress), counter-fire at a moving
    team (counter), a melee, or area fire at the target's hex (area).
    It is taken to be legal. Neighbours' rolls, and leaving a burning
    hex, are outside these odds.
    """
    from game.files.rules.read import load_rules

    given = {key: value for key, value in flags.items() if value is not None}
    if no_can_surrender:
        given["can_surrender"] = False
    if batch and given:
        raise click.UsageError("--batch takes its cases from standard input, not from flags.")
    if not batch and "kind" not in given:
        raise click.UsageError(f"Name the attack ({', '.join(CaseKind)}), or use --batch.")
    rules = load_rules(house_rules)
    if batch:
        _answer_batch(rules)
    else:
        _answer_one(rules, given, want_json)


def _answer_one(rules: RulesData, given: dict[str, object], want_json: bool) -> None:
    try:
        case = read_case(rules, given)
    except CaseError as error:
        raise click.UsageError(f"{_flag(error.key)}: {error.cause}") from None
    found = answer(rules, case)
    if want_json:
        click.echo(json.dumps(as_json(case, found.odds)))
    else:
        from game.cli.odds_table import show

        show(case, found)


def _answer_batch(rules: RulesData) -> None:
    failed = False
    for number, line in enumerate(lines_of(sys.stdin.buffer), 1):
        if line.strip() or len(line) > LONGEST_LINE:
            reply = answer_line(rules, number, line)
            failed |= "error" in reply
            click.echo(json.dumps(reply))
    if failed:
        sys.exit(1)
