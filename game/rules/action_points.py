"""Action points, and paying off suppression with them (3.2 to 3.4)."""

from typing import NamedTuple

from game.rules.command import counting
from game.rules.events import ActionPointsRolled, Paid
from game.rules.refusal import Refusal, RefusedError
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId
from game.world.terms import Term, nonzero


class Cost(NamedTuple):
    action: int = 0
    points: int = 0
    """The suppression points that must be paid off along with the action."""

    @property
    def total(self) -> int:
        return self.action + self.points


FREE = Cost()


def roll_action_points(tabletop: Tabletop, side: Side) -> None:
    world, by = tabletop.world, tabletop.rules.action_points
    platoons = world.platoons_of(side).values()
    sizes = [len(counting(tabletop, world.present(platoon))) for platoon in platoons]
    large = sum(size >= by.large_platoon for size in sizes)
    modifiers = nonzero(
        (Term.COMPANY, by.base),
        (Term.PLATOONS_ON_TABLE, by.per_platoon * sum(size > 0 for size in sizes)),
        (Term.LARGE_PLATOONS, by.per_large_platoon * large),
    )
    die = tabletop.dice.roll("action points")
    total = die + sum(modifier.value for modifier in modifiers)
    tabletop.emit(ActionPointsRolled(side, (die,), modifiers, total))


def affords(tabletop: Tabletop, team: TeamId, action: int) -> bool:
    world = tabletop.world
    die = world.baby_die.get(team)
    cost = action + die.points if die else action
    return cost <= world.companies[world.teams[team].side].action_points


def price(tabletop: Tabletop, team: TeamId, action: int, points: int | None = None) -> Cost:
    """An action's cost with all the team's points, or with `points`. Refuses what is too dear."""
    world = tabletop.world
    cost = Cost(action, world.points(team) if points is None else points)
    left = world.companies[world.teams[team].side].action_points
    if cost.total > left:
        of_which = f", {cost.points} of it to pay off suppression," if cost.points else ""
        reason = f"Not enough AP: this costs {cost.total}{of_which} and you have {left}"
        raise RefusedError(Refusal("no_action_points", reason, "3.4" if cost.points else "3.3"))
    return cost


def pay(tabletop: Tabletop, team: TeamId, cost: Cost) -> None:
    if cost.total:
        tabletop.emit(Paid(team, cost.action, cost.points))
