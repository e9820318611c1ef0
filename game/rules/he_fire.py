"""The HE fire system: fire for effect on the fire table (6)."""

from typing import NamedTuple

from game.board.hexes import Hex
from game.rules.aiming import Shot
from game.rules.data import RulesData, fire_result
from game.rules.dice import Dice
from game.rules.events import CaughtFire, Cause, FiredForEffect
from game.rules.forced_moves import leave_fire
from game.rules.losses import eliminate, hit
from game.rules.refusal import Refusal
from game.rules.shifts import shifts
from game.rules.suppression import settle, suppression_roll, take_points
from game.rules.tabletop import Tabletop
from game.world.components import TeamId
from game.world.kinds import Weapon
from game.world.terms import Modifier

NO_EFFECT = "-"


class TableSum(NamedTuple):
    base: int
    shifts: tuple[Modifier, ...]
    column: int


def base_column(top: Tabletop, weapon: Weapon, target: TeamId) -> int:
    """0 if the weapon can't harm the target's class."""
    return weapon.columns.get(top.world.teams[target].kind.armour, 0)


def cannot_harm(top: Tabletop, weapon: Weapon, target: TeamId, rule: str) -> Refusal:
    armour = top.world.teams[target].kind.armour
    return Refusal("no_column", f"The {weapon.name} can't harm a {armour} target", rule)


def column_for(rules: RulesData, base: int, shifted_by: tuple[Modifier, ...]) -> int:
    """6.2: 0 is left of the table; right of it, the last column serves."""
    return max(0, min(rules.last_column, base + sum(shift.value for shift in shifted_by)))


def roll_on_table(rules: RulesData, dice: Dice, column: int) -> tuple[str, tuple[int, ...]]:
    """The cell that comes up, and the dice."""
    if column < 1:
        return NO_EFFECT, ()
    rolled = (dice.roll("the fire table"), dice.roll("the fire table"))
    return rules.fire_table[sum(rolled)][column - 1], rolled


def starts_fire(cell: str, rolled: tuple[int, ...]) -> bool:
    """Whether this roll sets light to terrain that burns."""
    return fire_result(cell).may_burn and rolled[0] == rolled[1]


def inflict(top: Tabletop, target: TeamId, cell: str) -> None:
    """What a cell does to the target itself."""
    result = fire_result(cell)
    if result.eliminated:
        eliminate(top, target)
    elif result.points:
        take_points(top, target, result.points, Cause.FIRE)
    elif result.roll is not None:
        suppression_roll(top, target, result.roll, Cause.FIRE)


def fire_for_effect(top: Tabletop, shot: Shot, *, defensive: bool = False) -> None:
    rules, target, at = top.rules, shot.target, top.world.where(shot.target)
    base, shifted_by = base_column(top, shot.weapon, target), shifts(rules, shot.circumstances)
    column = column_for(rules, base, shifted_by)
    cell, rolled = roll_on_table(rules, top.dice, column)
    top.emit(
        FiredForEffect(
            top.world.teams[shot.team].side, rolled, shot.team, target, shot.weapon_key,
            shot.spotter, defensive, base, shifted_by, column, cell,
        )
    )  # fmt: skip
    if cell != NO_EFFECT:
        hit(top, target)
    inflict(top, target, cell)
    settle(top)
    if starts_fire(cell, rolled) and top.board.terrain[at].burns:
        _burn(top, at)


def _burn(top: Tabletop, at: Hex) -> None:
    """6.5. A vehicle lost to the flames leaves its passenger in them, who must get out in turn."""
    top.emit(CaughtFire(at))
    while (team := top.occupancy.occupant.get(at)) is not None:
        if not leave_fire(top, team):
            eliminate(top, team)
            settle(top)
