import msgspec
import pytest

from game.board.hex_map import Edge
from game.rules.forces import (
    PLATOONS_IN_A_COMPANY,
    TEAMS_IN_A_PLATOON,
    fielding_fault,
    force_cost,
    platoon_cost,
    team_cost,
)
from game.world.components import BabyDie, Result
from game.world.force import (
    Force,
    ListedCommander,
    ListedPlatoon,
    muster,
)
from game.world.kinds import QUALITY_NAMES, TeamKind
from tests.notation import RULES, house_rules

RIFLES = ListedPlatoon("Rifles", ("riflemen", "machine_gun_team"), quality=3, leader=-1)
PATROL = ListedPlatoon("Patrol", ("scouts", "jeep"), quality=5, leader_quality=6)
FORCE = Force("Company", ListedCommander("riflemen", 5, -2), (RIFLES, PATROL))
WORLD = muster((FORCE, FORCE), RULES.teams, (Edge.BOTTOM, Edge.TOP))


def test_2_1_a_company_is_a_commander_and_platoons_that_each_have_a_command_team():
    assert (list(PLATOONS_IN_A_COMPANY), list(TEAMS_IN_A_PLATOON)) == (
        [4, 5, 6, 7, 8, 9, 10],
        [2, 3, 4, 5],
    )
    assert WORLD.companies[1].commander == "B0"
    assert WORLD.teams["B0"].platoon is None
    assert [
        (each.command_team, each.teams, each.recce) for each in WORLD.platoons_of(1).values()
    ] == [
        ("B1a", ("B1a", "B1b"), False),
        ("B2a", ("B2a", "B2b"), True),
    ]


def test_2_1_cost_rises_with_quality_and_leader():
    by_quality = [team_cost(RULES, "medium_tank", quality) for quality in (3, 4, 5, 6)]
    by_leader = [
        platoon_cost(RULES, ListedPlatoon("", RIFLES.teams, leader=each)) for each in (1, 0, -1, -2)
    ]
    assert by_quality == sorted(set(by_quality))
    assert by_leader == sorted(set(by_leader))


def by_leader(*values):
    return dict(zip(("1", "0", "-1", "-2"), values, strict=True))


def test_2_1_a_force_costs_its_teams_its_platoons_and_a_share_for_each_leader():
    costs = {
        "quality": {"3": 75, "4": 100, "5": 125, "6": 150},
        "platoon": 5,
        "recce_platoon": 20,
        "leader": by_leader(0, 0, 0, 1),
        "leader_percent": by_leader(0, 10, 50, 80),
        "commander_percent": by_leader(0, 2, 5, 10),
    }
    rules = house_rules(costs=costs, teams={key: {"cost": 20} for key in RULES.teams})
    rifles, patrol = 20 + 15, 30 + 25
    assert platoon_cost(rules, RIFLES) == 5 + rifles + 18
    assert platoon_cost(rules, PATROL) == 5 + 20 + patrol + 6
    assert force_cost(rules, FORCE) == 58 + 86 + 25 + 1 + 12  # 10% of 25 + 35 + 55, halves up
    scouting = msgspec.structs.replace(FORCE, commander=ListedCommander("jeep", 5, -2))
    assert force_cost(rules, scouting) == force_cost(rules, FORCE) + 20


def test_2_1_every_platoon_has_an_armed_team_and_one_leader_at_most_is_excellent():
    def fault(*platoons):
        found = fielding_fault(RULES, msgspec.structs.replace(FORCE, platoons=platoons), 1000)
        return found and found.cause

    assert fault(ListedPlatoon("Carriers", ("truck", "riflemen"))) is None
    assert "no armed team" in fault(ListedPlatoon("Carriers", ("truck", "truck")))
    assert "excellent leaders" in fault(ListedPlatoon("Best", RIFLES.teams, leader=-2))


def test_2_2_qualities_run_from_green_to_elite():
    assert QUALITY_NAMES == {3: "green", 4: "average", 5: "hardened", 6: "elite"}


@pytest.mark.parametrize("rating", ["rat", "defence", "cq"])
@pytest.mark.parametrize("value", [0, 7])
def test_2_2_ratings_run_from_one_to_six(rating, value):
    with pytest.raises(msgspec.ValidationError, match=rating):
        msgspec.convert(msgspec.to_builtins(RULES.teams["jeep"]) | {rating: value}, TeamKind)


def test_2_3_a_leaders_quality_is_his_teams_and_is_never_green():
    qualities = {team: WORLD.teams[team].quality for team in ("A0", "A1a", "A1b", "A2a", "A2b")}
    assert qualities == {"A0": 5, "A1a": 4, "A1b": 3, "A2a": 6, "A2b": 5}
    assert (WORLD.leader["A0"], WORLD.leader["A1a"]) == (-2, -1)


@pytest.mark.parametrize("wrong", [{"quality": 3}, {"quality": 7}, {"leader": 2}, {"leader": -3}])
def test_2_3_a_leader_has_a_quality_of_4_to_6_and_a_modifier_from_plus_1_to_minus_2(wrong):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"team": "riflemen", **wrong}, ListedCommander)


def test_7_2_a_second_baby_die_shows_the_points_past_six():
    assert [BabyDie(points).faces for points in (1, 6, 7, 12)] == [(1,), (6,), (6, 1), (6, 6)]


def test_11_7_the_higher_score_wins_and_equal_is_a_draw():
    scores = [(4, 3), (3, 4), (2, 2)]
    assert [Result("recce", each, each, (0, 0)).winner for each in scores] == [0, 1, None]
