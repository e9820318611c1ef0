"""`game.bot` is kept for good: a name or an argument may be added here, but never taken away."""

from fractions import Fraction
from inspect import signature

import pytest

from game import bot
from tests.notation import fire, movement

OFFERED = {
    "make_player": "name seed", "whim": "seed battle", "SeededDice": "seed rolled=",
    "Hex": "col row", "Refusal": "name reason rule", "RefusedError": "refusal",
    "Order": "", "ChooseEdge": "edge", "HoldBack": "reserve ambush=", "BringOn": "platoon",
    "SpringAmbush": "", "Place": "team at", "Move": "team to double= via=",
    "Leave": "team to double= via=", "DigIn": "team", "Embark": "team vehicle",
    "StepDown": "team to", "Steady": "team points=", "Fire": "team target weapon",
    "Suppress": "team target weapon heavy=", "Drive": "team target weapon",
    "Charge": "team target to via=", "CounterFire": "team weapon at",
    "DefensiveFire": "team weapon at", "Dodge": "", "Decline": "", "EndPhase": "",
    "Decision": "side", "PickEdge": "side", "PickReserves": "side", "PickPlatoon": "side arrival",
    "PlaceTeams": "side teams arrival area=", "OfferAmbush": "side", "MoveTeams": "side",
    "FireTeams": "side", "ChargeTeams": "side", "OfferCounter": "side order path gait stopped_by=",
    "OfferDodge": "side order", "OfferDodgeMove": "side team steps",
    "OfferFreeMoves": "side left dodger=", "PlaceWorks": "side feature left", "Lay": "at",
    "Clear": "team at", "CallBarrage": "team at", "CallSmoke": "team at",
    "FireSmoke": "team weapon at", "Concede": "", "AreaFire": "team at weapon heavy=",
}  # fmt: skip
"""Each name, with its arguments. Those that may be left out end in `=`."""
METHODS = {
    "legal_orders": "",
    "check": "order",
    "preview": "order",
    "copy": "dice=",
    "give": "order",
}


def arguments(function):
    found = signature(function).parameters.values()
    return " ".join(each.name + "=" * (each.default is not each.empty) for each in found)


def test_the_names_and_their_arguments():
    assert set(bot.__all__) == {*OFFERED, "Battle", "State", "Fate"}
    assert {name: arguments(getattr(bot, name)) for name in OFFERED} == OFFERED
    assert set(bot.State) >= {"steady", "pinned", "retreating"}
    assert set(bot.Fate) >= {"routed", "surrendered", "eliminated", "left", "left_at_the_double"}


def test_what_a_battle_offers():
    battle = fire("a: riflemen 4,12; B: riflemen 4,8 points=2 pinned").battle
    assert isinstance(battle, bot.Battle)
    assert {name: arguments(getattr(battle, name)) for name in METHODS} == METHODS
    world = battle.world
    assert (battle.decision, battle.result) == (bot.FireTeams(0), None)
    assert (world.position["a"], world.points("B"), world.state_of("B")) == ((4, 12), 2, "pinned")
    assert (world.teams["B"].side, world.teams["B"].key, world.fate) == (1, "riflemen", {})
    assert (world.companies[0].action_points, world.companies[0].recce_points) == (10, 0)


def test_a_preview_gives_the_modifiers_and_the_exact_odds():
    battle = fire("a: riflemen 4,12; B: riflemen 4,6 moved").battle
    shot = battle.preview(bot.Fire("a", "B", "rifles"))
    assert [(shift.term, shift.value) for shift in shot.sum.shifts] == [("long_range", -1)]
    # On column 3, a roll of 6 or more hits, and 12 eliminates.
    assert (shot.sum.column, shot.odds.hit) == (3, Fraction(26, 36))
    assert shot.odds.outcomes[bot.Fate.ELIMINATED, 0] == Fraction(1, 36)
    check = battle.preview(bot.Suppress("a", "B", "rifles")).sum
    assert ([each.term for each in check.terms], check.total) == (
        ["rat_less_def", "long_range"],
        -1,
    )


def test_a_counter_is_previewed_with_its_order_alone():
    game = movement("a: riflemen 4,12; B: riflemen 4,8", ap=(10, 3)).do("a to 4,11")
    assert game.battle.preview(bot.DefensiveFire("B", "rifles", bot.Hex(4, 11))).sum.column == 4


def test_only_a_legal_attack_has_a_preview():
    battle = fire("a: riflemen 4,22; B: riflemen 4,2").battle
    with pytest.raises(bot.RefusedError, match="Out of range"):
        battle.preview(bot.Fire("a", "B", "rifles"))
    with pytest.raises(TypeError, match="EndPhase isn't an attack"):
        battle.preview(bot.EndPhase())
