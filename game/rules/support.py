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
from game.world.kinds import Trait, Weapon

NOT_A_CALLER = Refusal("not_a_caller", "Only a steady command or recce team can call it", "13.1")
NO_BARRAGES = Refusal("no_barrages", "Your side has no barrage left to call", "13.1")
TOO_LATE = Refusal("too_late", "This is your last turn, so a barrage would never land", "13.1")
NO_SMOKE_ROUNDS = Refusal("no_smoke_rounds", "This weapon has no smoke to fire", "13.2")


def why_no_call(top: Tabletop, team: TeamId) -> Refusal | None:
    """What stops a team from calling a barrage or smoke, cost aside."""
    return targeting.why_no_fire(top, team) or (
        None if team in targeting.spotters(top, team) else NOT_A_CALLER
    )


def why_no_barrage(top: Tabletop, side: Side) -> Refusal | None:
    company = top.world.companies[side]
    if not company.barrages:
        return NO_BARRAGES
    last_turn = company.turn >= mission_of(top.world).turn_limit(top)
    return TOO_LATE if last_turn and not top.rules.support.may_be_called_too_late else None


def hexes_to_call_on(top: Tabletop, team: TeamId) -> HexSet:
    at = top.world.position[team]
    near = top.board.within(at, top.rules.support.range) & top.board.everywhere
    return top.occupancy.sight.seen_from(at, near)


def smoke_rounds_left(top: Tabletop, team: TeamId, key: str) -> int:
    carried = top.rules.weapons[key].smoke * top.world.smoke_rounds
    return carried and carried - top.world.smoke_fired.get(team, ()).count(key)


def hexes_to_smoke(top: Tabletop, team: TeamId, weapon: Weapon) -> HexSet:
    """In range, and seen as a target there would have to be."""
    field, seen = targeting.field_of_fire(top, team, weapon) & top.board.everywhere, 0
    indirect = Trait.INDIRECT in weapon.traits
    for viewer in (team, *targeting.spotters(top, team)) if indirect else (team,):
        seen |= top.occupancy.sight.seen_from(top.world.position[viewer], field & ~seen)
    return seen


def with_neighbours(top: Tabletop, at: Hex) -> HexSet:
    return top.board.within(at, 1) & top.board.everywhere


def drifted(board: Board, at: Hex, direction: int) -> Hex:
    """Where a die points. A barrage never drifts off the board."""
    pointed = board.layout.neighbours(at)[direction - 1]
    return pointed if pointed in board.cells else at


def begin_fire_phase(top: Tabletop, side: Side) -> None:
    """The side's smoke lifts, and its barrages land in the order that they were called."""
    if side in top.world.smoke:
        top.emit(SmokeLifted(side))
    for barrage in top.world.barrages:
        if barrage.side == side:
            _land(top, side, barrage.at)


def _land(top: Tabletop, side: Side, marked: Hex) -> None:
    dice: tuple[int, ...] = (top.dice.roll("the aim of the barrage"),)
    rules, at = top.rules.support, marked
    if dice[0] <= rules.drifts_on:
        direction = top.dice.roll("the direction of the drift")
        at, dice = drifted(top.board, marked, direction), (*dice, direction)
    top.emit(BarrageLanded(side, dice, marked, at))
    hexes = with_neighbours(top, at)
    under = {each: teams_under(top, top.board.bit(each)) for each in top.board.hexes(hexes)}
    for each in sorted(under, key=reading_order):
        shell_all(top, side, under[each], hexes, Shelling.BARRAGE, rules.columns)
        if rules.burns_empty_hexes and not under[each]:
            shell_empty_hex(top, side, each)
