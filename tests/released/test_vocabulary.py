from inspect import getsource

import pytest
from msgspec import Struct, inspect

from game.files.saves.schema import Save
from game.ui.shell.keys import ACTIONS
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


def test_every_action_that_settings_may_have_a_key_for_keeps_its_name():
    released = """
        pan_up pan_down pan_left pan_right zoom_in zoom_out fit_map sight command_radius threats
        trails minimap cursor_up cursor_down cursor_left cursor_right confirm next_team
        previous_team next_target previous_target focus end_phase move_platoon double dig_in steady
        leave_table place_for_me decline standing_order hint card_1 card_2 card_3 card_4 card_5
        card_6 card_7 card_8 card_9 undo redo save back menu rules help full_screen step_on
        step_back
    """
    assert set(released.split()) <= ACTIONS.keys()
