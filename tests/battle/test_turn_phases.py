from game.battle.orders import EndPhase, Move, Steady
from game.rules import events as ev
from game.rules.dice import SeededDice
from tests.notation import assault, fire, movement, start

FACING = "a: riflemen 4,10; B: riflemen 4,7"


def test_3_1_the_sides_alternate_through_five_phases_and_count_their_own_turns():
    game = start(FACING, 1, turn=(0, 0)).skip_to(0, "movement")
    assert [(each.side, each.turn) for each in game.all(ev.TurnBegan)] == [(0, 1), (1, 1), (0, 2)]
    phases = [each.phase for each in game.all(ev.PhaseBegan) if each.side == 1]
    assert phases == ["movement", "fire", "assault", "end"]


def test_3_1_the_start_phase_is_morale_then_ambush_then_reinforcements_then_action_points():
    game = start(
        """hq: jeep 9,20; a1: jeep 4,20; a2: jeep routed; a3: jeep routed; b: jeep routed
        c: jeep routed; d: riflemen ambush; e: jeep; Z: jeep 23,0""",
        1, 1, turn=(1, 1),
    )  # fmt: skip
    game.do("spring").do("d at 2,20", 1, 1, 3)
    assert [type(event).__name__ for event in game.events] == [
        "TurnBegan", "PlatoonMoraleRolled", "CompanyMoraleRolled", "AmbushSprung", "Placed",
        "ReinforcementsRolled", "ActionPointsRolled", "PhaseBegan",
    ]  # fmt: skip


def test_3_1_each_order_has_its_phase_and_its_side():
    orders = ("a to 4,11", "a fires B", "a charges B 4,8")
    for phase, allowed in zip((movement, fire, assault), orders, strict=True):
        assert list(filter(phase(FACING).allows, orders)) == [allowed]
    assert movement(FACING).refusal("B to 4,6") == "not_yours"


def test_3_1_a_team_fires_once_of_whatever_kind():
    game = fire("a: machine_gun_team 4,10; B: riflemen 4,7").do("a fires B", 1, 1)
    assert {game.refusal(f"a {verb} B") for verb in ("fires", "suppresses", "drives")} == {
        "has_fired"
    }


def test_3_2_a_side_may_end_any_phase_when_it_likes_but_may_not_decline_it():
    for phase in (movement, fire, assault):
        assert (phase(FACING).refusal("end"), phase(FACING).refusal("decline")) == (None, "not_now")


def test_1_4_what_a_player_is_shown_hides_nothing_but_the_rolls_to_come():
    battle = movement(f"{FACING}; C: mortar ambush; S: scouts 9,2 points=1; woods 9,2").battle
    battle.tabletop.dice = SeededDice(1)
    shown = battle.without_dice()
    assert shown.world == battle.world
    assert shown.tabletop.dice.faces == []


def test_a_refusal_gives_its_reason_and_its_rule():
    game = fire("a: riflemen 4,10 points=3; B: jeep 4,7; C: jeep 4,14; woods 4,12", ap=(2, 0))
    assert [str(game.battle.check(game.order(f"a fires {each}"))) for each in "BC"] == [
        "Not enough AP: this costs 4, 3 of it to pay off suppression, and you have 2 (3.4)",
        "Out of sight, behind the woods at 4,12 (1.3)",
    ]


def test_copies_of_a_battle_go_their_own_ways():
    game = movement("a: riflemen 4,10; b: riflemen 4,12; c: riflemen 4,14")
    game.battle.legal_orders()
    twin = game.battle.copy()
    twin.give(game.order("a to 4,11"))
    game.do("c to 4,13")
    assert (game.allows("b to 4,11"), game.allows("b to 4,13")) == (True, False)
    listed = list(twin.legal_orders())
    assert (game.order("b to 4,11") in listed, game.order("b to 4,13") in listed) == (False, True)


def test_the_legal_orders_are_a_sequence_that_can_be_narrowed():
    choices = movement("a: mortar 0,0 points=2; b: truck 9,9", ap=(3, 0)).battle.legal_orders()
    listed = list(choices)
    assert [choices[n] for n in range(-len(choices), len(choices))] == listed + listed
    assert choices[2:4] == listed[2:4]
    assert list(choices.only(Steady, EndPhase)) == [Steady("a", 1), Steady("a", 2), EndPhase()]
    assert choices.only(Move).teams() == ["a", "b"]
    assert not choices.only(Steady, team="b")
