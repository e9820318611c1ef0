"""What only a set battle says: passengers, dice for arrivals and set-ups, deadlines, secrets."""

import msgspec
import pytest

from game.ai.ai_seats import play_out
from game.ai.officer.doctrine import REGULAR
from game.ai.officer.objective_goals import haste
from game.ai.officer.situation import AnswerCache, Situation
from game.ai.roster import make_player
from game.battle.orders import Concede, EndPhase, Place
from game.battle.record.journal import Journal
from game.battle.text.formatting import team_name
from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.files.problems import FileError
from game.files.scenario import load_scenario
from game.rules import events as ev
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness
from game.rules.missions import mission_of
from game.world.components import Ending, Fate, Phase
from game.world.objectives import Destroy, ExitBy, Hold
from tests.ai.field import field, ours, theirs
from tests.notation import at, movement

BATTLE = """format = 3
name = "Trial"
turns = 6
[[sides]]
edge = "bottom"
place = {{ commander = [0, 19], Motor = {motor} }}
{first}
[sides.force]
name = "Ours"
commander = {{ team = "riflemen", name = "Capt Vane" }}
platoons = [{{ name = "Motor", teams = ["riflemen", "half_track"], names = ["", "Daisy"] }}]
[[sides]]
place = {{ commander = [0, 0], Post = [[4, 0], [5, 0]] }}
{second}
[sides.force]
name = "Theirs"
commander = {{ team = "riflemen" }}
platoons = [
  {{ name = "Post", teams = ["riflemen", "riflemen"] }},
  {{ name = "Help", teams = ["medium_tank", "riflemen"] }},
]
[[objectives]]
kind = "hold"
name = "Farm"
at = [4, 1]
held_by = 1
points = 3
{more}
[map]
sketch = '''{ground}'''
"""
GROUND = "\n".join(" ".join("w" * 8 if row == 9 else "." * 8) for row in range(20))
LATE = 'arrivals = [{ platoon = "Help", turn = 6 }]\n'


@pytest.fixture
def scenario(tmp_path):
    def load(first="", second=LATE, motor="[[3, 19], [4, 19]]", more=""):
        text = BATTLE.format(first=first, second=second, motor=motor, more=more, ground=GROUND)
        (path := tmp_path / "trial.toml").write_text(text)
        return load_scenario(path)

    return load


def begun(scenario, *dice):
    return Journal.start(scenario.battlefield, scenario.muster(), ScriptedDice(dice))


def end_turns(journal, count):
    for _ in range(3 * count):
        journal.give(EndPhase())


def test_12_1_a_passenger_starts_aboard_and_suppression_starts_with_no_check(scenario):
    first = 'aboard = { "Motor #1" = "motor # 2" }\nsuppressed = { commander = 5 }'
    second = LATE + 'suppressed = { "Post #2" = 3 }'
    world = begun(scenario(first, second, motor="[4, 19]"), 1).battle.world
    assert (world.aboard, world.where("A1a")) == ({"A1a": "A1b"}, Hex(4, 19))
    assert ({team: world.points(team) for team in world.baby_die}, world.state) == (
        {"A0": 5, "B1b": 3},
        {},
    )


def test_12_1_a_late_platoon_rolls_once_a_turn_from_its_turn_and_its_passenger_has_moved(scenario):
    second = 'arrivals = [{ platoon = "Help", turn = 2, roll = 5 }]\n'
    # Three turns roll only for AP. Then a 4 fails, and a turn later a 5 brings it on.
    journal = begun(
        scenario(second=second + 'aboard = { "Help #2" = "Help #1" }'), 1, 1, 1, 4, 1, 1, 5, 1
    )
    end_turns(journal, 5)
    assert [it.dice for it in journal.events() if isinstance(it, ev.ArrivalRolled)] == [(4,), (5,)]
    assert journal.battle.decision.teams == ("B2a",)
    journal.give(Place("B2a", Hex(7, 0)))
    world = journal.battle.world
    assert (world.phase, world.aboard, world.done("B2b").had_move) == (
        Phase.MOVEMENT, {"B2b": "B2a"}, True,
    )  # fmt: skip


@pytest.mark.parametrize(
    ("count", "dice", "number"),
    [
        (2, [3], 0),
        (2, [4], 1),
        (3, [2], 0),
        (3, [3], 1),
        (3, [5], 2),
        (4, [5, 6, 4], 3),
        (6, [6], 5),
    ],
)
def test_12_1_each_set_up_has_as_many_faces_and_a_spare_one_is_rolled_again(
    scenario, count, dice, number
):
    place = "place = { commander = [0, 0], Post = [[4, N], [5, N]] }, works = { mines = [[7, N]] }"
    others = ", ".join(f"{{ {place.replace('N', str(n))} }}" for n in range(1, count))
    world = begun(scenario(second=f"{LATE}alternatives = [{others}]"), *dice, 1).battle.world
    assert (world.position["B1a"], world.mines) == (
        Hex(4, number),
        (Hex(7, number),) * bool(number),
    )


def test_14_1_the_enemy_learns_nothing_of_which_set_up_was_rolled(scenario):
    other = "alternatives = [{ place = { commander = [0, 1], Post = [[4, 2], [5, 2]] } }]"
    fogged = scenario(second=LATE + other).changed(fog=True)
    first, second = (begun(fogged, die, 1) for die in (1, 6))
    assert first.battle.world.position != second.battle.world.position
    assert first.battle.view().world == second.battle.view().world
    told = [Witness(it.first_world, 0).sees(it.events()) for it in (first, second)]
    assert told[0] == told[1]


def test_12_2_ground_is_kept_by_whoever_has_it_at_its_deadline():
    farm, hill = Hold("Farm", 4, at("10,10"), 1, deadline=2), Hold("Hill", 3, at("20,3"), 0)
    game = movement("a: riflemen 10,15; B: riflemen 2,2", objectives=(farm, hill), turn=(2, 1))
    game.skip_to(1, Phase.MOVEMENT).skip_to(0, Phase.MOVEMENT).do("a to 10,11")
    game.skip_to(1, Phase.MOVEMENT)
    state = mission_of(game.world).objectives(game.battle.tabletop)[0]
    assert (state.owner, state.settled) == (1, True)
    game.battle.give(Concede())
    assert game.world.result.score == (3, 4)


def test_12_2_ground_that_is_taken_in_the_turn_of_its_deadline_counts_and_ends_the_battle():
    farm = Hold("Farm", 4, at("10,10"), 1, deadline=2)
    road = ExitBy("Road", 3, 0, 1, Edge.TOP, deadline=2)
    game = movement("a: riflemen 10,11; B: riflemen 2,2", objectives=(farm, road), turn=(2, 1))
    game.skip_to(1, Phase.ASSAULT).battle.give(EndPhase())
    assert (game.world.result.ending, game.world.result.score) == (Ending.OBJECTIVES, (4, 3))


@pytest.mark.parametrize(("deadline", "score"), [(2, (0, 7)), (3, (3, 4))])
def test_12_2_an_exit_after_its_deadline_counts_for_nothing(deadline, score):
    objectives = (ExitBy("Road", 3, 0, 1, Edge.TOP, deadline), Hold("Farm", 4, at("10,10"), 1))
    text = "a: riflemen 4,1; b: riflemen 20,20; C: riflemen 12,12"
    game = movement(text, objectives=objectives, turn=(3, 2)).do("a leaves 4,0")
    assert mission_of(game.world).result(game.battle.tabletop, Ending.TURN_LIMIT).score == score


@pytest.mark.parametrize(("fate", "owner"), [(None, 1), (Fate.ROUTED, 0), (Fate.LEFT, 1)])
def test_12_2_a_commander_can_be_the_quarry(fate, owner):
    battle = field(
        objectives=(Destroy("The colonel", 3, 0), Hold("Farm", 4, Hex(1, 1), 1)),
        men=ours("riflemen", 10, 15), guard=theirs("riflemen", 3, 3),
        boss=theirs("riflemen", 20, 3, commander=True, fate=fate),
    )  # fmt: skip
    assert mission_of(battle.world).objectives(battle.tabletop)[0].owner == owner


@pytest.mark.parametrize("level", ["recruit", "regular", "master"])
def test_the_ai_hunts_a_commander_and_gives_up_ground_whose_deadline_has_passed(level):
    battle = field(
        objectives=(Hold("Farm", 9, Hex(2, 14), 1, deadline=2), Destroy("The colonel", 3, 0)),
        men=ours("pioneers", 8, 16), boss=theirs("truck", 22, 6, commander=True),
    )  # fmt: skip
    assert make_player(level, 1).choose(battle).to.col > 8


def test_the_ai_hurries_for_a_deadline():
    def pull(deadline):
        battle = field(
            turn=1, objectives=(Hold("Farm", 7, Hex(10, 4), 1, deadline),),
            men=ours("riflemen", 10, 15), foe=theirs("riflemen", 20, 6),
        )  # fmt: skip
        situation = Situation(battle, REGULAR, AnswerCache())
        return haste(situation, situation.job("men"), moves_needed=3)

    assert pull(4) > 2 * pull(None)


def test_14_1_a_secret_list_is_in_no_view_or_event_until_each_platoon_is_met(scenario):
    secret = scenario(second=LATE + "secret = true").changed(fog=True)
    journal = Journal.start(secret.battlefield, secret.muster(), SeededDice(1))
    view = journal.battle.view()
    assert (view.world.teams_of(1), view.world.plan.sides[1].arrivals) == ([], ())
    assert not [
        word
        for word in (b"Post", b"Help", b"tank", b"B0")
        if word in msgspec.json.encode(view.world)
    ]
    assert Situation(view, REGULAR, AnswerCache()).guesses, "the AI supposes that somebody is there"
    play_out(journal, [make_player("regular", 1)] * 2)
    witness, known = Witness(journal.first_world, 0), set()
    for event in witness.sees(journal.events()):
        known |= getattr(event, "listed", {}).keys()
        assert {*getattr(event, "team", "A0").split()} <= known | {"A0", "A1a", "A1b"}
    assert (
        witness.view.teams
        == world_seen_by(journal.battle.world, 0).teams
        == journal.first_world.teams
    )


def test_a_named_team_goes_by_its_name(scenario):
    world = scenario().muster()
    assert [team_name(world, team) for team in ("A0", "A1a", "A1b")] == [
        "Capt Vane (HQ)", "Riflemen 1", "Daisy (1)",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('aboard = { Post = "Help #1" }', '"Post" has 2 teams. Name one by its place'),
        ('aboard = { "Post #3" = "Help #1" }', '"Post" has no team 3'),
        ('aboard = { "Post #1" = "Post #2" }', "which takes no passenger"),
        ('aboard = { "Help #1" = "Help #1" }', "only a foot team can ride"),
        ('aboard = { "Post #1" = "Help #1" }', "don't come on together"),
        ('suppressed = { Post = 1, "Post #1" = 2 }', "named twice"),
        ("suppressed = { Post = 13 }", "Make it 1 to 12"),
        ("alternatives = [{}]", "changes nothing"),
        ("alternatives = [{ place = { commander = [1, 1] } }]", "doesn't place the same platoons"),
        ("alternatives = [{ works = { wire = [[0, 19]] } }]", "hex 0,19 has Riflemen in it"),
    ],
)
def test_a_key_that_makes_no_sense_is_refused_with_its_line(scenario, keys, message):
    with pytest.raises(FileError) as error:
        scenario(second=LATE + keys)
    assert message in str(error.value)
    assert "line 15" in str(error.value)


def test_a_deadline_must_be_in_the_battle_and_check_warns_of_one_that_cannot_be_met(scenario):
    with pytest.raises(FileError, match="the battle ends in turn 6, before turn 7"):
        scenario(more="deadline = 7")
    assert "gets there by turn 1" in str(scenario(more="deadline = 1").warnings[0])
