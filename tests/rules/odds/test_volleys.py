from fractions import Fraction
from functools import partial

from game.rules.events import Attack
from game.rules.odds.dummy_target import Outcome, Target
from game.rules.odds.oddsmaker import oddsmaker
from game.rules.odds.volleys import after_volleys, cumulative
from game.rules.suppressive_fire import Matchup
from game.world.components import Fate, State
from game.world.kinds import Armour
from tests.notation import RULES

MAKER = oddsmaker(RULES)
# At +5 every check succeeds, and with RAT 1 every success gives one point (8.1, 8.4).
ONE_POINT = partial(MAKER.shot, Attack.SUPPRESS, 5, Matchup(1, 1, Armour.GROUP), dodged=False)


def test_7_4_a_point_a_volley_pins_then_drives_off_then_routs_a_green_team():
    tolls = [cumulative(each) for each in after_volleys(ONE_POINT, Target(quality=3), 4)]
    assert tolls[0] == (0, 0, 0)
    # At 2 points the check fails on 5 or 6.
    assert tolls[1] == (Fraction(1, 3), 0, 0)
    # At 3 it is pinned at best, and retreats on 4 to 6.
    assert tolls[2] == (1, Fraction(1, 2), 0)
    # At 4 the check fails on 3 to 6: the pinned half retreats, and the retreating half routs.
    assert tolls[3] == (1, Fraction(5, 6), Fraction(1, 3))


def test_7_5_a_team_that_is_cut_off_never_retreats():
    *_, last = after_volleys(ONE_POINT, Target(quality=3, cut_off=True), 10)
    assert last == {Outcome(State.PINNED, 10): 1}


def test_6_2_eliminations_mount_up_and_the_chances_always_add_up_to_one():
    volleys = list(after_volleys(partial(MAKER.fire_for_effect, 2), Target(), 10))
    # Column 2 eliminates on a 12 alone, and nothing else can destroy a team in two volleys.
    assert volleys[1][Outcome(Fate.ELIMINATED)] == 1 - Fraction(35, 36) ** 2
    assert [sum(each.values()) for each in volleys] == [1] * 10
