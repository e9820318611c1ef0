"""The one way that a TOML file becomes a typed value, with each fault told in a player's words.

Keys, enum values and tags match in any letter case, with a space or hyphen for an underscore.
The keys of a `dict[str, …]` are the player's own, and stay as typed.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from game.board.hexes import Hex
from game.files.disk import read_text
from game.files.problems import FileError, Problem, as_key, suggest
from game.files.toml.text import Keys, line_of, parse

FORMAT = 3
"""Each format goes with the rules' edition of that number. A file that gives none is format 1."""
_LAST_TO_TAKE_IDLE_KEYS = 2
FILE_BYTES = 128 * 1024

T = TypeVar("T")

_RECORDS = (types.StructType, types.DataclassType, types.TypedDictType)
_LISTS = (types.CollectionType, types.TupleType, types.NamedTupleType)
_WORDS = (types.EnumType, types.LiteralType)
_SHAPES: tuple[tuple[Any, type, str], ...] = (
    ((*_RECORDS, types.DictType), dict, "a table of keys, such as { key = value }"),
    (_LISTS, list, "a list in square brackets"),
    (types.BoolType, bool, "true or false"),
    (types.IntType, int, "a whole number"),
    (types.FloatType, float, "a number"),
    ((types.StrType, *_WORDS), str, "text in quotes"),
)
_WHOLE = re.compile(r"\s*[+-]?[0-9]{1,18}\s*")
_LARGEST = 2**63 - 1
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_HEX = re.compile(r"\s*[\[(]?\s*([0-9]{1,4})\s*,\s*([0-9]{1,4})\s*[])]?\s*")
_BY_SIDE = ("sides", "forces")
"""The manual numbers sides from 0. Messages count the items of any other list from 1."""


@dataclass(frozen=True)
class KeyPath:
    """A value in a file: `KeyPath(path) / "platoons" / 0`. Only a fault looks up its line."""

    file: Path | str
    keys: Keys = ()

    def __truediv__(self, key: str | int) -> "KeyPath":
        return KeyPath(self.file, (*self.keys, key))

    def problem(self, cause: str, mend: str = "") -> Problem:
        way = "".join(
            f"[{key + (as_key(str(before)) not in _BY_SIDE)}]"
            if isinstance(key, int)
            else f".{key[:60]}"
            for before, key in zip(("", *self.keys), self.keys, strict=False)
        )
        line = self._line()
        place = f"line {line} ({way[1:]})" if line else way[1:]
        return Problem(self.file, place, cause, mend)

    def error(self, cause: str, mend: str = "") -> FileError:
        return FileError(*self.problem(cause, mend))

    def _line(self) -> int | None:
        if not self.keys or not isinstance(self.file, Path):
            return None
        try:
            text = read_text(self.file, FILE_BYTES)
            parse(text, self.file)
        except FileError:
            return None
        return line_of(text, self.keys)


def read_tables(path: Path, limit: int = FILE_BYTES) -> dict[str, Any]:
    """A file's keys as typed, but for `format`, which is checked and taken out."""
    return read_with_format(path, limit)[1]


def read_with_format(path: Path, limit: int = FILE_BYTES) -> tuple[int, dict[str, Any]]:
    return split_format(parse(read_text(path, limit), path), path)


def split_format(tables: dict[str, Any], path: Path) -> tuple[int, dict[str, Any]]:
    version, rest = 1, dict(tables)
    for key in [key for key in tables if as_key(key) == "format"]:
        place = KeyPath(path) / key
        version = _whole(rest.pop(key), types.IntType(ge=1), place)
        if version > FORMAT:
            cause = f"the file is of format {version}, and this game reads up to format {FORMAT}"
            raise place.error(cause, "Update Heads Down.")
    return version, rest


def idle_key_warnings(idle: Iterable[tuple[KeyPath, str]], version: int) -> list[Problem]:
    """Raise FileError for a key that has no effect, or only warn in formats that allowed one."""
    problems = [place.problem(f"this has no effect: {why}", "Take it out.") for place, why in idle]
    if problems and version > _LAST_TO_TAKE_IDLE_KEYS:
        raise FileError(*problems[0])
    return problems


def convert(tables: object, kind: type[T], path: Path | str | KeyPath) -> T:
    """Turn tables into a `kind`. For a part of a file, give its `KeyPath`. Raises FileError."""
    place = path if isinstance(path, KeyPath) else KeyPath(path)
    try:
        return msgspec.convert(tidy(tables, kind, place), kind)
    except msgspec.ValidationError as error:
        raise place.error(str(error)[:300], "Correct the value.") from None


def tidy(tables: object, kind: Any, place: KeyPath, *, partial: bool = False) -> Any:
    """Plain data, checked and spelt as `kind` spells it. If `partial`, any key may be left out."""
    return _Tidier(partial).value(tables, _described(kind), place)


def one_of(word: object, choices: Iterable[T], place: KeyPath, what: str = "choice here") -> T:
    """The choice that a word names, however it is spelt."""
    known = list(choices)
    if isinstance(word, str | int):
        for choice in known:
            if choice == word and isinstance(choice, bool) == isinstance(word, bool):
                return choice
    if isinstance(word, str):
        for choice in known:
            if isinstance(choice, str) and as_key(choice) == as_key(word[:200]):
                return choice
    mend = suggest(word if isinstance(word, str) else "", map(str, known[:40]))
    raise place.error(f"{shown(word)} is no {what}", mend)


def hex_in(value: object) -> Hex | None:
    """A hex that is written in quotes, as the status line shows it."""
    found = _HEX.fullmatch(value) if isinstance(value, str) else None
    return Hex(int(found[1]), int(found[2])) if found else None


def shown(value: object) -> str:
    """A value from a file, short enough for a message."""
    if isinstance(value, dict | list | tuple):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        cut = f"{value[:60]}…" if len(value) > 60 else value
        return f'"{cut}"'.replace("\n", "\\n")
    if isinstance(value, int) and abs(value) > _LARGEST:
        return "a huge number"
    return str(value).lower()


@cache
def _described(kind: Any) -> types.Type:
    return types.type_info(kind)


def _shape(kind: types.Type) -> tuple[type, str]:
    if isinstance(kind, types.Metadata):
        return _shape(kind.type)
    return next(((t, words) for of, t, words in _SHAPES if isinstance(kind, of)), (object, ""))


def _wrong_shape(value: object, kinds: list[types.Type], place: KeyPath) -> FileError:
    wanted = " or ".join(dict.fromkeys(words for _, words in map(_shape, kinds) if words))
    if isinstance(value, dict) and any(map(_holds_tables, kinds)):
        name = ".".join(key for key in place.keys if isinstance(key, str))
        wanted += f", or write [[{name}]] above each"
    return place.error(f"{shown(value)} doesn't belong here", f"Make it {wanted}.")


def _holds_tables(kind: types.Type) -> bool:
    return isinstance(kind, types.CollectionType) and _shape(kind.item_type)[0] is dict


def _whole(value: object, kind: types.IntType, place: KeyPath) -> int:
    if isinstance(value, str) and _WHOLE.fullmatch(text := re.sub("[−–]", "-", value)):
        value = int(text)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int:
        raise _wrong_shape(value, [kind], place)
    low, high = (-_LARGEST if kind.ge is None else kind.ge), kind.le
    if not low <= value <= (_LARGEST if high is None else high):
        if high is not None:
            mend = f"Make it {high} or less." if kind.ge is None else f"Make it {low} to {high}."
        else:
            mend = f"Make it {low} or more." if -_LARGEST < low > value else "Use fewer digits."
        raise place.error(f"{shown(value)} is out of range", mend)
    return value


def _numbered(value: object, kind: types.Metadata, place: KeyPath) -> object:
    """A number that has a name may be given by it, such as "elite" for a quality of 6."""
    names = (kind.extra or {}).get("names")
    if not names or not isinstance(value, str) or _WHOLE.fullmatch(value):
        return value
    numbers = {name: number for number, name in names.items()}
    return numbers[one_of(value, numbers, place, (kind.extra or {})["of"])]


def _check_length(length: int, low: int | None, high: int | None, of: str, place: KeyPath) -> None:
    if length < (low or 0) or (high is not None and length > high):
        wanted = f"at least {low}" if length < (low or 0) else f"at most {high}"
        cause = f"this has {length} {of}{'' if length == 1 else 's'}"
        raise place.error(cause, f"Give it {low if low == high else wanted}.")


@dataclass(frozen=True)
class _Tidier:
    partial: bool

    def value(self, value: Any, kind: types.Type, place: KeyPath) -> Any:
        match kind:
            case types.Metadata():
                return self.value(_numbered(value, kind, place), kind.type, place)
            case types.UnionType():
                return self._either(value, kind, place)
            case types.IntType():
                return _whole(value, kind, place)
            case types.EnumType():
                return one_of(value, [member.value for member in kind.cls], place)
            case types.LiteralType():
                return one_of(value, kind.values, place)
        shape, _ = _shape(kind)
        if type(value) is int and shape in (str, float) and abs(value) <= _LARGEST:
            value = shape(value)
        elif isinstance(value, str) and shape is bool:
            value = _TRUTHS.get(as_key(value), value)
        elif getattr(kind, "cls", None) is Hex:
            value = hex_in(value) or value
        if not isinstance(value, list | tuple if shape is list else shape):
            raise _wrong_shape(value, [kind], place)
        return self._inside(value, kind, place)

    def _inside(self, value: Any, kind: types.Type, place: KeyPath) -> Any:
        if isinstance(kind, _RECORDS):
            return self._record(value, kind, place)
        if isinstance(kind, _LISTS):
            return self._list(value, kind, place)
        if isinstance(kind, types.DictType):
            _check_length(len(value), kind.min_length, kind.max_length, "key", place)
            table: dict[Any, Any] = {}
            for key, part in value.items():
                name = self.value(key, kind.key_type, here := place / str(key))
                put_once(table, name, self.value(part, kind.value_type, here), here)
            return table
        if isinstance(kind, types.StrType):
            _check_length(len(value), kind.min_length, kind.max_length, "character", place)
        return value

    def _record(self, value: dict[str, Any], kind: Any, place: KeyPath) -> dict[str, Any]:
        fields = {field.encode_name: field.type for field in kind.fields}
        if getattr(kind, "tag_field", None):
            fields[kind.tag_field] = types.LiteralType((kind.tag,))
        table: dict[str, Any] = {}
        for key, part in joined(value).items():
            name = one_of(key, fields, place / key, "key here")
            put_once(table, name, self.value(part, fields[name], place / key), place / key)
        for field in () if self.partial else kind.fields:
            if field.required and field.encode_name not in table:
                mend = f"Add it, as {_shape(field.type)[1] or 'a key with its value'}."
                raise place.error(f'"{field.encode_name}" is missing', mend)
        return table

    def _list(self, value: list[Any], kind: Any, place: KeyPath) -> list[Any]:
        if isinstance(kind, types.CollectionType):
            items, low, high = [kind.item_type] * len(value), kind.min_length, kind.max_length
        elif isinstance(kind, types.TupleType):
            items, low, high = [*kind.item_types], len(kind.item_types), len(kind.item_types)
        else:
            items = [field.type for field in kind.fields]
            low, high = sum(field.required for field in kind.fields), len(items)
        _check_length(len(value), low, high, "item", place)
        return [self.value(part, items[at], place / at) for at, part in enumerate(value)]

    def _either(self, value: Any, union: types.UnionType, place: KeyPath) -> Any:
        if value is None and union.includes_none:
            return None
        kinds = [kind for kind in union.types if not isinstance(kind, types.NoneType)]
        shape = list if isinstance(value, tuple) else type(value)
        fitting = [kind for kind in kinds if _shape(kind)[0] is shape] or kinds
        tagged = {k.tag: k for k in fitting if isinstance(k, types.StructType) and k.tag_field}
        if len(tagged) > 1 and isinstance(value, dict):
            field = str(next(iter(tagged.values())).tag_field)
            key = next((key for key in value if as_key(key) == as_key(field)), None)
            if key is None:
                raise place.error(f'"{field}" is missing', suggest("", map(str, tagged)))
            fitting = [tagged[one_of(value[key], tagged, place / key)]]
        if len(fitting) == 1:
            return self.value(value, fitting[0], place)
        if all(isinstance(kind, _WORDS) for kind in fitting):
            return one_of(value, [word for kind in fitting for word in _words(kind)], place)
        raise _wrong_shape(value, kinds, place)


def _words(kind: Any) -> list[Any]:
    return [m.value for m in kind.cls] if isinstance(kind, types.EnumType) else [*kind.values]


def joined(table: Mapping[str, Any]) -> dict[str, Any]:
    """Merge tables whose keys are spelt two ways, as `expect` and `Expect`, unless they overlap."""
    whole: dict[str, Any] = {}
    spelling: dict[str, str] = {}
    for key, part in table.items():
        first = spelling.setdefault(as_key(str(key)), key)
        before = whole.get(first)
        if isinstance(before, dict) and isinstance(part, dict) and before.keys().isdisjoint(part):
            whole[first] = before | part
        else:
            whole[key] = part
    return whole


def put_once(table: dict[Any, Any], key: object, value: object, place: KeyPath) -> None:
    """Two spellings of one key must not silently override each other."""
    if key in table:
        raise place.error(f"{shown(key)} is given twice", "Keep one of the two.")
    table[key] = value
