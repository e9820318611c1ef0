"""Battles under fog, and twins of them that differ only in what one side doesn't know."""

from msgspec.structs import replace

from game.battle.decisions import OfferCounter
from game.battle.state_machine import Battle
from game.rules.dice import SeededDice
from game.rules.fog.umpire import tabletop_for
from game.world.components import Activity, BabyDie, Feature, Posting, State
from game.world.fog import Fog, Knowledge

_HELD_BACK = (Posting.RESERVE, Posting.AMBUSH)


def with_other_secrets(battle, chance):
    """The deciding side's enemy has other hidden hexes, points, reserves, mines, AP and dice."""
    tabletop, decision, world = battle.tabletop, battle.decision, battle.world.copy()
    side, enemy, knowledge = decision.side, 1 - decision.side, world.knowledge(decision.side)
    mover = decision.order.team if isinstance(decision, OfferCounter) else None
    moving = {mover, world.aboard.get(mover), mover and world.passenger_of(mover)}
    unseen = tabletop.board.everywhere & ~tabletop.occupancy.occupied
    for team in tabletop.occupancy.teams[side]:
        unseen &= ~tabletop.occupancy.sight.seen_from(world.where(team), unseen)
    free = tabletop.board.hexes(unseen)
    chance.shuffle(free)
    for team in tabletop.occupancy.teams[enemy]:
        if team not in knowledge.known and team not in moving:
            if free and team in world.position:
                world.position[team] = free.pop()
            world.baby_die[team] = BabyDie(chance.randint(1, 5))
            world.state[team] = chance.choice([State.PINNED, State.RETREATING])
            world.activity[team] = Activity(moved=chance.random() < 0.5, ordered=True)
            if team not in world.located and chance.random() < 0.5:
                world.located += (team,)
    world.set_feature(Feature.MINES, (*knowledge.features.get(Feature.MINES, ()), *free[:3]))
    world.set_feature(Feature.FOXHOLES, (*knowledge.features.get(Feature.FOXHOLES, ()), *free[3:6]))
    world.companies[enemy] = replace(world.companies[enemy], action_points=chance.randint(0, 15))
    _change_reserves(world, enemy, chance)
    world.placed_last = chance.choice([0, 1])
    world.fog = Fog((Knowledge(), knowledge) if side else (knowledge, Knowledge()))
    dice = SeededDice(chance.randrange(10**6))
    return Battle(tabletop_for(tabletop.battlefield, world, dice), battle.agenda)


def _change_reserves(world, enemy, chance):
    platoons = world.platoons_of(enemy)
    for key, platoon in platoons.items():
        if platoon.posting in _HELD_BACK:
            world.platoons[key] = replace(platoon, posting=chance.choice(_HELD_BACK))
    if plan := world.plan:
        theirs = plan.sides[enemy]
        others = chance.sample(list(platoons), len(theirs.arrivals))
        late = (replace(its, platoon=key) for its, key in zip(theirs.arrivals, others, strict=True))
        sides = list(plan.sides)
        sides[enemy] = replace(theirs, arrivals=tuple(late), position={})
        world.plan = replace(plan, sides=tuple(sides))
