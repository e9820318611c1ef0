"""Scenarios with `[[sides]]`, by way of the manual's example."""

import random
import re
import shutil
from contextlib import suppress

import pytest

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.files.folders import shipped
from game.files.problems import FileError
from game.files.scenario import load_scenario
from game.world.components import Feature
from game.world.objectives import Destroy, Hold
from tests.files.test_scenarios import edit, mangled

EXAMPLE = shipped("docs", "examples", "mill-raid.toml")
NO_OBJECTS = '<objectgroup id="9" name="Arrival areas" />'
# A hex of the mill's map is 120 by 104, and its columns are 90 apart.
OBJECTS = """<objectgroup id="9" name="Mission">
<object id="1" name="Yard" type="area" x="940" y="430" width="40" height="180"/>
<object id="2" name="Wheel" type="objective" x="960" y="780"><point/></object></objectgroup>"""


@pytest.fixture
def raid(tmp_path):
    shutil.copy(EXAMPLE.with_name("mill.tmx"), tmp_path)
    edit(tmp_path / "mill.tmx", "../../maps", shipped("maps").as_posix())
    return tmp_path / shutil.copy(EXAMPLE, tmp_path)


def world_of(path):
    return load_scenario(path).start(1, ("human", "human")).journal.battle.world


def warnings(path):
    return " ".join(map(str, load_scenario(path).warnings))


def test_the_manual_shows_the_example():
    page = shipped("docs", "missions.md").read_text(encoding="utf-8")
    assert re.findall(r"```toml\n(.*?)```", page, re.DOTALL) == [EXAMPLE.read_text("utf-8")]


def test_the_example_is_what_the_manual_says():
    world = world_of(EXAMPLE)
    raiders, garrison = world.plan.sides
    assert (world.plan.turns, world.plan.first, warnings(EXAMPLE)) == (9, 0, "")
    assert (raiders.edge, raiders.barrages, raiders.smoke) == (Edge.BOTTOM, 2, 2)
    assert {at.row for at in raiders.deploy} == {13, 14, 15}
    assert garrison.works == {Feature.WIRE: (Hex(9, 9), Hex(10, 9)), Feature.MINES: 2}
    assert list(garrison.position.values()) == [Hex(10, 6), Hex(12, 3)]
    assert [(world.platoons[its.platoon].name, its.turn) for its in garrison.arrivals] == [
        ("Relief", 4)
    ]
    guns = next(key for key, its in world.platoons.items() if its.name == "Guns")
    assert world.plan.objectives == (
        Hold("The mill", 4, Hex(10, 6), 1),
        Destroy("The guns", 3, 0, guns),
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('edge = "top"', 'edge = "bottom"', "line 16 (sides[1].edge): both sides have the bottom"),
        ("dug_in = true", "first = true", "both sides are first"),
        ('platoon = "Relief"', 'platoon = "Releif"', 'Did you mean "Relief"?'),
        ('platoon = "Relief"', 'platoon = "Guns"', '"Guns" is placed or arrives already'),
        ("turn = 4", "turn = 10", "the battle ends in turn 9, before turn 10"),
        (", [12, 3]]", "]", "the hexes are 1, and the teams are 2"),
        ("[12, 3]", "[10, 6]", "hex 10,6 has"),
        ("[12, 3]", "[0, 8]", "can't be in the water at 0,8"),
        ("at = [10, 6]", "at = [20, 6]", "off the map. Columns run from 0 to 19"),
        ("deploy = 7", 'deploy = "ridge"', 'the map has no area or point "ridge"'),
        ("side = 0", "side = 1", 'platoon of "Advance Guard"'),
        ('kind = "hold"', 'kind = "take"', "objectives[1]"),
        ("first = true", "budget = 100", "over the budget of 100"),
        ("turns = 9", 'mission = "assault"', "a stock mission has no [[sides]]"),
        ("turns = 9", "budget = 500", '"budget" doesn\'t go with [[sides]]'),
        ('"advance-guard"', '"heavy-going.toml"', "there is no force"),
        ('"advance-guard"', '"mill.tmx"', "a map, not a force"),
        ('map = "mill.tmx"', 'map = "mill-raid.toml"', "a scenario, not a map"),
    ],
    ids=lambda value: value[:16],
)
def test_a_fault_is_named(raid, old, new, message):
    edit(raid, old, new)
    with pytest.raises(FileError) as caught:
        load_scenario(raid)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("deploy = 3 ", "deploy = [[3, 15], [4, 15]] ", "too small: it holds 2 of 13 teams"),
        ("turn = 4", "turn = 4, area = [[0, 0]]", "too small: it holds 1 of 3 teams"),
    ],
)
def test_check_warns(raid, old, new, message):
    edit(raid, old, new)
    assert message in warnings(raid)


def test_an_objective_too_far_for_the_turns_is_found(raid):
    edit(raid, "at = [10, 6]", "at = [0, 0]")
    assert warnings(raid) == ""
    edit(raid, "turns = 9", "turns = 1")
    edit(raid, "turn = 4", "turn = 1")
    assert '"The mill" can\'t be reached' in warnings(raid)


def test_tiled_objects_give_areas_and_points_and_an_unused_one_is_found(raid):
    edit(raid.with_name("mill.tmx"), NO_OBJECTS, OBJECTS)
    edit(raid, "at = [10, 6]", 'at = "wheel"')
    assert "Yard" in warnings(raid)
    assert "Wheel" not in warnings(raid)
    edit(raid, "mines = 2", 'mines = "Yard"')
    plan = world_of(raid).plan
    assert plan.objectives[0].at == Hex(10, 7)
    assert plan.sides[1].works[Feature.MINES] == (Hex(10, 4), Hex(10, 5))
    assert warnings(raid) == ""


def test_a_mangled_mission_plays_or_is_refused(raid):
    text, dice, sound = raid.read_text(encoding="utf-8"), random.Random(7), 0
    for _ in range(120):
        raid.write_text(mangled(text, dice), encoding="utf-8")
        with suppress(FileError):
            sound += bool(world_of(raid).plan)
    assert 0 < sound < 60


def test_a_depth_or_a_count_in_quotes_is_still_a_number(raid):
    edit(raid, "deploy = 3 ", 'deploy = "3" ')
    edit(raid, "mines = 2", 'mines = "2"')
    assert world_of(raid).plan == world_of(EXAMPLE).plan
