"""TOML as people type it: forgiving the slips that can mean only one thing, and finding lines."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomli

from game.files.problems import FileError, as_key

Keys = tuple[str | int, ...]
"""The way to a value: keys of tables, and positions in lists from 0."""

DOTS_IN_A_LINE = 100
DEPTH = 16

_STRING_OR_COMMENT = (
    r'#.*|"""(?:[^\\]|\\[\s\S]?)*?(?:"{3,5}|\Z)'
    r"|'''[\s\S]*?(?:'{3,5}|\Z)"
    r'|"(?:[^"\\\n]|\\.?)*"?'
    r"|'(?:[^'\n]|(?<=\w)'(?=\w))*'?"
)
_VALUE_ENDS = r"(?=[ \t\xa0]*+(?:[]}=#\"“\u2018\n]|\Z|\.\S|,\s*+(?:\W|\Z|[\w-]++\s*+=)))"
# A quote closes the text only where a value can end, so that quotes may stand inside.
_CURLY = rf'[“”„].*?(?:[“”"]{_VALUE_ENDS}|(?=\n|\Z))|\u2018.*?(?:’{_VALUE_ENDS}|(?=\n|\Z))'
_LEADING_ZEROS = r"(?<![\w.:])(?<!\w-)0+(?=[0-9]+[ \t]*+(?:[]},#\n]|\Z))"
_BARE_HEADING = r"^[ \t]*+\[\[?[ \t]*+[A-Za-z][\w. \t-]*+]"
_SLIP = re.compile(
    rf"{_STRING_OR_COMMENT}|{_CURLY}|(?P<heading>{_BARE_HEADING})|(?P<zeros>{_LEADING_ZEROS})"
    r"|[−–\xa0]|\b(?:True|TRUE|False|FALSE)\b",
    re.MULTILINE,
)
_FILE_NAME = re.compile(r'\.(?:tmx|tmj|toml|json)"$', re.IGNORECASE)
_LONE_BACKSLASH = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4}|\")")
_PLAIN = {"−": "-", "–": "-", "\xa0": " "}
_PIECE = re.compile(rf"{_STRING_OR_COMMENT}|[\w+-]+|[][{{}}=,\n]")

_HEADING = re.compile(r"\s*\[+([^][]+)]")
_TWICE = "overwrite|twice|redefine|Duplicate|immutable"
_NUMBERS = (
    (
        r"=\s*[0-9]{1,3}(?:[,\s’']\s?[0-9]{3})+\s*(?:[,}]|$)",
        "the number has a separator in it",
        "Write its digits alone, as in 1000.",
    ),
    (
        r"=\s*\(?[0-9]+\s*,\s*[0-9]+\)?\s*(?:[,}]|$)",
        "two numbers stand where one value should",
        "Put a hex or a pair in square brackets, as in [10, 6].",
    ),
)
_SYNTAX = (
    (_TWICE, "this is given twice", "Keep one of the two."),
    (
        "Unescaped|hex value|Escaped",
        "a backslash stands in double quotes",
        "Use / in a path, or put the text in 'single quotes'.",
    ),
    (
        "Illegal character '.n'|Unterminated|Expected .'",
        "a quotation mark is missing",
        'Put a straight quote (") at each end of the text.',
    ),
    ("Unclosed", "a comma or a closing bracket is missing", "Look here and on the line before."),
    (
        "Invalid value",
        "the value can't be read",
        'Put text in quotes, as in name = "Rifles", and close each bracket.',
    ),
)


def parse(text: str, path: Path | str) -> dict[str, Any]:
    mended = as_toml(text)
    bare = re.sub(_STRING_OR_COMMENT, lambda found: "\n" * found[0].count("\n"), mended)
    for number, line in enumerate(bare.split("\n"), 1):
        # tomli's time and memory grow with the square of a dotted key's length.
        if line.count(".") > DOTS_IN_A_LINE:
            cause = f"the line's keys have more than the limit of {DOTS_IN_A_LINE} parts"
            raise FileError(path, f"line {number}", cause, "Put them under a [heading].")
    try:
        tables = tomli.loads(mended)
        if not _deeper_than(tables, DEPTH):
            return tables
    except tomli.TOMLDecodeError as error:
        raise _syntax_error(path, text, str(error)) from None
    except ValueError:
        raise FileError(path, "", "a number has far too many digits", "Shorten it.") from None
    except RecursionError:
        pass
    cause = f"lists and tables are nested deeper than the limit of {DEPTH}"
    raise FileError(path, "", cause, "Check that it is the right file.")


def as_toml(text: str) -> str:
    """Mend curly quotes, real minus signs, `True`, `09`, Windows paths and so on into TOML."""

    def mended(found: re.Match[str]) -> str:
        piece = found[0]
        if found["zeros"]:
            return ""
        if found["heading"]:
            return _in_small_letters(piece)
        if piece[0] in "“”„\u2018":
            closed = len(piece) > 1 and piece[-1] in '“”"’'
            inside = piece[1 : -1 if closed else None].replace('"', '\\"')
            piece = f'"{inside}"' if closed else f'"{inside}'
        elif piece[0] == piece[-1] == "'" and "'" in piece[1:-1] and piece[:3] != "'''":
            return json.dumps(piece[1:-1], ensure_ascii=False)
        if piece[0] == '"' and _FILE_NAME.search(piece):
            return _LONE_BACKSLASH.sub(r"\\\\", piece)
        return piece if piece[0] in "#\"'" else _PLAIN.get(piece, piece.lower())

    return _SLIP.sub(mended, text)


def _in_small_letters(heading: str) -> str:
    """Put a heading in small letters, so `[[Platoons]]` joins `[[platoons]]`. Team names stay."""
    parts = heading.split(".")
    return ".".join(
        part if as_key(before.strip("[ \t")) == "teams" else part.lower()
        for before, part in zip(("", *parts), parts, strict=False)
    )


def _deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(part, depth - 1) for part in parts)


def _syntax_error(path: Path | str, text: str, message: str) -> FileError:
    found = re.search(r"\(at line (\d+), column \d+\)$", message)
    lines = text.rstrip().split("\n")
    number = min(int(found[1]), len(lines)) if found else len(lines)
    place, heading = f"line {number}", _HEADING.match(lines[number - 1])
    if heading and re.search(_TWICE, message):
        name = heading[1][:60]
        mend = f"If each begins one of a list, write [[{name}]] above each. If not, keep one."
        return FileError(path, place, f"the heading [{name}] is given twice", mend)
    bare = re.sub(_STRING_OR_COMMENT, "", lines[number - 1])
    for sign, cause, mend in _NUMBERS:
        if re.search(sign, bare):
            return FileError(path, place, cause, mend)
    for sign, cause, mend in _SYNTAX:
        if re.search(sign, message):
            return FileError(path, place, cause, mend)
    mend = 'A line is key = "text", key = 3, a [heading] or a # comment.'
    return FileError(path, place, "this isn't TOML", mend)


def line_of(text: str, keys: Keys) -> int | None:
    """The line of a value in sound TOML or, if it isn't there, of the nearest thing to hold it."""
    wanted, best, line = _folded(keys), (0, False), None
    for way, number in _Walk(as_toml(text)).ways():
        if len(way) <= len(wanted) and _folded(way) == wanted[: len(way)]:
            # Of two spellings of one key, prefer the one that was asked for.
            likeness = len(way), way[-1:] == keys[len(way) - 1 : len(way)]
            if likeness > best:
                best, line = likeness, number
    return line


def _folded(keys: Keys) -> Keys:
    return tuple(
        key if isinstance(key, int) or key.lstrip("-").isdigit() else as_key(key) for key in keys
    )


class _Walk:
    """Every key and list item of a document with its line, which tomli doesn't keep."""

    def __init__(self, text: str) -> None:
        self._line = 1
        self._pieces = self._read(text)

    def _read(self, text: str) -> Iterator[str]:
        for piece in _PIECE.findall(text):
            if piece[0] != "#":
                yield piece
            self._line += piece.count("\n")

    def ways(self) -> Iterator[tuple[Keys, int]]:
        table: Keys = ()
        lengths: Counter[Keys] = Counter()
        for piece in self._pieces:
            if piece == "[":
                names, table = self._until("]"), ()
                for index, name in enumerate(names):
                    if name != "[":
                        table += (name,)
                        lengths[table] += names[0] == "[" and index == len(names) - 1
                        yield table, self._line
                        table += (lengths[table] - 1,) if lengths[table] else ()
                yield table, self._line
            elif piece not in ("\n", "]"):
                yield from self._pair(table, piece)
                self._until("\n")

    def _until(self, end: str) -> list[str]:
        return [piece.strip("\"'") for piece in iter(lambda: next(self._pieces, end), end)]

    def _pair(self, way: Keys, first: str) -> Iterator[tuple[Keys, int]]:
        for name in (first.strip("\"'"), *self._until("=")):
            way += (name,)
            yield way, self._line
        yield from self._value(way, next(self._pieces, ""))

    def _value(self, way: Keys, opening: str) -> Iterator[tuple[Keys, int]]:
        if opening not in ("[", "{"):
            return
        index, fresh = 0, True
        for piece in self._pieces:
            if piece in ("]", "}"):
                return
            if piece == ",":
                index, fresh = index + 1, True
            elif fresh and piece != "\n":
                fresh = False
                if opening == "{":
                    yield from self._pair(way, piece)
                else:
                    yield (*way, index), self._line
                    yield from self._value((*way, index), piece)


def comments_in(text: str) -> list[str]:
    return [piece[0] for piece in _PIECE.finditer(text) if piece[0].startswith("#")]
