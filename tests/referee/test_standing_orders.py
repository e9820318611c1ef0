from game.battle.orders import Dodge
from game.referee.standing_orders import Standing, StandingOrders
from tests.notation import fire, movement

POSITION = "a: riflemen 4,10; B: riflemen 4,7; C: riflemen 5,5; D: riflemen 3,5"
ORDERS = StandingOrders(Standing.HOLD_FIRE, {"B": Standing.AUTOMATIC, "C": Standing.ASK})


def test_a_company_asks_unless_it_is_told_otherwise():
    assert StandingOrders().of("B") is Standing.ASK


def test_a_teams_standing_order_overrides_the_companys():
    battle = movement(POSITION, ap=(9, 9)).do("a to 4,11").battle
    teams = {each: ORDERS.counters(battle, each).teams() for each in Standing}
    assert teams == {"automatic": ["B"], "ask": ["C"], "worth_it": [], "hold_fire": ["D"]}
    assert len(ORDERS.counters(battle, *Standing)) == len(battle.legal_orders()) - 1


def test_a_dodge_follows_the_targets_standing_order():
    battle = fire(POSITION, ap=(9, 9)).do("a suppresses B").battle
    assert list(ORDERS.counters(battle, Standing.AUTOMATIC)) == [Dodge()]
    assert not ORDERS.counters(battle, Standing.ASK, Standing.HOLD_FIRE)
