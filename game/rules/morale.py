"""The morale system: platoons and companies that have had enough (10)."""

from game.rules.command import leader_modifier
from game.rules.events import CompanyMoraleRolled, PlatoonMoraleRolled
from game.rules.losses import rout
from game.rules.suppression import settle, within_quality
from game.rules.tabletop import Tabletop
from game.world.components import Posting, Side
from game.world.store import World
from game.world.terms import Term, nonzero


def platoons_lost(world: World, side: Side) -> int:
    platoons = world.platoons_of(side).values()
    return sum(all(map(world.destroyed, platoon.teams)) for platoon in platoons)


def platoons_standing(world: World, side: Side) -> int:
    """On the table, as company morale counts them: in ambush and left by the far edge too."""
    platoons = world.platoons_of(side).values()
    fielded = sum(each.posting not in (Posting.WAITING, Posting.RESERVE) for each in platoons)
    return fielded - platoons_lost(world, side)


def platoon_morale(top: Tabletop, side: Side) -> None:
    world = top.world
    for key in world.platoons_of(side):
        platoon = world.platoons[key]
        if 2 * sum(map(world.destroyed, platoon.teams)) <= len(platoon.teams):
            continue
        if not (present := world.present(platoon)):
            continue
        leader, die = platoon.command_team, top.dice.roll("platoon morale")
        modifiers, quality = (
            nonzero((Term.LEADER, leader_modifier(top, leader))),
            world.teams[leader].quality,
        )
        passed = within_quality(die, modifiers, quality)
        top.emit(PlatoonMoraleRolled(side, (die,), leader, modifiers, quality, passed, key))
        if not passed:
            # The command team goes last, so that nobody takes over a platoon that is running.
            for team in sorted(present, key=lambda each: each == leader):
                rout(top, team)
            settle(top)


def company_holds(top: Tabletop, side: Side) -> bool:
    world = top.world
    commander = world.companies[side].commander
    lost, standing = platoons_lost(world, side), platoons_standing(world, side)
    if commander is None or not lost or lost < standing:
        return True
    modifiers = nonzero((Term.PLATOONS_DESTROYED, lost), (Term.PLATOONS_ON_TABLE, -standing))
    quality = world.teams[commander].quality
    dice = () if world.destroyed(commander) else (top.dice.roll("company morale"),)
    passed = bool(dice) and within_quality(sum(dice), modifiers, quality)
    top.emit(CompanyMoraleRolled(side, dice, commander, modifiers, quality, passed))
    return passed
