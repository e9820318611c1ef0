import shutil

import pytest

from game.battle.record.replay import verify
from game.battle.text.formatting import Voice
from game.battle.text.narration import narrate
from game.battle.text.terms import EXIT_REASONS, TERM_NAMES
from game.files.problems import FileError
from game.files.saves.migrations import MIGRATIONS
from game.files.saves.read import read_save
from game.rules.events import ExitGrade
from game.world.terms import Term
from tests.files.saves.battles import tamper
from tests.released.test_kept_files import FIRST


def migrated(event, **world):
    save = {"setting": {"first_world": {}, "opening": [event]}, "now": {"world": world}}
    return MIGRATIONS[1](save | {"entries": []})


@pytest.mark.parametrize(
    ("english", "term"),
    [
        ("rider", Term.RIDER), ("gun shield", Term.GUN_SHIELD), ("flamer", Term.FLAMER),
        ("retreating", Term.RETREATING), ("driving fire", Term.DRIVING_FIRE),
        ("none cover", Term.NO_COVER), ("none", Term.NO_PROTECTION),
    ],
)  # fmt: skip
def test_a_term_that_no_kept_save_holds_becomes_its_key(english, term):
    event = {"modifier": {"terms": [], "bonuses": [[english, 2]]}}
    assert migrated(event)["setting"]["opening"][0]["modifier"]["bonuses"] == [[term, 2]]


@pytest.mark.parametrize(
    ("english", "grade"),
    [
        ("it left At the Double", ExitGrade.AT_THE_DOUBLE),
        ("none of its teams was ever hit", ExitGrade.NEVER_HIT),
        ("it was never hit", ExitGrade.COMMANDER_NEVER_HIT),
        ("it was hit", ExitGrade.COMMANDER_HIT),
    ],
)
def test_a_reason_that_no_kept_save_holds_becomes_its_grade(english, grade):
    assert migrated({"reason": english})["setting"]["opening"] == [{"grade": grade}]


def test_fires_and_foxholes_become_features():
    world = migrated({}, burning=[[1, 2], [0, 0]], dug_in=[[5, 5]])["now"]["world"]
    assert world == {"features": {"fire": [[1, 2], [0, 0]], "foxholes": [[5, 5]]}}


def test_an_old_save_verifies_after_a_term_is_reworded_and_reads_in_the_new_words(monkeypatch):
    monkeypatch.setitem(TERM_NAMES, Term.LONG_RANGE, "far")
    journal = read_save(FIRST / "save-recce-exits.json").journal
    verify(journal)
    told = (
        narrate(Voice(journal.first_world, journal.battle.tabletop.rules), event)
        for event in journal.events()
    )
    assert any("far\N{NO-BREAK SPACE}−1" in words.sum for words in told if words)


def test_every_key_has_its_english():
    assert (set(TERM_NAMES), set(EXIT_REASONS)) == (set(Term), set(ExitGrade))


def test_an_old_save_of_the_wrong_shape_gets_a_message(tmp_path):
    path = tmp_path / "old.json"
    shutil.copy(FIRST / "save-broken-company.json", path)
    tamper(path, lambda document: document.update(entries=[7]))
    with pytest.raises(FileError, match="not of format 1"):
        read_save(path)
