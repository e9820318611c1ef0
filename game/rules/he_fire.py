"""The HE fire system: fire for effect on the fire table (6)."""

from collections.abc import Mapping
from typing import NamedTuple

from game.board.hexes import Hex, HexSet, reading_order
from game.rules.aiming import Shot, exposure
from game.rules.concealment import note_attack
from game.rules.data import RulesData, fire_result
from game.rules.dice import Dice
from game.rules.events import CaughtFire, Cause, EmptyHexShelled, FiredForEffect, Shelled, Shelling
from game.rules.forced_moves import leave_fire
from game.rules.losses import eliminate
from game.rules.missions import mission_of
from game.rules.refusal import Refusal
from game.rules.shifts import Circumstances, shifts
from game.rules.suppression import settle, suppression_roll, take_points
from game.rules.tabletop import Tabletop
from game.rules.targeting import exposed_in, spend_ammunition
from game.world.components import Side, TeamId
from game.world.kinds import Armour, Weapon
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
    side, blast = top.world.teams[shot.team].side, top.board.within(at, 1) * shot.weapon.blast
    beside = [team for team in teams_under(top, blast) if team != target]
    spend_ammunition(top, shot.team, shot.weapon_key)
    note_attack(top, target)
    top.emit(
        FiredForEffect(
            side, rolled, shot.team, target, shot.weapon_key,
            shot.spotter, defensive, base, shifted_by, column, cell,
        )
    )  # fmt: skip
    _suffer(top, target, cell, rolled)
    shell_all(top, side, beside, blast, Shelling.BLAST, shot.weapon.columns)


def teams_under(top: Tabletop, hexes: HexSet) -> list[TeamId]:
    """The exposed teams in these hexes, by row and then column."""
    held = sorted(top.board.hexes(hexes & top.occupancy.occupied), key=reading_order)
    return [team for at in held for team in exposed_in(top, at)]


def shelling_sum(
    top: Tabletop, target: TeamId, source: Shelling, columns: Mapping[Armour, int]
) -> TableSum:
    """Only cover and protection shift shells, and nothing shifts mines."""
    base = columns.get(top.world.teams[target].kind.armour, 0)
    shifted_by = () if source is Shelling.MINES else shifts(top.rules, exposure(top, target))
    return TableSum(base, shifted_by, base and column_for(top.rules, base, shifted_by))


def shell(
    top: Tabletop, side: Side, target: TeamId, source: Shelling, columns: Mapping[Armour, int]
) -> bool:
    """Fire for effect with no firer (13.1, 13.4). True if it hits."""
    total = shelling_sum(top, target, source, columns)
    cell, rolled = roll_on_table(top.rules, top.dice, total.column)
    note_attack(top, target)
    top.emit(Shelled(side, rolled, source, target, *total, cell))
    _suffer(top, target, cell, rolled)
    return cell != NO_EFFECT


def shell_all(
    top: Tabletop,
    side: Side,
    teams: list[TeamId],
    hexes: HexSet,
    source: Shelling,
    columns: Mapping[Armour, int],
) -> None:
    """Each in turn, unless what befell the others has taken it out of these hexes."""
    for team in teams:
        if top.world.on_table(team) and top.board.has(hexes, top.world.where(team)):
            shell(top, side, team, source, columns)


def shell_empty_hex(top: Tabletop, side: Side, at: Hex) -> None:
    """It burns as often as it would with men in it, so that a fire points to nobody (13.1)."""
    rules, terrain = top.rules, top.board.terrain[at]
    if terrain.burns and at not in top.world.burning:
        base = rules.support.columns.get(Armour.GROUP, 0)
        column = base and column_for(rules, base, shifts(rules, Circumstances(cover=terrain.cover)))
        cell, rolled = roll_on_table(rules, top.dice, column)
        top.emit(EmptyHexShelled(side, rolled, at, column, cell))
        if starts_fire(cell, rolled):
            _burn(top, at)


def _suffer(top: Tabletop, target: TeamId, cell: str, rolled: tuple[int, ...]) -> None:
    at = top.world.where(target)
    if cell != NO_EFFECT:
        mission_of(top.world).after_hit(top, target)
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
