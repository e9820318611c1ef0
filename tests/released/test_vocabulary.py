from inspect import getsource

import pytest
from msgspec import Struct, inspect

from game.files.saves.schema import Save
from tests.released.vocabulary import STORED, breaks, recorded, walk, words_of

SAVED = {
    kind.cls: kind
    for _, kind in walk(inspect.type_info(Save), "")
    if isinstance(kind, inspect.StructType)
}


@pytest.mark.parametrize("name", STORED)
def test_no_stored_file_would_stop_opening(name):
    assert list(breaks(recorded(name), words_of(STORED[name]))) == []


@pytest.mark.parametrize("name", STORED)
def test_every_stored_name_is_recorded_and_so_guarded(name):
    assert recorded(name) == words_of(STORED[name]), "run python -m tests.released.vocabulary"


def test_every_tag_is_written_out():
    tagged = [kind for kind in SAVED.values() if kind.tag]
    assert len(tagged) > 70
    assert [kind.cls for kind in tagged if f'tag="{kind.tag}"' not in getsource(kind.cls)] == []


def test_no_part_of_a_save_drops_a_field_that_it_does_not_know():
    assert [cls for cls, kind in SAVED.items() if not kind.forbid_unknown_fields] == []


def test_the_guard_allows_a_new_class_name_or_a_default_and_nothing_else():
    class Shot(Struct, tag="shot"):
        column: int

    class Renamed(Struct, tag="shot"):
        column: int
        smoke: bool = False

    class Retagged(Struct, tag="volley"):
        column: int

    class Changed(Struct, tag="shot"):
        column: str
        smoke: bool

    def since_shot(kind):
        return list(breaks(words_of({"": Shot}), words_of({"": kind})))

    assert since_shot(Renamed) == []
    assert since_shot(Retagged)[0] == "$<type=shot> is gone"
    assert since_shot(Changed) == [
        "$<type=shot> now needs smoke!, which older files lack",
        "$<type=shot>.column has lost (int)",
    ]
