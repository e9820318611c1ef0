import pytest

from game.battle.record import luck, statistics
from game.battle.record.journal import Journal
from game.battle.record.statistics import Turn
from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.skill_check import Check, SkillModifier
from game.world.components import Fate
from game.world.terms import Modifier
from tests.files.saves.battles import skirmish


def told(*events):
    """Four teams a side in turn 2, and then these events."""
    journal = skirmish().journal
    return Journal(journal.first_world, events, (), journal.battle)


def points(team, total):
    return ev.PointsTaken(team, total, total, ev.Cause.FIRE)


def test_each_turn_has_the_teams_left_and_the_most_points_shown_at_once():
    journal = told(
        points("B0", 2),
        points("B1", 3),
        ev.Lost("B1", Hex(5, 8), Fate.ROUTED, None),
        ev.TurnBegan(0, 3),
        ev.Left("A3", (), Fate.LEFT, None),
        ev.TurnBegan(1, 3),
        ev.Paid("B0", 1, 2),
        points("A0", 1),
        ev.TurnBegan(0, 4),
    )
    assert statistics.turns(journal) == [
        Turn(2, strength=(4, 3), suppression=(0, 5)),
        Turn(3, strength=(4, 3), suppression=(1, 2)),
        Turn(4, strength=(4, 3), suppression=(1, 0)),
    ]


def test_a_team_that_left_by_the_far_edge_is_no_loss():
    world = skirmish().journal.battle.world
    world.fate = {"A0": Fate.LEFT, "A1": Fate.ROUTED, "B0": Fate.ELIMINATED}
    assert statistics.losses(world, 0) == {Fate.ROUTED: 1}


def test_an_exit_has_its_turn():
    scored = ev.RecceScored(0, "a1", "it was hit", 1, 1)
    assert statistics.exits(told(ev.TurnBegan(0, 5), scored, ev.TurnBegan(0, 6))) == [(5, scored)]


def check(dice, modifier, result):
    modifier = SkillModifier((), modifier)
    return ev.SkillChecked(0, dice, ev.Attack.SUPPRESS, "A0", "B0", None, None, modifier, result)


def shot(dice):
    return ev.FiredForEffect(0, dice, "A0", "B0", "rifles", None, False, 1, (), 1, "-")


def success(got, chance):
    """In standard deviations."""
    return (got - chance) / (chance * (1 - chance)) ** 0.5


@pytest.mark.parametrize(
    ("event", "deviations"),
    [
        (shot((6, 5)), 4 / (35 / 6) ** 0.5),  # two dice have a variance of 35/6
        (shot(()), 0),
        (ev.ActionPointsRolled(0, (2,), 3, 8), -1.5 / (35 / 12) ** 0.5),
        (ev.ReinforcementsRolled(0, (5, 6, 4), 5, 2), (2 - 1) / (3 * 2 / 9) ** 0.5),
        (check((3, 4), 0, Check.PARTIAL_SUCCESS), success(1, 21 / 36)),
        (check((1, 2), 2, Check.FAILURE), success(0, 30 / 36)),
        # Of the 21 falls that make 7, the 3 doubles miss the ROGUE die 5 times in 6, the rest 4.
        (check((3, 4, 4), 0, Check.ROGUE_FAILURE), success(0, (15 + 72) / 216)),
        (ev.RallyRolled(0, (1,), "A0", (Modifier("points", 2),), 4, True), success(1, 2 / 6)),
        # A 6 always fails a quality check (7.3).
        (ev.QualityChecked(0, (6,), "A0", (), 6, False, 6), success(0, 5 / 6)),
        (ev.DigInRolled(0, (4,), "A0", Hex(4, 4), 4, True), success(1, 4 / 6)),
    ],
)
def test_a_roll_is_set_against_what_was_expected_of_it(event, deviations):
    assert luck.luck(told(event), 0) == pytest.approx(deviations)
    assert luck.luck(told(event), 1) == 0
