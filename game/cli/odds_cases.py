"""The cases of `headsdown odds` as people type them, and its answers as JSON."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

import msgspec
from msgspec import inspect

from game.files.problems import as_key, printable, suggest
from game.rules.data import RulesData
from game.rules.odds.case import KEYS, CaseError, CaseKind, OddsCase, answer, validate
from game.rules.odds.oddsmaker import Odds

LONGEST_LINE = 10_000

KEY_HELP = {
    "quality": "The target's Q",
    "points": "Its suppression points as the dice are thrown",
    "state": "Its state",
    "terrain": "Its hex",
    "target_leader": "Its leader modifier",
    "cut_off": "It is cut off",
    "can_surrender": "It can surrender; true unless you say so",
    "crossfire": "A friend of the firer covers it from another side (not melee)",
    "doubled": "It moved At the Double (not melee or area)",
    "leader": "The firer's leader modifier (not melee)",
    "high_ground": "The firer is on a higher level (not melee)",
    "firer_state": "The firer's state (not melee)",
    "long_range": "The shot is beyond half range (not melee)",
    "column": "The weapon's base column (he, required)",
    "protection": "The target's protection (he)",
    "rat": "The firer's RAT (suppress, counter, area)",
    "defence": "The target's DEF (not he)",
    "armour": "The target's class (suppress, counter, area)",
    "trait": "The weapon's trait (suppress, counter, area)",
    "heavy_fire": "A machine gun uses heavy fire (suppress, area)",
    "dodge": "The target dodges (suppress)",
    "cq": "The attacker's CQ (melee)",
}

_WHOLE = re.compile(r" *[+-]?[0-9]{1,9} *")
_FIELDS = {field.name: field for field in msgspec.structs.fields(OddsCase)}


def allowed(key: str) -> str:
    """The values that a key takes, in words."""
    info = inspect.type_info(_FIELDS[key].type)
    info = info.types[0] if isinstance(info, inspect.UnionType) else info
    match info.type if isinstance(info, inspect.Metadata) else info:
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case inspect.EnumType(cls=names):
            return f"one of {', '.join(each.value for each in names)}"
        case inspect.BoolType():
            return "true or false"
        case _:
            return "a terrain's name"


def _tidied(written: object) -> object:
    """A case that came through a spreadsheet may have 5.0 or "5" for 5."""
    if isinstance(written, str):
        return int(written) if _WHOLE.fullmatch(written) else as_key(written)
    return int(written) if isinstance(written, float) and written.is_integer() else written


def _read_value(key: str, written: object) -> Any:
    value = _tidied(written)
    if key == "trait" and value == "none":
        return None
    try:
        return msgspec.convert(value, _FIELDS[key].type)
    except (msgspec.ValidationError, UnicodeError):
        raise CaseError(key, f"{json.dumps(written)[:40]} isn't {allowed(key)}.") from None


def read_case(rules: RulesData, written: Mapping[str, object]) -> OddsCase:
    """Read a case whose keys and names may be in any letter case. Raises CaseError."""
    values = {}
    for name, value in written.items():
        if (key := as_key(name)) not in _FIELDS:
            raise CaseError(printable(name[:40]), f"there is no such key. {suggest(name, _FIELDS)}")
        values[key] = _read_value(key, value)
    if "kind" not in values:
        raise CaseError("kind", f"it is missing. Give {allowed('kind')}.")
    case = OddsCase(**values)
    for key, value in values.items():
        # A script may send every key, so a needless one is refused only if it has a value.
        if key not in ("kind", *KEYS[case.kind]) and value != _FIELDS[key].default:
            kinds = ", ".join(kind for kind in CaseKind if key in KEYS[kind])
            raise CaseError(key, f"it has no bearing on {case.kind}, only on {kinds}.")
    validate(rules, case)
    return case


def as_json(case: OddsCase, odds: Odds) -> dict[str, object]:
    def fractions(chances: Mapping[Any, object]) -> dict[str, str]:
        return dict(sorted((str(key), str(chance)) for key, chance in chances.items()))

    if case.kind is CaseKind.HE:
        return {"outcomes": fractions(odds.outcomes), "fire": str(odds.fire)}
    return {"outcomes": fractions(odds.outcomes), "checks": fractions(odds.checks)}


def answer_line(rules: RulesData, number: int, line: str) -> dict[str, object]:
    """The answer to a line of a batch, or the error that takes its place."""
    if len(line) > LONGEST_LINE:
        cause = f"it is longer than the limit of {LONGEST_LINE} characters."
        return {"error": f"line {number}: {cause}"}
    try:
        written = json.loads(line)
    except (ValueError, RecursionError):
        written = None
    if not isinstance(written, dict):
        example = '{"kind": "he", "column": 4}'
        return {"error": f"line {number}: it isn't a JSON object. Write one like {example}."}
    try:
        case = read_case(rules, written)
    except CaseError as error:
        return {"error": f"line {number}, {error}"}
    return as_json(case, answer(rules, case).odds)


def lines_of(stream: BinaryIO) -> Iterator[str]:
    """Each line as it arrives, in UTF-8 or UTF-16. A long one is cut just past `LONGEST_LINE`."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), "replace")
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
        yield line.rstrip("\n").replace("\ufeff", " ")
