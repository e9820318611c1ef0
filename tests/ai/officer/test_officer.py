"""What `regular` and `veteran` do in positions where a wargamer would have no doubt."""

import pytest

from game.ai.roster import make_player
from game.battle import decisions as d
from game.battle import orders as o
from game.board.hexes import Hex
from game.world.components import Activity, Fate, Phase, State
from tests.ai.field import field, ours, theirs

FIRED = Activity(fired=True)


@pytest.fixture(params=["regular", "veteran"])
def choose(request):
    return make_player(request.param, 1).choose


def veteran(battle):
    return make_player("veteran", 1).choose(battle)


def test_it_fires_the_weapon_that_can_do_harm_at_the_target_worth_most(choose):
    battle = field(
        ("stone_wall", 8, 9),
        phase=Phase.FIRE,
        tank=ours("medium_tank", 10, 14),
        men=theirs("riflemen", 8, 9, done=FIRED),
        car=theirs("armoured_car", 12, 8, done=FIRED),
    )
    assert choose(battle) == o.Fire("tank", "car", "tank_gun")


def test_a_mortar_fires_through_a_spotter(choose):
    battle = field(
        ("woods", 10, 17),
        phase=Phase.FIRE,
        mortar=ours("mortar", 10, 18),
        eyes=ours("riflemen", 11, 10, done=FIRED),
        gun=theirs("mortar", 10, 6),
    )
    order = choose(battle)
    assert (order.team, order.target) == ("mortar", "gun")


def test_it_keeps_its_last_action_point_for_a_counter_rather_than_waste_it(choose):
    teams = {"men": ours("riflemen", 10, 14), "foe": theirs("riflemen", 10, 7, done=FIRED)}
    assert choose(field(("ditch", 10, 7), phase=Phase.FIRE, ap=(1, 3), **teams)) == o.EndPhase()
    assert choose(field(("ditch", 10, 7), phase=Phase.FIRE, ap=(9, 3), **teams)).target == "foe"


def test_it_charges_a_suppressed_team_but_not_a_steady_one_behind_a_wall(choose):
    def against(**condition):
        foe = theirs("riflemen", 10, 10, **condition)
        wall = ("stone_wall", 10, 10)
        return choose(field(wall, phase=Phase.ASSAULT, men=ours("riflemen", 10, 12), foe=foe))

    assert against() == o.EndPhase()
    assert isinstance(against(points=6, state=State.PINNED), o.Charge)


def test_it_steadies_a_team_with_action_points_that_are_left_over(choose):
    men = ours("riflemen", 10, 16, points=3, state=State.PINNED)
    battle = field(phase=Phase.ASSAULT, men=men, foe=theirs("riflemen", 10, 2))
    assert choose(battle) == o.Steady("men")


def test_it_counters_where_the_mover_has_no_cover(choose):
    battle = field(
        *(("ditch", 10, row) for row in (6, 7, 9)),
        side=1,
        tank=ours("medium_tank", 10, 15),
        men=theirs("riflemen", 10, 6),
    )
    battle.give(o.Move("men", Hex(10, 9), via=(Hex(10, 7), Hex(10, 8))))
    assert choose(battle).at == Hex(10, 8)


def test_it_dodges_a_burst_that_could_break_it(choose):
    battle = field(
        side=1,
        phase=Phase.FIRE,
        ap=(6, 5),
        car=ours("jeep", 10, 12),
        gun=theirs("heavy_machine_gun", 10, 7),
    )
    battle.give(o.Suppress("gun", "car", "machine_gun"))
    assert choose(battle) == o.Dodge()


def test_a_free_move_takes_recce_towards_the_edge(choose):
    battle = field(side=1, car=ours("jeep", 2, 16), foe=theirs("riflemen", 22, 2))
    battle = type(battle)(battle.tabletop, (d.OfferFreeMoves(0, 2), *battle.agenda))
    assert choose(battle).to.row == 8


def test_recce_leaves_when_it_may_and_never_at_the_double(choose):
    def at(row):
        return choose(field(car=ours("jeep", 2, row), foe=theirs("riflemen", 22, 18)))

    assert (type(at(5)), at(5).double) == (o.Leave, False)
    assert type(at(12)) is o.Move


def test_men_in_a_firefight_dig_in(choose):
    gun = theirs("machine_gun_team", 10, 6, done=FIRED)
    battle = field(ap=(10, 0), men=ours("heavy_machine_gun", 10, 12), gun=gun)
    assert choose(battle) == o.DigIn("men")


def test_men_ride_to_a_distant_fight_and_get_down_short_of_it(choose):
    battle = field(
        ap=(10, 0),
        men=ours("riflemen", 2, 19, platoon="p"),
        truck=ours("truck", 3, 19, platoon="p"),
        foe=theirs("riflemen", 20, 2),
    )
    given = []
    while o.StepDown not in given and len(given) < 30:
        order = choose(battle) if battle.decision.side == 0 else battle.legal_orders()[-1]
        given.append(type(order))
        battle.give(order)
    assert (given[:2], given[-1]) == ([o.Embark, o.Move], o.StepDown)
    assert battle.tabletop.board.distance(battle.world.where("men"), Hex(20, 2)) <= 7


def test_an_ambush_waits_for_a_target(choose):
    def with_enemy(foe):
        hidden = {"a": ours("medium_tank", platoon="p"), "b": ours("medium_tank", platoon="p")}
        screen = [("woods", col, 2) for col in range(24)]
        men = ours("riflemen", 0, 19)
        return choose(
            field(*screen, phase=Phase.START, turn=1, ambush=("p",), men=men, foe=foe, **hidden)
        )

    assert with_enemy(theirs("medium_tank", 10, 0)) == o.Decline()
    assert with_enemy(theirs("medium_tank", 10, 6)) == o.SpringAmbush()


def test_a_team_with_nothing_in_sight_goes_looking_and_never_turns_back(choose):
    battle = field(ap=(10, 0), men=ours("riflemen", 2, 19), foe=theirs("truck", 20, 2))
    ranges = []
    while len(ranges) < 3:
        order = choose(battle) if battle.decision.side == 0 else battle.legal_orders()[-1]
        battle.give(order)
        if isinstance(order, o.Move):
            ranges.append(battle.tabletop.board.distance(order.to, Hex(20, 2)))
    assert ranges[0] > ranges[1] > ranges[2]


def orders_of_a_turn(choose, battle):
    given = []
    while battle.world.side == 0 and not battle.result:
        order = choose(battle) if battle.decision.side == 0 else battle.legal_orders()[-1]
        given.append(order)
        battle.give(order)
    return given


def test_the_commander_does_not_follow_his_men_into_the_enemys_sights(choose):
    battle = field(
        *(("woods", col, 15) for col in range(6, 15)),
        ap=(10, 0),
        hq=ours("riflemen", 10, 16, commander=True),
        men=ours("riflemen", 10, 11),
        gun=theirs("heavy_machine_gun", 10, 5, done=FIRED),
    )
    while battle.world.phase is Phase.MOVEMENT:
        battle.give(choose(battle))
    assert not battle.tabletop.occupancy.sight.sees(Hex(10, 5), battle.world.where("hq"))


def test_a_leader_waits_for_his_slowest_team(choose):
    battle = field(
        ap=(10, 0),
        leader=ours("medium_tank", 10, 18, platoon="p"),
        gun=ours("anti_tank_gun", 11, 18, platoon="p"),
        foe=theirs("half_track", 23, 0),
    )
    orders_of_a_turn(choose, battle)
    assert battle.world.where("leader") != Hex(10, 18)
    assert battle.tabletop.board.distance(*map(battle.world.where, ("leader", "gun"))) <= 3


def test_men_whose_truck_can_get_no_nearer_do_not_board_and_step_down_by_turns(choose):
    battle = field(
        *(("water", col, 14) for col in range(24)),
        ap=(10, 0),
        men=ours("riflemen", 2, 19, platoon="p"),
        truck=ours("truck", 3, 19, platoon="p"),
        foe=theirs("riflemen", 20, 0),
    )
    given = []
    while battle.world.companies[0].turn < 12:
        given += map(type, orders_of_a_turn(choose, battle))
        while battle.world.side == 1:
            battle.give(battle.legal_orders()[-1])
    assert given.count(o.Embark) <= 1


def test_veteran_does_not_empty_the_pool_to_lose():
    def with_score(*scored):
        car, foe = ours("jeep", 2, 3), theirs("riflemen", 22, 18)
        return veteran(field(scored=scored, car=car, foe=foe))

    assert isinstance(with_score(3, 3), o.Leave)
    assert not isinstance(with_score(2, 4), o.Leave)


def test_veteran_spares_the_last_team_of_a_platoon_if_breaking_the_enemy_would_lose():
    def target(*scored):
        return veteran(
            field(
                phase=Phase.FIRE,
                scored=scored,
                tank=ours("medium_tank", 10, 14),
                car=ours("jeep", 0, 19, done=FIRED),
                last=theirs("riflemen", 10, 10, platoon="p"),
                fallen=theirs("riflemen", platoon="p", fate=Fate.ELIMINATED),
                one=theirs("riflemen", 12, 10, platoon="q"),
                other=theirs("riflemen", 23, 0, platoon="q"),
            )
        ).target

    assert target(0, 0) == "last"
    assert target(0, 4) == "one"  # 7 − 4 is 3 against 4 now, but 6 once the jeep has left


def test_veteran_takes_the_way_that_the_enemy_cannot_see():
    hedge = [("bocage", 4, row) for row in range(20) if row != 9]
    battle = field(*hedge, car=ours("jeep", 2, 5), gun=theirs("medium_tank", 12, 15))
    order = veteran(battle)
    sight = battle.tabletop.occupancy.sight
    assert isinstance(order, o.Leave)
    assert not any(sight.sees(Hex(12, 15), at) for at in battle.checked(order).path[1:])


def test_veteran_steadies_a_team_rather_than_keep_more_than_it_could_spend_on_counters():
    def with_action_points(left):
        line = {f"men{n}": ours("riflemen", 2 * n, 14, points=3 * (n == 0)) for n in range(8)}
        foes = {f"foe{n}": theirs("riflemen", 2 * n, 6) for n in range(8)}
        return veteran(field(phase=Phase.ASSAULT, ap=(left, 3), **line, **foes))

    assert with_action_points(9) == o.Steady("men0")
    assert with_action_points(2) == o.EndPhase()
