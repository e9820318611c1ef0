import sys

import pytest

from game.ai.roster import UnknownPlayerError, make_player, proper_name
from game.battle.orders import Fire, Suppress
from game.world.components import Phase
from tests.ai.field import field, ours, theirs


@pytest.fixture
def bots(tmp_path, monkeypatch):
    """Writes modules into the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield lambda text: (tmp_path / "club_bots.py").write_text(text, encoding="utf-8")
    sys.modules.pop("club_bots", None)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Veteran", "veteran"),
        (" REGULAR:No_Suppression ", "regular:no-suppression"),
        ("my_bots:Sniper", "my_bots:Sniper"),
    ],
)
def test_our_names_are_read_in_any_case_and_a_bots_name_is_kept(typed, name):
    assert proper_name(typed) == name


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("vetran", 'Did you mean "veteran"?'),
        ("", "there is no such AI"),
        ("regular:fast", 'only ":no-suppression" may follow'),
        ("bots/mine.py:Bot", "with no folder and no .py"),
        ("not_a_module_here:Bot", "No module named 'not_a_module_here'"),
        ("json:JSONDecoder", "json has no class JSONDecoder with a choose method"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, says):
    with pytest.raises(UnknownPlayerError) as refused:
        make_player(name, 1)
    assert says in str(refused.value)


def test_a_bot_is_found_in_the_current_folder_and_given_the_seed_if_it_asks(bots):
    bots(
        "class Plain:\n    def choose(self, battle): ...\n"
        "class Seeded(Plain):\n    def __init__(self, seed): self.seed = seed\n"
    )
    assert type(make_player("club_bots:Plain", 7)).__name__ == "Plain"
    assert make_player("club_bots:Seeded", 7).seed == 7


def test_a_bot_that_does_not_load_is_refused(bots):
    bots("class Bot(:\n")
    with pytest.raises(UnknownPlayerError, match="SyntaxError"):
        make_player("club_bots:Bot", 1)


@pytest.mark.parametrize("level", ["recruit", "regular", "veteran"])
def test_without_suppression_a_machine_gun_fires_for_effect(level):
    battle = field(
        ("ditch", 10, 8),
        phase=Phase.FIRE,
        gun=ours("machine_gun_team", 10, 12),
        foe=theirs("riflemen", 10, 8),
    )
    assert isinstance(make_player(level, 1).choose(battle), Suppress)
    assert isinstance(make_player(f"{level}:no-suppression", 1).choose(battle), Fire)
