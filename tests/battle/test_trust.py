"""Random legal orders on random maps with random forces, and what must hold after each one."""

from random import Random
from typing import get_args

import msgspec
import pytest

from game.battle import orders as o
from game.battle.decisions import AnyStep
from game.battle.record.journal import Journal, dice_thrown
from game.battle.state_machine import Battle
from game.board.hex_map import Edge
from game.board.hexes import Hex, Layout
from game.rules import effects
from game.rules.dice import SeededDice
from game.rules.events import AnyEvent, Moved
from game.rules.refusal import Refusal, RefusedError
from game.rules.tabletop import Occupancy, Tabletop
from game.world.store import World
from tests.random_battles import random_mission, random_opening, random_order

CRAMPED = [(1, 1), (2, 7), (5, 4), (7, 7)]
ROOMY = [(12, 9), (10, 14), (16, 12), (14, 10)]
TURN_LIMIT = 7


def check_the_world(tabletop):
    world, board = tabletop.world, tabletop.board
    assert len(set(world.position.values())) == len(world.position), "one team to a hex"
    assert len(set(world.aboard.values())) == len(world.aboard), "one passenger to a vehicle"
    assert set(world.aboard.values()) <= set(world.position)
    in_play = {*world.position, *world.aboard}
    assert len(in_play) == len(world.position) + len(world.aboard)
    assert in_play.isdisjoint(world.fate)
    assert {*world.baby_die, *world.state} <= in_play
    for team, at in world.position.items():
        assert board.has(tabletop.battlefield.pace[world.teams[team].kind.moves].footing, at)
        assert at not in world.burning
        on_foot = world.teams[team].kind.moves == "foot"
        assert on_foot or at not in world.features.get("wire", ())
    assert all(1 <= die.points <= 12 for die in world.baby_die.values())
    for side, company in enumerate(world.companies):
        assert 0 <= company.action_points <= 6 + 3 + 2 * len(world.platoons_of(side))
    assert sum(company.recce_points for company in world.companies) <= 7
    for platoon in world.platoons.values():
        assert platoon.command_team not in world.fate or not world.present(platoon)
    assert tabletop.occupancy == Occupancy.of(tabletop.battlefield, world)
    assert not tabletop.shaken
    assert not tabletop.stranded


def check_sight_is_mutual(tabletop, chance):
    a, b = chance.choices(list(tabletop.board.cells), k=2)
    assert tabletop.occupancy.sight.sees(a, b) == tabletop.occupancy.sight.sees(b, a)


def check_the_listed_are_accepted(battle, chance):
    """One from each group of orders; now and then, every one."""
    choices = battle.legal_orders()
    assert choices, "there is a legal order until the battle ends"
    everything, first = chance.random() < 0.005, 0
    for group in choices.groups:
        places = range(first, first + group.size)
        for place in places if everything else {chance.choice(places)}:
            assert not isinstance(checked := battle.check(choices[place]), Refusal), checked
        first += group.size


def check_the_list_is_that_of_a_fresh_battle(battle):
    tabletop = battle.tabletop
    fresh = Battle(Tabletop(tabletop.battlefield, tabletop.world, tabletop.dice), battle.agenda)

    def summary(each):
        return [(its.kind, its.team, its.hexes) for its in each.legal_orders().groups]

    assert summary(battle) == summary(fresh)


def wild_order(battle, chance):
    """A legal order with a field or two changed, or any order at all, sense or nonsense."""
    world, board = battle.world, battle.tabletop.board
    legal = random_order(chance, battle)
    kind = type(legal) if chance.random() < 0.6 else chance.choice(get_args(o.AnyOrder))

    def team():
        return chance.choice([*world.position, *world.position, *world.teams, "nobody", ""])

    def spot():
        near = chance.choice([*world.position.values(), Hex(0, 0)])
        reach = chance.choice([1, 1, 2, 5, board.map.width])
        return Hex(*(each + chance.randint(-reach, reach) for each in near))

    def platoon():
        return chance.choice([*world.platoons, "none"])

    makers = {
        "team": team, "target": team, "vehicle": team, "at": spot, "to": spot, "platoon": platoon,
        "ambush": platoon,
        "reserve": lambda: tuple(sorted(platoon() for _ in range(chance.randint(0, 4)))),
        "via": lambda: (spot(),) * (chance.random() < 0.1),
        "weapon": lambda: chance.choice([*battle.tabletop.rules.weapons, "pike"]),
        "points": lambda: chance.randint(-1, 4),
        "edge": lambda: chance.choice(list(Edge)),
        "double": lambda: chance.random() < 0.5,
        "heavy": lambda: chance.random() < 0.5,
    }  # fmt: skip
    return kind(
        *(
            getattr(legal, field) if hasattr(legal, field) and chance.random() < 0.6 else make()
            for field, make in ((each, makers[each]) for each in kind.__struct_fields__)
        )
    )


def check_a_wild_order_is_listed_or_refused(battle, chance):
    order = wild_order(battle, chance)
    if not isinstance(battle.check(order), Refusal):
        alike = battle.legal_orders().only(type(order), team=getattr(order, "team", None))
        assert getattr(order, "via", ()) or order == o.Concede() or order in list(alike)
        return
    before = battle.world.copy(), battle.agenda, battle.tabletop.dice.rolled
    with pytest.raises(RefusedError):
        battle.give(order)
    assert (battle.world, battle.agenda, battle.tabletop.dice.rolled) == before


def check_the_record(journal):
    events = list(journal.events())
    replayed = journal.first_world.copy()
    for event in events:
        if isinstance(event, Moved):
            assert event.path[0] == replayed.where(event.team), "nobody jumps"
        effects.apply(replayed, event)
    assert replayed == journal.battle.world
    assert len(list(dice_thrown(events))) == journal.battle.tabletop.dice.rolled, (
        "every roll is told"
    )
    assert through_json(events, list[AnyEvent]) == events
    orders = [entry.order for entry in journal.entries]
    assert through_json(orders, list[o.AnyOrder]) == orders
    assert through_json(replayed, World) == replayed


def through_json(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def play_and_check(seed, layout, size, turn_limit=TURN_LIMIT, recce=0.3, mission=False):
    chance = Random(f"{seed} {layout} {size}")
    if mission:
        opening = random_mission(chance, layout, size, turn_limit)
    else:
        opening = random_opening(chance, layout, size, turn_limit, recce)
    journal = Journal.start(*opening, SeededDice(seed))
    while not (battle := journal.battle).result:
        assert len(journal.entries) < 5000, "the battle ends"
        check_the_listed_are_accepted(battle, chance)
        check_the_list_is_that_of_a_fresh_battle(battle)
        for _ in range(3):
            check_a_wild_order_is_listed_or_refused(battle, chance)
        assert through_json(battle.agenda, tuple[AnyStep, ...]) == battle.agenda
        journal.give(random_order(chance, battle))
        check_the_world(journal.battle.tabletop)
        check_sight_is_mutual(journal.battle.tabletop, chance)
    assert not battle.legal_orders()
    assert all(0 <= score <= 7 for score in battle.result.score)
    assert sum(battle.result.score) <= 7
    check_the_record(journal)
    return journal


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("size", CRAMPED + ROOMY)
def test_a_random_battle_keeps_every_invariant_to_its_end(layout, size):
    play_and_check(1, layout, size)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("size", CRAMPED + ROOMY[::2])
def test_a_random_mission_keeps_every_invariant_to_its_end(layout, size):
    play_and_check(1, layout, size, 5, mission=True)


def test_they_hold_through_whole_battles_in_which_recce_drains_the_pool():
    battles = [play_and_check(1, layout, (14, 6), turn_limit=26, recce=1) for layout in Layout]
    assert 7 in [sum(each.battle.result.recce_points) for each in battles]


def test_one_seed_and_the_same_orders_give_the_same_battle():
    def digest(seed):
        chance = Random(0)
        opening = random_opening(chance, Layout.FLAT_ODD, (12, 9), TURN_LIMIT)
        journal = Journal.start(*opening, SeededDice(seed))
        while not journal.battle.result:
            journal.give(random_order(chance, journal.battle))
        return journal.digest()

    assert digest(1) == digest(1) != digest(2)
