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


def base_column(tabletop: Tabletop, weapon: Weapon, target: TeamId) -> int:
    """A weapon's column against a target before shifts; 0 if it can't harm the target's class."""
    return weapon.columns.get(tabletop.world.teams[target].kind.armour, 0)


def cannot_harm(tabletop: Tabletop, weapon: Weapon, target: TeamId, rule: str) -> Refusal:
    armour = tabletop.world.teams[target].kind.armour
    return Refusal("no_column", f"The {weapon.name} can't harm a {armour} target", rule)


def column_for(rules: RulesData, base: int, shifted_by: tuple[Modifier, ...]) -> int:
    """The column after shifts (6.2): 0 if left of the table, and the last if right of it."""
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


def inflict(tabletop: Tabletop, target: TeamId, cell: str) -> None:
    """What a cell does to the target itself."""
    result = fire_result(cell)
    if result.eliminated:
        eliminate(tabletop, target)
    elif result.points:
        take_points(tabletop, target, result.points, Cause.FIRE)
    elif result.roll is not None:
        suppression_roll(tabletop, target, result.roll, Cause.FIRE)


def fire_for_effect(tabletop: Tabletop, shot: Shot, *, defensive: bool = False) -> None:
    rules, target, at = tabletop.rules, shot.target, tabletop.world.where(shot.target)
    base, shifted_by = base_column(tabletop, shot.weapon, target), shifts(rules, shot.circumstances)
    column = column_for(rules, base, shifted_by)
    cell, rolled = roll_on_table(rules, tabletop.dice, column)
    side = tabletop.world.teams[shot.team].side
    blast = tabletop.board.within(at, 1) if shot.weapon.blast else 0
    beside = [team for team in teams_under(tabletop, blast) if team != target]
    spend_ammunition(tabletop, shot.team, shot.weapon_key)
    note_attack(tabletop, target)
    tabletop.emit(
        FiredForEffect(
            side, rolled, shot.team, target, shot.weapon_key,
            shot.spotter, defensive, base, shifted_by, column, cell,
        )
    )  # fmt: skip
    _suffer(tabletop, target, cell, rolled)
    shell_all(tabletop, side, beside, blast, Shelling.BLAST, shot.weapon.columns)


def teams_under(tabletop: Tabletop, hexes: HexSet) -> list[TeamId]:
    """The exposed teams in these hexes, by row and then column."""
    held = sorted(tabletop.board.hexes(hexes & tabletop.occupancy.occupied), key=reading_order)
    return [team for at in held for team in exposed_in(tabletop, at)]


def shelling_sum(
    tabletop: Tabletop, target: TeamId, source: Shelling, columns: Mapping[Armour, int]
) -> TableSum:
    """Only cover and protection shift shells, and nothing shifts mines."""
    rules, base = tabletop.rules, columns.get(tabletop.world.teams[target].kind.armour, 0)
    shifted_by = () if source is Shelling.MINES else shifts(rules, exposure(tabletop, target))
    return TableSum(base, shifted_by, base and column_for(rules, base, shifted_by))


def shell(
    tabletop: Tabletop, side: Side, target: TeamId, source: Shelling, columns: Mapping[Armour, int]
) -> bool:
    """Fire for effect with no firer (13.1, 13.4). True if it hits."""
    total = shelling_sum(tabletop, target, source, columns)
    cell, rolled = roll_on_table(tabletop.rules, tabletop.dice, total.column)
    note_attack(tabletop, target)
    tabletop.emit(Shelled(side, rolled, source, target, *total, cell))
    _suffer(tabletop, target, cell, rolled)
    return cell != NO_EFFECT


def shell_all(
    tabletop: Tabletop,
    side: Side,
    teams: list[TeamId],
    hexes: HexSet,
    source: Shelling,
    columns: Mapping[Armour, int],
) -> None:
    """Shell each team in turn, unless what befell the others has taken it out of these hexes."""
    for team in teams:
        if tabletop.world.on_table(team) and tabletop.board.has(hexes, tabletop.world.where(team)):
            shell(tabletop, side, team, source, columns)


def shell_empty_hex(tabletop: Tabletop, side: Side, at: Hex) -> None:
    """An empty hex burns as often as one with men in it, so a fire points to nobody (13.1)."""
    rules, terrain = tabletop.rules, tabletop.board.terrain[at]
    if terrain.burns and at not in tabletop.world.burning:
        base = rules.support.columns.get(Armour.GROUP, 0)
        column = base and column_for(rules, base, shifts(rules, Circumstances(cover=terrain.cover)))
        cell, rolled = roll_on_table(rules, tabletop.dice, column)
        tabletop.emit(EmptyHexShelled(side, rolled, at, column, cell))
        if starts_fire(cell, rolled):
            _burn(tabletop, at)


def _suffer(tabletop: Tabletop, target: TeamId, cell: str, rolled: tuple[int, ...]) -> None:
    at = tabletop.world.where(target)
    if cell != NO_EFFECT:
        mission_of(tabletop.world).after_hit(tabletop, target)
    inflict(tabletop, target, cell)
    settle(tabletop)
    if starts_fire(cell, rolled) and tabletop.board.terrain[at].burns:
        _burn(tabletop, at)


def _burn(tabletop: Tabletop, at: Hex) -> None:
    """Set a hex alight (6.5). A vehicle lost in it leaves its passenger, who must flee in turn."""
    tabletop.emit(CaughtFire(at))
    while (team := tabletop.occupancy.occupant.get(at)) is not None:
        if not leave_fire(tabletop, team):
            eliminate(tabletop, team)
            settle(tabletop)
