"""The support system: barrages and smoke (13.1, 13.2)."""

from game.board.board import Board
from game.board.hexes import Hex, HexSet, reading_order
from game.rules import targeting
from game.rules.events import BarrageLanded, Shelling, SmokeLifted
from game.rules.he_fire import shell_all, shell_empty_hex, teams_under
from game.rules.missions import mission_of
from game.rules.refusal import Refusal
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId
from game.world.kinds import Weapon

NOT_A_CALLER = Refusal("not_a_caller", "Only a steady command or recce team can call it", "13.1")
NO_BARRAGES = Refusal("no_barrages", "Your side has no barrage left to call", "13.1")
TOO_LATE = Refusal("too_late", "This is your last turn, so a barrage would never land", "13.1")
NO_SMOKE_ROUNDS = Refusal("no_smoke_rounds", "This weapon has no smoke to fire", "13.2")


def why_no_call(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    """What stops a team from calling a barrage or smoke, cost aside."""
    if refusal := targeting.why_no_fire(tabletop, team):
        return refusal
    return None if team in targeting.spotters(tabletop, team) else NOT_A_CALLER


def why_no_barrage(tabletop: Tabletop, side: Side) -> Refusal | None:
    company = tabletop.world.companies[side]
    if not company.barrages:
        return NO_BARRAGES
    last_turn = company.turn >= mission_of(tabletop.world).turn_limit(tabletop)
    return TOO_LATE if last_turn and not tabletop.rules.support.may_be_called_too_late else None


def hexes_to_call_on(tabletop: Tabletop, team: TeamId) -> HexSet:
    at = tabletop.world.position[team]
    near = tabletop.board.within(at, tabletop.rules.support.range) & tabletop.board.everywhere
    return tabletop.occupancy.sight.seen_from(at, near)


def smoke_rounds_left(tabletop: Tabletop, team: TeamId, key: str) -> int:
    carried = tabletop.rules.weapons[key].smoke * tabletop.world.smoke_rounds
    return carried and carried - tabletop.world.smoke_fired.get(team, ()).count(key)


def hexes_to_smoke(tabletop: Tabletop, team: TeamId, weapon: Weapon) -> HexSet:
    """The hexes that a weapon can put smoke on: in range, and seen as a target would have to be."""
    field, seen = targeting.field_of_fire(tabletop, team, weapon) & tabletop.board.everywhere, 0
    for viewer in targeting.eyes_for(tabletop, team, weapon):
        seen |= tabletop.occupancy.sight.seen_from(tabletop.world.position[viewer], field & ~seen)
    return seen


def with_neighbours(tabletop: Tabletop, at: Hex) -> HexSet:
    return tabletop.board.within(at, 1) & tabletop.board.everywhere


def drifted(board: Board, at: Hex, direction: int) -> Hex:
    """The neighbouring hex that a die points to. A barrage never drifts off the board."""
    pointed = board.layout.neighbours(at)[direction - 1]
    return pointed if pointed in board.cells else at


def begin_fire_phase(tabletop: Tabletop, side: Side) -> None:
    """The side's smoke lifts, and its barrages land in the order that they were called."""
    if side in tabletop.world.smoke:
        tabletop.emit(SmokeLifted(side))
    for barrage in tabletop.world.barrages:
        if barrage.side == side:
            _land(tabletop, side, barrage.at)


def _land(tabletop: Tabletop, side: Side, marked: Hex) -> None:
    dice: tuple[int, ...] = (tabletop.dice.roll("the aim of the barrage"),)
    rules, board, at = tabletop.rules.support, tabletop.board, marked
    if dice[0] <= rules.drifts_on:
        direction = tabletop.dice.roll("the direction of the drift")
        at, dice = drifted(board, marked, direction), (*dice, direction)
    tabletop.emit(BarrageLanded(side, dice, marked, at))
    hexes = with_neighbours(tabletop, at)
    under = {each: teams_under(tabletop, board.bit(each)) for each in board.hexes(hexes)}
    for each in sorted(under, key=reading_order):
        shell_all(tabletop, side, under[each], hexes, Shelling.BARRAGE, rules.columns)
        if rules.burns_empty_hexes and not under[each]:
            shell_empty_hex(tabletop, side, each)
