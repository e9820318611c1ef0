"""The log says what the dice did, with each modifier by name."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.battle.text.formatting import Voice, team_name
from game.battle.text.narration import narrate
from game.battle.text.narrators import NARRATORS
from game.battle.text.outcomes import AttackEvent, outcome_of
from game.board.hex_map import Edge
from game.files.rules.read import standard_rules
from game.rules import events as ev
from game.rules.skill_check import Check, SkillModifier
from game.world.force import Force, ListedCommander, ListedPlatoon, muster
from game.world.nations import Nation
from game.world.terms import Modifier, Term
from tests.notation import fire, house_rules

PLATOON = ListedPlatoon("Rifles", ("riflemen", "rocket_team", "riflemen"))
FORCES = tuple(Force(name, ListedCommander("riflemen"), (PLATOON,)) for name in ("Oak", "Ash"))


@pytest.fixture
def world():
    return muster(FORCES, standard_rules().teams, (Edge.BOTTOM, Edge.TOP))


def told(world, event):
    return [
        text.replace("\xa0", " ") for text in narrate(Voice(world, standard_rules(), 0), event)[1:4]
    ]


def test_twins_in_a_platoon_have_letters(world):
    names = [team_name(world, team) for team in ("A0", "A1a", "A1b", "A1c")]
    assert names == ["Riflemen HQ", "Riflemen 1a", "Rocket team 1", "Riflemen 1b"]


def test_a_name_says_whose_it_is(world):
    rules = standard_rules()
    assert [Voice(world, rules, viewer).team("B1a") for viewer in (0, 1, None)] == [
        "enemy Riflemen 1a", "your Riflemen 1a", "North Riflemen 1a",
    ]  # fmt: skip


def test_a_nation_names_its_teams_and_changes_no_number_and_house_rules_names_stand():
    rules = house_rules(teams={"rocket_team": {"name": "Tank hunters"}})
    forces = (replace(FORCES[0], nation=Nation.GERMAN), FORCES[1])
    world = muster(forces, rules.teams, (Edge.BOTTOM, Edge.TOP))
    assert [team_name(world, team) for team in ("A1a", "A1b", "B1a")] == [
        "Grenadiers 1a", "Tank hunters 1", "Riflemen 1a",
    ]  # fmt: skip
    assert world.teams["A1a"].kind == world.teams["B1a"].kind


def test_a_weapon_goes_by_its_name(world):
    shot = ev.FiredForEffect(0, (1, 2), "A1a", "B1b", "anti_tank_gun", None, False, 4, (), 4, "-")
    assert told(world, shot)[2].startswith("anti-tank gun: ")


@pytest.mark.parametrize(
    ("order", "dice", "outcome"),
    [
        ("a fires B", (1, 2), "No effect on enemy Riflemen 1."),
        ("a fires B", (5, 5, 6), "Enemy Riflemen 1 is pinned and takes 2 suppression."),
        ("a fires B", (5, 6), "Enemy Riflemen 1 is eliminated."),
        ("a drives B", (4, 5, 1), "Enemy Riflemen 1 is driven back."),
        (
            "a suppresses B",
            (1, 1),
            "No effect on enemy Riflemen 1. Your Machine-gun team 1 takes 1 suppression. "
            "The enemy may move for free.",
        ),
    ],
)
def test_an_attack_is_told_by_its_outcome(order, dice, outcome):
    game = fire("a: machine_gun_team 4,10; B: riflemen 4,7 moved; Z: truck 20,0").do(order, *dice)
    place = next(n for n, event in enumerate(game.events) if isinstance(event, AttackEvent))
    voice = Voice(game.world, game.tabletop.rules, 0)
    assert outcome_of(voice, game.events[place], game.events[place + 1 :]) == outcome


def test_a_shot_has_its_whole_sum(world):
    shifts = (Modifier(Term.LEADER, 1), Modifier(Term.HARD_COVER, -2))
    shot = ev.FiredForEffect(0, (4, 5), "A1a", "B1b", "rifles", None, False, 4, shifts, 3, "S+1")
    assert told(world, shot) == [
        "Your Riflemen 1a fires at enemy Rocket team 1",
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
    assert told(world, check)[:2] == [
        "Your Riflemen 1a loses its nerve",
        "quality check: a 6 always fails",
    ]


def test_every_roll_is_in_the_log():
    rolls = {kind for kind in get_args(ev.AnyEvent) if "dice" in kind.__struct_fields__}
    assert rolls - NARRATORS.keys() == set()
