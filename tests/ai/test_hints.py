import pytest

from game.ai.deployment import SetUpDecision
from game.ai.hints import best_counter, best_order, hint, platoon_move
from game.ai.roster import make_player
from game.battle.choices import Choices
from game.battle.decisions import OfferCounter
from game.battle.orders import Decline, Dodge, EndPhase, Move, Suppress
from game.board.hexes import Hex
from game.rules.command import in_command
from game.world.components import Activity, Phase, State
from tests.ai.field import field, ours, scenario, theirs


def platoon(*features, **changes):
    teams = {
        "a": ours("riflemen", 10, 17, platoon="p"),
        "b": ours("riflemen", 8, 17, platoon="p"),
        "c": ours("riflemen", 12, 17, platoon="p"),
        "foe": theirs("riflemen", 10, 0),
    }
    return field(*features, **teams | changes)


def test_a_platoon_keeps_its_formation_for_one_action_point():
    battle = platoon()
    moves = platoon_move(battle, "a", Hex(10, 14))
    assert moves == [Move("a", Hex(10, 14)), Move("b", Hex(8, 14)), Move("c", Hex(12, 14))]
    for move in moves:
        battle.give(move)
    assert battle.world.companies[0].action_points == 9


def test_a_team_leaves_its_place_in_the_formation_for_cover_nearby():
    assert Move("b", Hex(8, 15)) in platoon_move(platoon(("ditch", 8, 15)), "a", Hex(10, 14))


def test_a_platoon_doubles_together():
    moves = platoon_move(platoon(), "b", Hex(8, 10), double=True)
    assert moves[1:] == [Move("a", Hex(10, 10), True), Move("c", Hex(12, 10), True)]


@pytest.mark.parametrize(
    "straggler",
    [
        ours("riflemen", 20, 17, platoon="p"),
        ours("riflemen", 12, 17, platoon="p", points=1),
        ours("riflemen", 12, 17, platoon="p", state=State.RETREATING),
    ],
)
def test_a_team_that_the_action_point_does_not_move_stays_behind(straggler):
    moves = platoon_move(platoon(c=straggler), "a", Hex(10, 14))
    assert [move.team for move in moves] == ["a", "b"]


def test_a_refused_move_moves_nobody():
    assert platoon_move(platoon(), "a", Hex(10, 5)) == []


def test_placing_for_me_sets_up_both_sides_in_command():
    battle = scenario("probing-attack").start(1, ("human", "human")).journal.battle
    while isinstance(battle.decision, SetUpDecision):
        battle.give(best_order(battle))
    placed = [team for team in battle.world.position if battle.world.teams[team].platoon]
    assert len(placed) >= 8
    assert all(in_command(battle.tabletop, team) for team in placed)


def test_the_best_counter_comes_from_the_teams_that_are_offered():
    battle = field(
        side=1,
        tank=ours("medium_tank", 10, 14),
        men=ours("riflemen", 12, 12),
        car=theirs("armoured_car", 10, 4),
    )
    battle.give(Move("car", Hex(10, 9)))
    assert isinstance(battle.decision, OfferCounter)
    offered = battle.legal_orders()
    assert best_counter(battle, offered).team == "tank"
    assert best_counter(battle, offered.only(team="men")).team == "men"
    assert best_counter(battle, Choices(battle.tabletop.board)) == Decline()


def test_a_hint_is_veterans_order_with_the_real_odds():
    battle = field(
        phase=Phase.FIRE, tank=ours("medium_tank", 10, 14), foe=theirs("medium_tank", 10, 8)
    )
    order, reason = hint(battle)
    assert order == make_player("veteran", 1).choose(battle)
    # Column 10, less 2 for armour: an E on 9 or more, which is 10 rolls of the 36.
    assert "fires on" in reason
    assert "28% to destroy it" in reason


def test_a_hint_gives_the_action_points_as_its_reason_for_taking_or_leaving_one_dodge():
    def with_action_points(left):
        line = {f"men{n}": ours("riflemen", 8 + 2 * n, 12) for n in range(6)}
        foes = {f"foe{n}": theirs("machine_gun_team", 8 + 2 * n, 7) for n in range(6)}
        battle = field(side=1, phase=Phase.FIRE, ap=(left, 9), **line, **foes)
        battle.give(Suppress("foe0", "men0", "machine_gun"))
        return hint(battle)

    rich, poor = with_action_points(5), with_action_points(1)
    assert (rich.order, poor.order) == (Dodge(), Decline())
    assert "you can spare 1 of the 5 AP left" in rich.reason
    assert "not worth the last AP" in poor.reason
    # A first burst can bring an average team to the 4 points at which it may retreat (7.4).
    assert all("a retreat at stake" in each.reason for each in (rich, poor))


def test_a_hint_that_holds_fire_says_how_few_action_points_are_left():
    teams = {
        "men": ours("riflemen", 10, 14),
        "foe": theirs("riflemen", 10, 7, done=Activity(fired=True)),
    }
    order, reason = hint(field(("ditch", 10, 7), phase=Phase.FIRE, ap=(1, 3), **teams))
    assert order == EndPhase()
    assert "not worth the last AP" in reason
