"""Area fire, crossfire, taking the hex, and defences: the officers use the rules that there are."""

import pytest
from msgspec.structs import replace

from game.ai.deployment import SetUpDecision
from game.ai.officer.budget import Budget
from game.ai.officer.doctrine import MASTER, VETERAN
from game.ai.officer.jump_offs import jump_offs
from game.ai.officer.objective_goals import in_reserve
from game.ai.officer.officer import Officer
from game.ai.officer.set_aside import planned_uses
from game.ai.officer.shots import ShotWeigher
from game.ai.officer.situation import AnswerCache, Situation
from game.ai.officer.strikes import Strike
from game.ai.roster import make_player
from game.battle import orders as o
from game.board.hexes import Hex
from game.rules.crossfire import covering, crossfire_friend, far_enough_round
from game.world.components import Activity, Phase, State
from game.world.objectives import Hold
from tests.ai.field import field, ours, scenario, theirs

FIRED = Activity(fired=True)


@pytest.fixture(params=["regular", "veteran"])
def level(request):
    return request.param


def choose(level, battle):
    return make_player(level, 1).choose(battle)


def hidden_gun():
    return field(
        ("entrenchment", 10, 8), phase=Phase.FIRE,
        gun=ours("heavy_machine_gun", 10, 14), foe=theirs("heavy_machine_gun", 10, 8),
    )  # fmt: skip


def test_8_8_it_fires_on_the_hex_of_men_who_have_gone_to_ground(level):
    order = choose(level, hidden_gun())
    assert (type(order), order.at) == (o.AreaFire, Hex(10, 8))


def test_8_8_area_fire_is_suppressive_fire_to_a_player_that_does_without(level):
    assert choose(f"{level}:no-suppression", hidden_gun()) == o.EndPhase()


def test_6_3_men_go_round_an_enemy_that_a_machine_gun_covers(level):
    battle = field(
        ("entrenchment", 10, 8), ("ditch", 6, 7), ("ditch", 7, 11),
        gun=ours("machine_gun_team", 10, 13, done=Activity(moved=True, had_move=True)),
        men=ours("riflemen", 5, 10), foe=theirs("riflemen", 10, 8, points=2, done=FIRED),
        objectives=(Hold("Trench", 7, Hex(10, 8), 1),),
    )  # fmt: skip
    assert not far_enough_round(battle.tabletop.board, Hex(10, 8), Hex(10, 13), Hex(5, 10), 90)
    assert far_enough_round(
        battle.tabletop.board, Hex(10, 8), Hex(10, 13), choose(level, battle).to, 90
    )


def test_9_3_it_charges_to_take_an_objective_that_only_the_victims_hex_can_claim(level):
    def order(objective):
        battle = field(
            ("stone_building", 10, 10), phase=Phase.ASSAULT, turn=10,
            objectives=(Hold("Farm", 7, objective, 1),), men=ours("riflemen", 10, 13),
            foe=theirs("riflemen", 10, 10, points=2, state=State.PINNED, done=FIRED),
        )  # fmt: skip
        return choose(level, battle)

    assert order(Hex(10, 1)) == o.EndPhase()
    assert isinstance(order(Hex(10, 9)), o.Charge)


def test_13_1_an_attacker_keeps_its_barrage_until_men_are_near_enough_to_follow_it(level):
    def order(row):
        battle = field(
            *(("entrenchment", col, 2) for col in (9, 10, 11)), phase=Phase.FIRE, support=1,
            objectives=(Hold("Farm", 7, Hex(10, 2), 1),),
            men=ours("riflemen", 10, row), foe=theirs("machine_gun_team", 10, 2),
            mate=theirs("riflemen", 11, 2), other=theirs("riflemen", 9, 2),
        )  # fmt: skip
        return choose(level, battle)

    assert not isinstance(order(19), o.CallBarrage)
    assert isinstance(order(8), o.CallBarrage)


def defence(player):
    """The table once the ridge is set up."""
    battle = scenario("take-that-ridge").start(1, ("human", "human")).journal.battle
    while isinstance(battle.decision, SetUpDecision) and battle.decision.side == 1:
        battle.give(player.choose(battle.without_dice()))
    return battle.tabletop


def test_a_defence_mans_its_trenches_mines_none_of_them_and_differs_with_the_seed(level):
    one, other = defence(make_player(level, 1)), defence(make_player(level, 2))
    assert one.world.position != other.world.position
    for tabletop in (one, other):
        trenches = {
            at for at, cell in tabletop.board.cells.items() if cell.terrain == "entrenchment"
        }
        assert len(trenches & set(tabletop.world.position.values())) >= 4
        assert len(tabletop.world.mines) == 6
        assert not trenches & set(tabletop.world.mines)


def test_masters_defence_has_more_ground_in_a_crossfire_than_it_would_by_chance():
    def crossed(weight):
        doctrine = replace(MASTER, weights=replace(MASTER.weights, crossing_fields=weight))
        return sum(
            any(crossfire_friend(tabletop, team, at) for team in covering(tabletop, 1, at))
            for tabletop in (defence(Officer(doctrine, seed)) for seed in range(3))
            for at in tabletop.board.cells
            if 8 <= at.row <= 12  # the slope in front of the trenches
        )

    assert crossed(MASTER.weights.crossing_fields) > crossed(0)


def test_master_keeps_one_of_two_guards_in_reserve_until_the_enemy_closes_on_the_objective():
    def reserves(doctrine, row):
        battle = field(
            objectives=(Hold("Farm", 7, Hex(10, 12), 0),), foe=theirs("riflemen", 10, row),
            first=ours("riflemen", 10, 13), second=ours("riflemen", 10, 16),
        )  # fmt: skip
        situation = Situation(battle, doctrine, AnswerCache())
        return [
            team for team in ("first", "second") if in_reserve(situation, team, situation.job(team))
        ]

    assert reserves(MASTER, 4) == ["second"]
    assert reserves(MASTER, 9) == reserves(VETERAN, 4) == []


def trench(phase, row, **more):
    """Two guns cover a trench, and one team of riflemen is to go in."""
    still = Activity(moved=True, had_move=True)
    return field(
        ("entrenchment", 10, 6), phase=phase, men=ours("riflemen", 10, row),
        foe=theirs("riflemen", 10, 6, quality=6, done=FIRED),
        **{f"gun{col}": ours("machine_gun_team", col, 11, done=still) for col in (8, 12)}, **more,
    )  # fmt: skip


def test_master_counts_a_first_burst_that_only_a_second_would_make_worth_a_charge():
    def adds(doctrine):
        situation = Situation(trench(Phase.FIRE, 9), doctrine, AnswerCache())
        weigher, order = ShotWeigher(situation), o.Suppress("gun8", "foe", "machine_gun")
        shot = weigher.weigh(order).effect
        return Strike(situation, "foe", ["men"], weigher.bursts_at("foe")).after("gun8", shot)

    assert adds(MASTER) > adds(replace(MASTER, plans_strikes=False)) + 1


def test_master_moves_up_to_where_it_can_charge_what_its_guns_will_suppress():
    battle = trench(Phase.MOVEMENT, 13)
    (jump_off,) = jump_offs(Situation(battle, MASTER, AnswerCache()), "men")
    assert battle.tabletop.board.has(jump_off.hexes, choose("master", battle).to)
    assert not jump_offs(Situation(battle, VETERAN, AnswerCache()), "men")


def test_master_sets_ap_aside_for_two_bursts_and_a_charge_and_later_for_the_charge_alone():
    def uses(phase):
        return list(planned_uses(Situation(trench(phase, 9), MASTER, AnswerCache())))

    assert (len(uses(Phase.MOVEMENT)), len(uses(Phase.FIRE))) == (4, 1)  # the men can fire too


def test_an_ap_that_is_set_aside_costs_what_it_was_wanted_for():
    budget = Budget(field(ap=(3, 0), men=ours("riflemen", 1, 19)).tabletop, 0, MASTER)
    budget.set_aside([5, 8])
    spare = MASTER.weights.spare_action_point
    assert [budget.price(ap) - spare for ap in (1, 2, 3)] == pytest.approx([0, 5, 13])


def test_master_fears_a_charge_from_men_but_not_from_a_mortar():
    def relief(kind):
        battle = field(men=ours("riflemen", 10, 10, points=3), foe=theirs(kind, 10, 7))
        return Situation(battle, MASTER, AnswerCache()).relief("men")

    assert relief("riflemen") > relief("mortar") + 1


def test_4_4_veteran_does_not_double_into_short_range_however_late_it_is():
    battle = field(
        turn=6, objectives=(Hold("Farm", 7, Hex(10, 2), 1),),
        men=ours("riflemen", 10, 15), foe=theirs("riflemen", 10, 2),
    )  # fmt: skip
    distance = battle.tabletop.board.distance
    assert distance(choose("regular", battle).to, Hex(10, 2)) <= 6
    assert distance(choose("veteran", battle).to, Hex(10, 2)) > 6
