from pathlib import Path

import pytest
from msgspec.structs import replace

from game.board.generator.generate import generate
from game.files.missions.read import stock_numbers
from game.files.scenario import load_scenario
from game.rules.missions.evening import Evening, MakeUp
from game.rules.missions.stock import MissionName, stock_plan
from tests.notation import at, hex_map

MAPS = [generate(1), generate(2, 18, 30), generate(3, 90, 60)]


def planned(mission, ground):
    scenario = load_scenario("mirror", map_file=ground, mission=MissionName(mission))
    return scenario.plan, scenario.battlefield.board


@pytest.mark.parametrize("ground", MAPS, ids=lambda ground: ground.name)
@pytest.mark.parametrize(("mission", "count"), [("assault", 2), ("meeting", 3), ("breakout", 1)])
def test_12_5_the_points_add_up_to_7_and_the_sides_start_apart(mission, count, ground):
    plan, board = planned(mission, ground)
    assert (len(plan.objectives), sum(its.points for its in plan.objectives)) == (count, 7)
    first, second = (side.deploy for side in plan.sides)
    assert 5 <= min(board.distance(a, b) for a in first for b in second) <= 24
    assert plan.sides[1].dug_in == (mission != "meeting")


def test_12_5_objectives_go_on_ground_that_matters():
    ground = hex_map("stone_building 14,6..15,7; level1 21,6..23,8", (36, 24))
    village, hill = planned("assault", ground)[0].objectives
    assert (village.name, hill.name) == ("The village", "The hill")
    assert village.at in (at("14,6"), at("14,7"), at("15,6"), at("15,7"))


def test_12_5_nothing_is_planned_on_an_island():
    ground = hex_map("water 16,5..20,9; stone_building 18,7", (36, 24))
    assert at("18,7") not in [its.at for its in planned("assault", ground)[0].objectives]


def test_12_5_objectives_of_one_name_are_told_apart_by_their_bearing():
    ground = hex_map("stone_building 10,12; stone_building 18,12; stone_building 26,12", (36, 24))
    names = {its.at.col: its.name for its in planned("meeting", ground)[0].objectives}
    assert names == {10: "The west farm", 18: "The middle farm", 26: "The east farm"}


def late_share(evening, forces=("rifle-company", "rifle-company"), fog=False):
    """Of each side's teams, in an assault with this evening."""
    scenario = load_scenario("mirror", forces=tuple(map(Path, forces)), fog=fog)
    numbers, world = stock_numbers()[MissionName.ASSAULT], scenario.companies()
    plan = stock_plan(
        MissionName.ASSAULT, replace(numbers, evening=evening), scenario.battlefield, world
    )
    return [
        sum(len(world.platoons[late.platoon].teams) for late in its.arrivals)
        / sum(team.side == side for team in world.teams.values())
        for side, its in enumerate(plan.sides)
    ]


def test_12_5_a_handicap_makes_the_second_side_late_and_a_negative_one_the_first():
    assert late_share(Evening(0)) == [0, 0]
    assert late_share(Evening(50)) == [0, pytest.approx(0.45, abs=0.15)]
    assert late_share(Evening(-50)) == [pytest.approx(0.45, abs=0.15), 0]
    assert late_share(Evening(fog=50)) == [0, 0]
    assert late_share(Evening(fog=50), fog=True) == late_share(Evening(50))


def test_12_5_the_handicap_goes_by_what_each_company_is_made_of():
    against_tanks = Evening(second=MakeUp(tanks=200))
    assert late_share(against_tanks, ("armoured-squadron", "airborne-company")) == [0, 0]
    assert late_share(against_tanks, ("airborne-company", "armoured-squadron"))[1] > 0.3
