"""Random battles under fog: a side's view holds what it knows, and nothing else bears on it."""

import gc
from random import Random
from types import FunctionType, ModuleType

import pytest
from msgspec.structs import replace

from game.ai.hints import hint
from game.ai.roster import LEVELS, make_player
from game.battle.attack_odds import AttackOrder
from game.battle.decisions import OfferCounter, PhaseDecision
from game.battle.record.journal import Journal
from game.battle.record.replay import verify
from game.board.hexes import Layout
from game.rules import effects
from game.rules.concealment import gone_to_ground, spotting_range
from game.rules.dice import SeededDice
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness
from game.world.components import SIDES
from game.world.fog import Fog
from game.world.store import World
from tests.battle.test_trust import (
    check_the_listed_are_accepted,
    check_the_record,
    check_the_world,
    wild_order,
)
from tests.fog_twins import with_other_secrets
from tests.random_battles import random_mission, random_opening, random_order

SIZES = [(7, 7), (12, 9), (16, 12), (10, 14)]


def under_fog(seed):
    chance, layout = Random(seed), list(Layout)[seed % 4]
    opening = random_mission if seed % 2 else random_opening
    battlefield, world = opening(chance, layout, SIZES[seed // 2 % 4], 5)
    world.fog = Fog()
    return chance, Journal.start(battlefield, world, SeededDice(seed))


def in_any_order(world):
    return replace(world, located=set(world.located))


def check_who_is_known(tabletop):
    """14.1, team by team. A vehicle and its passenger are known together."""
    world = tabletop.world

    def seen(team):
        at = world.where(team)
        return not world.inside_carrier(team) and any(
            tabletop.occupancy.sight.sees(world.where(viewer), at)
            and (
                not gone_to_ground(tabletop, team)
                or tabletop.board.distance(world.where(viewer), at)
                <= spotting_range(tabletop, viewer)
            )
            for viewer in tabletop.occupancy.teams[1 - world.teams[team].side]
        )

    for side in SIDES:
        known, enemies = world.knowledge(side).known, tabletop.occupancy.teams[1 - side]
        loud = [team for team in enemies if known.get(team)]
        hexes = {world.where(team) for team in enemies if seen(team) or team in loud}
        assert set(known) == {team for team in enemies if world.where(team) in hexes}


@pytest.mark.parametrize("seed", range(16))
def test_the_events_that_a_side_sees_lead_to_its_view_and_every_invariant_holds(seed):
    chance, journal = under_fog(seed)
    witnesses = [Witness(journal.first_world, side) for side in SIDES]
    views = [world_seen_by(journal.first_world, side) for side in SIDES]
    events = journal.opening
    while True:
        battle = journal.battle
        for side in SIDES:
            for event in witnesses[side].sees(events):
                effects.apply(views[side], event)
            assert in_any_order(views[side]) == in_any_order(world_seen_by(battle.world, side))
        check_the_world(battle.tabletop)
        if battle.result:
            break
        if isinstance(battle.decision, PhaseDecision):
            check_who_is_known(battle.tabletop)
        check_the_listed_are_accepted(battle, chance)
        events = journal.give(random_order(chance, battle.view())).events
    check_the_record(journal)
    verify(journal)


def all_that_a_side_is_told(battle, orders):
    view, listed = battle.view(), battle.legal_orders()
    return (
        view.world,
        view.agenda,
        [(group.hexes, group.order(view.tabletop.board, 0)) for group in listed.groups],
        [battle.check(order) for order in orders],
        [battle.preview(order) for order in listed.only(*AttackOrder.__args__)[:4]],
        hint(view),
        [make_player(level, 1).choose(battle.view()) for level in LEVELS if level != "veteran"],
    )


@pytest.mark.parametrize("seed", range(100, 108))
def test_no_secret_changes_a_view_its_orders_refusals_odds_hints_or_any_choice_of_an_ai(seed):
    chance, journal = under_fog(seed)
    compared = 0
    while not (battle := journal.battle).result:
        if chance.random() < (0.3 if isinstance(battle.decision, OfferCounter) else 0.1):
            twin = with_other_secrets(battle, chance)
            orders = [wild_order(each, chance) for each in (battle, twin) * 5]
            assert twin.world != battle.world
            assert all_that_a_side_is_told(twin, orders) == all_that_a_side_is_told(battle, orders)
            compared += 1
        journal.give(random_order(chance, battle))
    assert compared > 3


def test_nothing_in_a_view_leads_to_the_whole_battle_or_its_dice():
    chance, journal = under_fog(5)
    for _ in range(120):
        journal.give(random_order(chance, journal.battle))
    view = journal.battle.view()
    waiting, met = [view, view.legal_orders(), view.checked(view.legal_orders()[0])], {}
    while waiting:
        if id(it := waiting.pop()) not in met and not isinstance(it, type | ModuleType):
            met[id(it)] = it
            waiting += (it.__closure__ or ()) if type(it) is FunctionType else gc.get_referents(it)
    worlds = [it for it in met.values() if isinstance(it, World)]
    assert worlds
    assert {world.fog.viewer for world in worlds} == {view.decision.side}
    assert not [it for it in met.values() if isinstance(it, SeededDice)]


@pytest.mark.parametrize("seed", range(200, 204))
def test_a_bot_can_look_ahead_on_its_view(seed):
    chance, journal = under_fog(seed)
    while not (battle := journal.battle).result:
        if chance.random() < 0.1:
            ahead = battle.view().copy(SeededDice(seed))
            for _ in range(25):
                if not ahead.result:
                    ahead.give(random_order(chance, ahead))
            assert ahead.world.fog.viewer == battle.decision.side
        journal.give(random_order(chance, battle))
