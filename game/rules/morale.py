"""The morale system: platoons and companies that have had enough (10)."""

from fractions import Fraction
from math import ceil

from game.rules.command import counting, leader_modifier
from game.rules.events import CompanyMoraleRolled, PlatoonMoraleRolled
from game.rules.losses import rout
from game.rules.suppression import settle, within_quality
from game.rules.tabletop import Tabletop
from game.world.components import Posting, Side, TeamId
from game.world.store import World
from game.world.terms import Modifier, Term, nonzero


def platoons_lost(world: World, side: Side) -> int:
    platoons = world.platoons_of(side).values()
    return sum(all(map(world.destroyed, platoon.teams)) for platoon in platoons)


def platoons_standing(world: World, side: Side) -> int:
    """How many platoons company morale counts as on the table, those in ambush or gone off too."""
    platoons = world.platoons_of(side).values()
    fielded = sum(each.posting not in (Posting.WAITING, Posting.RESERVE) for each in platoons)
    return fielded - platoons_lost(world, side)


def platoon_morale(tabletop: Tabletop, side: Side) -> None:
    world = tabletop.world
    for key in world.platoons_of(side):
        platoon = world.platoons[key]
        teams = counting(tabletop, platoon.teams)
        if 2 * sum(map(world.destroyed, teams)) <= len(teams):
            continue
        if not world.on_table(platoon.command_team):
            continue
        leader, die = platoon.command_team, tabletop.dice.roll("platoon morale")
        modifiers = nonzero((Term.LEADER, leader_modifier(tabletop, leader)))
        quality = world.teams[leader].quality
        passed = within_quality(die, modifiers, quality)
        tabletop.emit(PlatoonMoraleRolled(side, (die,), leader, modifiers, quality, passed, key))
        if not passed:
            # The command team goes last, so that nobody takes over a platoon that is running.
            for team in sorted(world.present(platoon), key=lambda each: each == leader):
                rout(tabletop, team)
            settle(tabletop)


def armed_losses(world: World, side: Side) -> tuple[int, int]:
    """A company's armed teams that are destroyed, and all that it had."""
    teams = [team for team in world.teams_of(side) if world.armed(team)]
    return sum(map(world.destroyed, teams)), len(teams)


def losses_and_limit(tabletop: Tabletop, side: Side) -> tuple[int, int]:
    """The armed teams that a company has lost, and how many make heavy losses (10.2).

    Before the third edition, both are platoons.
    """
    world, morale = tabletop.world, tabletop.rules.morale
    if morale.losses_by_teams:
        lost, whole = armed_losses(world, side)
    else:
        lost, whole = platoons_lost(world, side), len(world.platoons_of(side))
    return lost, max(1, ceil(whole * morale.heavy_losses_percent / 100))


def heavy_losses(tabletop: Tabletop, side: Side, more: int = 0) -> bool:
    """Whether a company has heavy losses (10.2), or would have with `more` lost."""
    lost, limit = losses_and_limit(tabletop, side)
    return lost + more >= limit


def company_modifiers(tabletop: Tabletop, side: Side, more: int = 0) -> tuple[Modifier, ...] | None:
    """What a company adds to its test. None if it needn't test.

    With `more`, it is as if that many more platoons were lost, each with one team left.
    """
    modifiers = nonzero(
        (Term.HEAVY_LOSSES, tabletop.rules.morale.heavy_losses_modifier),
        (Term.PLATOONS_DESTROYED, platoons_lost(tabletop.world, side) + more),
        (Term.PLATOONS_ON_TABLE, more - platoons_standing(tabletop.world, side)),
    )
    tests = heavy_losses(tabletop, side, more) and sum(each.value for each in modifiers) >= 0
    return modifiers if tests else None


def _company_quality(tabletop: Tabletop, commander: TeamId) -> int:
    """The Q that company morale is tested against. At 0 the company fails without a roll."""
    if tabletop.world.destroyed(commander):
        return tabletop.rules.morale.quality_without_commander
    return tabletop.world.teams[commander].quality


def chance_to_break(tabletop: Tabletop, side: Side, more: int = 0) -> Fraction:
    """The chance of failing company morale, as things stand or with `more` platoons lost."""
    commander = tabletop.world.companies[side].commander
    modifiers = company_modifiers(tabletop, side, more)
    if commander is None or modifiers is None:
        return Fraction(0)
    quality = _company_quality(tabletop, commander)
    return Fraction(sum(not within_quality(die, modifiers, quality) for die in range(1, 7)), 6)


def company_holds(tabletop: Tabletop, side: Side) -> bool:
    world, modifiers = tabletop.world, company_modifiers(tabletop, side)
    commander = world.companies[side].commander
    if commander is None or modifiers is None:
        return True
    quality = _company_quality(tabletop, commander)
    dice = (tabletop.dice.roll("company morale"),) if quality else ()
    quality = quality or world.teams[commander].quality
    passed = bool(dice) and within_quality(sum(dice), modifiers, quality)
    tabletop.emit(CompanyMoraleRolled(side, dice, commander, modifiers, quality, passed))
    return passed
