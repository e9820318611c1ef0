import pytest

from game.rules.command import in_command, leader_modifier
from tests.notation import fire, movement

TANK = "T: medium_tank 4,4"


def modifier(position, team="a2"):
    return leader_modifier(fire(position).tabletop, team)


def test_2_4_a_team_is_in_command_within_three_hexes_of_its_command_team():
    tabletop = fire(
        "a1: riflemen 4,10; a2: riflemen 4,13; a3: riflemen 4,14; hq: riflemen 5,14"
    ).tabletop
    assert [in_command(tabletop, team) for team in ("a1", "a2", "a3", "hq")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("leaders", "expected"),
    [
        ("a1: riflemen 4,13 leader=-1", -1),
        ("a1: riflemen 4,14 leader=-1", 0),
        ("a1: riflemen 4,13 leader=1", 1),
        ("a1: riflemen 4,13 leader=-1; hq: riflemen 4,7 leader=-2", -2),
        ("a1: riflemen 4,13 leader=-1; hq: riflemen 4,6 leader=-2", -1),
        ("a1: riflemen 4,13 leader=-2; hq: riflemen 4,7 leader=1", -2),
        ("a1: riflemen 4,14 leader=-2; hq: riflemen 4,7 leader=1", 1),
        ("a1: riflemen 4,14; b: riflemen 4,9 leader=-2; HQ: riflemen 4,8 leader=-2", 0),
    ],
)
def test_2_4_the_leader_modifier_is_the_better_of_those_within_three_hexes(leaders, expected):
    assert modifier(f"{leaders}; a2: riflemen 4,10") == expected


@pytest.mark.parametrize("state", ["pinned", "retreating"])
def test_2_4_a_shaken_leader_gives_nothing_good_but_stays_bad(state):
    assert modifier(f"a1: riflemen 4,11 leader=-2 {state}; a2: riflemen 4,10") == 0
    assert modifier(f"a1: riflemen 4,11 leader=1 {state}; a2: riflemen 4,10") == 1


@pytest.mark.parametrize(("before", "after"), [(-2, -1), (0, 1), (1, 1)])
def test_2_4_the_first_listed_team_takes_over_one_worse_with_its_own_quality(before, after):
    game = fire(
        f"""{TANK}; a1: riflemen 4,8 q6 leader={before}; a2: riflemen eliminated
        a3: riflemen 9,9 q3; a4: riflemen 4,10""",
        side=1, ap=(0, 9),
    )  # fmt: skip
    game.do("T fires a1", 6, 5)
    assert game.world.platoons["a"].command_team == "a3"
    assert (leader_modifier(game.tabletop, "a3"), game.world.teams["a3"].quality) == (after, 3)


def test_2_4_a_command_team_that_leaves_the_table_is_succeeded():
    game = movement(f"a1: scouts 9,0 leader=-2; a2: scouts 9,2; {TANK}").do("a1 leaves 9,0")
    assert leader_modifier(game.tabletop, "a2") == -1


def test_2_4_a_company_commander_has_no_successor():
    game = fire(f"{TANK}; hq: riflemen 4,8 leader=-2; a: riflemen 4,10", side=1, ap=(0, 9))
    game.do("T fires hq", 6, 5)
    assert leader_modifier(game.tabletop, "a") == 0
    assert game.world.companies[0].commander == "hq"
