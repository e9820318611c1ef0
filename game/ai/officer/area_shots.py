"""Area fire: at men gone to ground, at faded counters, and at cover that must hold somebody."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.officer.attack_values import Effect, ValuedTarget
from game.ai.officer.situation import Situation
from game.battle.handlers.firing import attack_of, price_of
from game.battle.orders import AreaFire
from game.board.hexes import Hex
from game.rules import area_fire, targeting
from game.rules.action_points import affords
from game.rules.aiming import aim_at_hex
from game.rules.concealment import gone_to_ground, hex_cover, hexes_with_cover
from game.rules.fog.sighting import look, viewers_of
from game.rules.suppressive_fire import SOFT_SKINNED
from game.world.components import TeamId
from game.world.kinds import Trait

SPREAD = 3
"""The teams of a platoon that is only guessed at are taken to be this near the guess."""
IN_COVER, LIKELIEST = 0.7, 0.8
"""The share of guessed teams that are in cover; and the highest chance given to any one hex."""
HEXES_WEIGHED = 2
"""How many of the likeliest hexes are weighed for each weapon."""


class Suspect(NamedTuple):
    team: TeamId
    chance: float


class AreaShot(NamedTuple):
    order: AreaFire
    suspect: Suspect
    mark: ValuedTarget
    effect: Effect
    """The shot's effect if the suspect is in the hex."""


def area_shots(situation: Situation) -> Iterator[AreaShot]:
    tabletop, world, board = situation.tabletop, situation.world, situation.board
    doctrine = situation.doctrine
    if not (doctrine.suppression and doctrine.area_fire and situation.rules.area_fire.allowed):
        return
    suspects = _suspects(situation)
    among, ours = board.set_of(suspects), tabletop.occupancy.teams[situation.side]
    fired = sum(world.done(team).fired for team in ours)

    def promise(at: Hex) -> float:
        """A hex's chance, varied with each shot fired so that like hexes are tried in turn."""
        jitter = board.index[at] * (37 + 6 * situation.turn + 14 * fired) % 101 / 250
        return suspects[at].chance * (1 + jitter)

    for team in ours if among else ():
        if targeting.why_no_fire(tabletop, team) or not targeting.may_reach(tabletop, team, among):
            continue
        listed = world.teams[team]
        for key in listed.kind.weapons:
            if targeting.why_not_ready(tabletop, team, key):
                continue
            weapon = situation.rules.weapons[key]
            hexes = board.hexes(area_fire.hexes_to_fire_on(tabletop, team, weapon, among))
            for at in sorted(hexes, key=promise)[-HEXES_WEIGHED:]:
                case = aim_at_hex(tabletop, team, at, key, hex_cover(tabletop, at))
                mark = situation.mark(suspects[at].team)
                for heavy in (False, True) if Trait.MACHINE_GUN in weapon.traits else (False,):
                    attack = attack_of(order := AreaFire(team, at, key, heavy))
                    if affords(tabletop, team, price_of(tabletop, attack)):
                        effect = situation.attacks.area_shot(
                            listed.key, key, attack, case, *mark[:2]
                        )
                        yield AreaShot(order, suspects[at], mark, effect)


def _suspects(situation: Situation) -> dict[Hex, Suspect]:
    tabletop, world, found = situation.tabletop, situation.world, dict[Hex, Suspect]()
    if situation.guesses:
        facts = situation.guesses, world.position, world.features, world.fog
        guessed = situation.cache.recall(Suspect, facts, lambda: _guessed(situation))
        found = {at: each for at, each in guessed.items() if at not in tabletop.occupancy.occupant}
    for team in tabletop.occupancy.teams[1 - situation.side]:
        at = world.position.get(team)
        if at and gone_to_ground(tabletop, team) and _is_soft(situation, team):
            found[at] = Suspect(team, 1)
    return found


def _is_soft(situation: Situation, team: TeamId) -> bool:
    return situation.world.teams[team].kind.armour in SOFT_SKINNED


def _guessed(situation: Situation) -> dict[Hex, Suspect]:
    """The suspect hexes: each faded counter's own, and the cover near each dug-in platoon."""
    tabletop, board, found = situation.tabletop, situation.board, dict[Hex, Suspect]()
    faded = situation.world.knowledge(situation.side).faded_counters
    viewers = viewers_of(tabletop, situation.side)
    for guess in situation.guesses:
        if not _is_soft(situation, guess.team):
            continue
        if guess.team in faded and faded[guess.team].at == guess.at:
            found[guess.at] = Suspect(guess.team, guess.chance)
        elif not guess.moving:
            empty_cover = hexes_with_cover(tabletop) & ~tabletop.occupancy.occupied
            near = board.within(guess.at, SPREAD) & empty_cover
            hexes = board.hexes(near & ~look(tabletop, viewers, near).close)
            appeals = [situation.rules.shifts.cover[hex_cover(tabletop, at)] ** 2 for at in hexes]
            each = IN_COVER * guess.stands_for / max(1, sum(appeals))
            for at, appeal in zip(hexes, appeals, strict=True):
                team, chance = found.get(at, (guess.team, 0))
                found[at] = Suspect(team, min(LIKELIEST, chance + each * appeal))
    return found
