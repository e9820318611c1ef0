import tomllib
from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta, Struct

from game.files.problems import FileError
from game.files.toml.typed import FILE_BYTES, convert, read_tables
from game.files.toml.writing import plain_data, toml_lines


class Pace(StrEnum):
    AT_THE_DOUBLE = "at_the_double"


class Move(Struct, tag="move", tag_field="do"):
    pace: Pace
    by: Annotated[int, Meta(ge=-2, le=6)] = 0


class DigIn(Struct, tag="dig_in", tag_field="do"):
    deep: bool = False


class CheckedOrder(Struct):
    map_file: str | None = None
    orders: tuple[Move | DigIn, ...] = ()
    notes: dict[str, int] = {}


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "plan.toml"
        path.write_text(text, encoding="utf-8")
        return convert(read_tables(path), CheckedOrder, path)

    return read


def test_any_spelling_but_the_players_own_ids(read):
    plan = read(
        'Format = 1\nORDERS = [{Do = "Move", pace = “At the-Double”, by = −2}, '
        '{do = "dig in", deep = True}]\n[Notes]\nA1a = 1\n"b 2" = 2'
    )
    assert plan == CheckedOrder(
        None, (Move(Pace.AT_THE_DOUBLE, -2), DigIn(True)), {"A1a": 1, "b 2": 2}
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r'"maps\new\town.tmx"', r"maps\new\town.tmx"),
        (r'"C:\Users\me\a.TMX"', r"C:\Users\me\a.TMX"),
        (r'"maps\\new.tmx"', r"maps\new.tmx"),
        (r'"caf\u00e9.tmx"', "café.tmx"),
        ('"a “True” − story" # it’s "so', "a “True” − story"),
        (f'"{"." * 200}"', "." * 200),
    ],
)
def test_text_is_what_was_meant(read, typed, meant):
    assert read(f"map-file = {typed}").map_file == meant


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nmapfile = 1", 'line 2 (mapfile): "mapfile" is no key here. Did you mean "map_file"?'),
        ('map_file = "a"\nMap-File = "b"', "is given twice"),
        ('[[orders]]\ndo = "dig_in"\n[[orders]]\ndo = "mvoe"', "line 4 (orders[2].do)"),
        ('map_file = """\n[x]\n"""\n[[orders]]\ndo = "move"', 'line 4 (orders[1]): "pace" is mis'),
        ('orders = [\n{do = "dig_in"},\n{do = "move", by = 7},\n]', "line 3 (orders[2].by): 7 is"),
        ("notes.a = true", "Make it a whole number."),
        ("notes.a = 0x" + "f" * 5000, "a huge number is out of range"),
        ("notes.a = " + "9" * 5000, "too many digits"),
        ('map_file = "open\nnotes = {}', "line 1: a quotation mark is missing"),
        ("map_file = town", "Put text in quotes"),
        (r'map_file = "C:\Maps"', "backslash"),
        ("format = 4", "Update Heads Down"),
        ("a = " + "[" * 5000, "limit of 16"),
        ("a = " + "[" * 17 + "]" * 17, "limit of 16"),
        ("a." * 5000 + "a = 1", "limit of 100"),
        ("#" * (FILE_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named(read, text, message):
    with pytest.raises(FileError, match=r"plan\.toml") as caught:
        read(text)
    assert message in str(caught.value)


def test_writing_leaves_out_none():
    written = tomllib.loads(toml_lines(plain_data(CheckedOrder(None, (DigIn(),), {'a "b"': 1}))))
    assert written == {"orders": [{"do": "dig_in", "deep": False}], "notes": {'a "b"': 1}}
