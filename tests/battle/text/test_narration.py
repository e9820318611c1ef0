"""The log says what the dice did, with each modifier by name."""

from typing import get_args

import pytest

from game.battle.text.formatting import team_name
from game.battle.text.narration import narrate
from game.board.hex_map import Edge
from game.files.rules.read import standard_rules
from game.rules import events as ev
from game.rules.skill_check import Check, SkillModifier
from game.world.force import CommanderPlan, Force, PlatoonPlan, muster
from game.world.terms import Modifier, Term

PLATOON = PlatoonPlan("Rifles", ("riflemen", "rocket_team", "riflemen"))
FORCES = tuple(Force(name, CommanderPlan("riflemen"), (PLATOON,)) for name in ("Oak", "Ash"))


@pytest.fixture
def world():
    return muster(FORCES, standard_rules().teams, (Edge.BOTTOM, Edge.TOP))


def told(world, event):
    return [text.replace("\xa0", " ") for text in narrate(world, event)[1:4]]


def test_twins_in_a_platoon_have_letters(world):
    names = [team_name(world, team) for team in ("A0", "A1a", "A1b", "A1c")]
    assert names == ["Riflemen HQ", "Riflemen 1a", "Rocket team 1", "Riflemen 1b"]


def test_a_shot_has_its_whole_sum(world):
    shifts = (Modifier(Term.LEADER, 1), Modifier(Term.HARD_COVER, -2))
    shot = ev.FiredForEffect(0, (4, 5), "A1a", "B1b", "rifles", None, False, 4, shifts, 3, "S+1")
    assert told(world, shot) == [
        "Riflemen 1a fires at Rocket team 1",
        "column 3, rolls 9: a suppression roll at +1",
        "rifles: column 4 · leader +1 · hard cover −2 → column 3 · cell S+1",
    ]


def test_a_roll_off_won_by_its_bonus_says_so(world):
    roll = ev.RolledOff(ev.Contest.INITIATIVE, (6, 6), (0, 1), 1)
    assert told(world, roll)[1:] == [
        "7 against 6: Ash",
        "Oak rolls 6 · Ash rolls 6 +1 for placing last",
    ]


def test_counter_fire_says_what_becomes_of_the_mover(world):
    plain = SkillModifier((Modifier(Term.RAT_LESS_DEF, 0),), 0)
    shot = ev.SkillChecked(
        1,
        (2, 2, 5),
        ev.Attack.COUNTER_FIRE,
        "A1a",
        "B1a",
        "rifles",
        None,
        plain,
        Check.CRITICAL_FAILURE,
    )
    assert told(world, shot)[1] == "the mover is stopped, 4 +0 = 4: critical failure (a double)"


def test_a_six_fails_a_quality_check_that_its_sum_would_pass(world):
    check = ev.QualityChecked(0, (6,), "A1a", (Modifier(Term.POINTS_LESS_Q, -2),), 4, False, 2)
    assert told(world, check)[1] == "a 6 always fails: failed"


def test_every_roll_is_in_the_log():
    from game.battle.text.narration import _NARRATORS

    rolls = {kind for kind in get_args(ev.AnyEvent) if "dice" in kind.__struct_fields__}
    assert rolls - _NARRATORS.keys() == set()
