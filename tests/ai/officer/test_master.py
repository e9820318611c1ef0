"""Habits that only `master` has."""

from msgspec.structs import replace

from game.ai.officer.budget import Budget
from game.ai.officer.doctrine import MASTER, VETERAN
from game.ai.officer.leadership import leadership
from game.ai.officer.officer import Officer
from game.ai.officer.situation import AnswerCache, Situation
from game.battle.orders import HoldBack
from game.board.hexes import Hex
from game.world.components import Fate, Phase
from game.world.objectives import Hold
from tests.ai.field import field, ours, scenario, theirs

FARM = (Hold("Farm", 7, Hex(10, 4), 1),)


def seen_by(doctrine, battle):
    return Situation(battle, doctrine, AnswerCache())


def test_11_1_it_starts_with_recce_on_the_table_in_every_shipped_probing_attack():
    for name in ("probing-attack", "sunken-lanes", "hull-down", "the-three-rides", "crossroads"):
        battle, officer = scenario(name).start(1, ("master",) * 2).journal.battle, Officer(MASTER)
        held = []
        while len(held) < 2:
            side, order = battle.decision.side, officer.choose(battle.without_dice())
            if isinstance(order, HoldBack):
                platoons = battle.world.platoons_of(side)
                held.append({key for key in platoons if platoons[key].recce} - {*order.reserve})
            battle.give(order)
        assert all(held), name


def test_it_moves_its_recce_last_when_the_enemy_may_have_spent_his_counters():
    battle = field(
        car=ours("jeep", 2, 19), men=ours("riflemen", 20, 19), foe=theirs("truck", 20, 0)
    )
    assert [Officer(it).choose(battle).team for it in (VETERAN, MASTER)] == ["car", "men"]


def test_2_4_its_commander_seeks_the_teams_whose_own_leader_is_worse():
    def hexes(leader):
        battle = field(
            boss=ours("riflemen", 3, 19, commander=True, leader=-1),
            gun=ours("machine_gun_team", 10, 12, leader=leader), foe=theirs("riflemen", 10, 6),
        )  # fmt: skip
        found = leadership(seen_by(MASTER, battle), "boss")
        return [battle.tabletop.board.has(near, Hex(10, 13)) for near, _ in found]

    assert (hexes(0), hexes(-1)) == ([True], [])


def test_10_2_a_team_counts_for_more_as_its_company_nears_breaking():
    def worth(doctrine, fate):
        others = {f"foe{n}": theirs("riflemen", 2 * n, 2, platoon="two", fate=fate) for n in (1, 2)}
        battle = field(
            men=ours("riflemen", 10, 15), foe=theirs("riflemen", 10, 2), **others,
            mate=theirs("riflemen", 6, 2, platoon="two"),
        )  # fmt: skip
        return seen_by(doctrine, battle).values.of["foe"].worth

    assert worth(MASTER, Fate.ROUTED) > worth(MASTER, None)
    assert worth(VETERAN, Fate.ROUTED) == worth(VETERAN, None)


def test_12_4_it_keeps_no_ap_for_an_enemy_who_will_not_play_again():
    def price(turn):
        battle = field(
            phase=Phase.FIRE, turn=turn, ap=(1, 5), objectives=FARM,
            men=ours("riflemen", 10, 8), foe=theirs("riflemen", 10, 4),
        )  # fmt: skip
        return Budget(battle.tabletop, 0, MASTER).price(1)

    assert price(10) == MASTER.weights.spare_action_point < price(9)


def test_it_grows_bolder_in_the_last_turn():
    def caution(doctrine, turn):
        teams = {"men": ours("riflemen", 10, 12), "foe": theirs("riflemen", 10, 4)}
        return seen_by(doctrine, field(turn=turn, objectives=FARM, **teams)).caution("men")

    assert caution(MASTER, 10) < caution(MASTER, 2)
    steady = replace(MASTER, weights=replace(MASTER.weights, last_turn=0))
    assert caution(steady, 10) == caution(steady, 2)


def test_10_2_the_side_that_is_ahead_has_more_to_lose():
    def worths(held_by):
        battle = field(
            objectives=(Hold("Farm", 7, Hex(10, 4), held_by),),
            men=ours("riflemen", 10, 15), foe=theirs("riflemen", 10, 2),
        )  # fmt: skip
        values = seen_by(MASTER, battle).values.of
        return values["men"].worth - values["foe"].worth

    assert worths(0) > worths(None) == 0 > worths(1)
