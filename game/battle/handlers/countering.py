"""Fire that answers a move or a charge, and what is then left of that order (3.5, 6.6, 8.5)."""

from functools import partial

from msgspec.structs import replace

from game.battle.choices import Choices
from game.battle.decisions import Agenda, OfferCounter
from game.battle.handlers.plan import Plan, require_own, require_weapon
from game.battle.orders import (
    Charge,
    Clear,
    Counter,
    CounterFire,
    DefensiveFire,
    DigIn,
    Embark,
    Leave,
)
from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.rules import he_fire, melee, movement, suppressive_fire, targeting, works
from game.rules.action_points import affords, pay, price
from game.rules.aiming import aim, open_fire, would_surprise
from game.rules.events import Acted, Attack, Boarded, Deed, Moved, MoveStopped
from game.rules.fog.stopping import stop_short
from game.rules.fog.umpire import give_away
from game.rules.refusal import RETREATING, Refusal, RefusedError, refuse_if, require
from game.rules.tabletop import Tabletop
from game.world.components import Side, State, TeamId
from game.world.kinds import Weapon

NOT_ON_PATH = Refusal("not_on_path", "Pick a hex of the path that holds no other team", "8.5")


def _pickable(top: Tabletop, decision: OfferCounter) -> HexSet:
    board, path = top.board, decision.path
    others = top.occupancy.occupied
    if own := top.world.position.get(decision.order.team):
        others ^= board.bit(own)
    return sum(map(board.bit, path)) & ~others


def _covered_by(
    top: Tabletop, team: TeamId, weapon: Weapon, mover: TeamId, among: HexSet
) -> HexSet:
    """Those of these hexes in which the mover would be a valid target, without a spotter."""
    if not (hexes := among & targeting.field_of_fire(top, team, weapon, mover)):
        return 0
    hexes = top.occupancy.sight.seen_from(top.world.position[team], hexes)
    if hexes and top.world.teams[mover].kind.recce:  # nobody else stays hidden on the move
        hidden = (
            at for at in top.board.hexes(hexes) if not targeting.picks_out(top, team, mover, at)
        )
        hexes &= ~top.board.set_of(hidden)
    return hexes


def _can_pay_for_a_counter(top: Tabletop, side: Side) -> bool:
    return top.world.companies[side].action_points >= top.rules.action_points.counter


def counters(top: Tabletop, mover: TeamId, among: HexSet) -> list[tuple[TeamId, str, HexSet]]:
    """Each enemy team and weapon that could answer a mover, with the hexes where it could."""
    world, rules, found = top.world, top.rules, []
    enemy, cost = 1 - world.teams[mover].side, rules.action_points.counter
    if not _can_pay_for_a_counter(top, enemy):
        return []
    for team in top.occupancy.teams[enemy]:
        if not targeting.may_reach(top, team, among):
            continue
        if targeting.why_no_fire(top, team, counter=True) or not affords(top, team, cost):
            continue
        for key in world.teams[team].kind.weapons:
            weapon = rules.weapons[key]
            able = he_fire.base_column(top, weapon, mover) and not targeting.why_not_ready(
                top, team, key
            )
            if able and (hexes := _covered_by(top, team, weapon, mover, among)):
                found.append((team, key, hexes))
    return found


def threatened(top: Tabletop, mover: TeamId, among: HexSet, deed: Deed = Deed.MOVE) -> HexSet:
    """Those of these hexes in which the enemy could counter a team, were it to move there."""
    imagined = top.copy()
    imagined.emit(Acted(mover, deed))
    hexes = 0
    for _, _, covered in counters(imagined, mover, among):
        hexes |= covered
    return hexes


def list_counters(top: Tabletop, decision: OfferCounter, choices: Choices) -> None:
    if not (decision.path and _can_pay_for_a_counter(top, decision.side)):
        return
    for team, key, hexes in counters(top, decision.order.team, _pickable(top, decision)):
        if top.world.state.get(team) is not State.RETREATING:
            choices.add_each(CounterFire, team, hexes, partial(CounterFire, team, key))
        choices.add_each(DefensiveFire, team, hexes, partial(DefensiveFire, team, key))


def _require_counter(top: Tabletop, decision: OfferCounter, order: Counter) -> None:
    team, mover, at = order.team, decision.order.team, order.at
    require_own(top, decision.side, team)
    weapon = require_weapon(top, team, order.weapon)
    refuse_if(targeting.why_no_fire(top, team, counter=True))
    refuse_if(targeting.why_not_ready(top, team, order.weapon))
    if isinstance(order, CounterFire):
        require(top.world.state.get(team) is not State.RETREATING, RETREATING)
    if not he_fire.base_column(top, weapon, mover):
        raise RefusedError(he_fire.cannot_harm(top, weapon, mover, "8.5"))
    require(top.board.has(_pickable(top, decision), at), NOT_ON_PATH)
    if not top.board.has(targeting.field_of_fire(top, team, weapon, mover), at):
        raise RefusedError(targeting.why_not_in_field(top, team, weapon, at))
    if not _covered_by(top, team, weapon, mover, top.board.bit(at)):
        raise RefusedError(targeting.why_unseen(top, team, at))


def advance_to(top: Tabletop, decision: OfferCounter, at: Hex) -> Path:
    """Stand the mover in the picked hex, having moved, and give the rest of its path."""
    place = decision.path.index(at)
    top.emit(Moved(decision.order.team, decision.path[: place + 1], decision.gait))
    return decision.path[place:]


def _surprises(top: Tabletop, decision: OfferCounter, order: Counter) -> bool:
    """By what the mover's side knows once he has reached the hex (14.3)."""
    if not top.world.fog:
        return False
    advance_to(there := top.copy(), decision, order.at)
    return would_surprise(there, order.team)


def counter(top: Tabletop, decision: OfferCounter, order: Counter) -> Plan:
    _require_counter(top, decision, order)
    mover = decision.order.team
    cost = price(top, order.team, top.rules.action_points.counter)

    def carry_out(top: Tabletop, decision: OfferCounter) -> Agenda:
        world = top.world
        if (unknown := top.occupancy.occupant.get(order.at, mover)) != mover:
            give_away(top, unknown)
            return (decision,)
        # Mines on the way may stop the mover first, and then there is no counter to pay for.
        place = decision.path.index(order.at)
        if not (clear := works.cross_works(top, mover, decision.path[: place + 1], decision.gait)):
            return ()
        pay(top, order.team, cost)
        onward = replace(decision, path=clear + decision.path[place + 1 :])
        open_fire(top, order.team, Deed.COUNTER, _surprises(top, onward, order))
        rest, was = advance_to(top, onward, order.at), world.state_of(mover)
        shot = aim(top, order.team, mover, order.weapon)
        if isinstance(order, CounterFire):
            stopped = not suppressive_fire.shoot(top, shot, Attack.COUNTER_FIRE).succeeded
        else:
            he_fire.fire_for_effect(top, shot, defensive=True)
            stopped = world.state_of(mover).worse_than(was) or order.at in world.burning
        if not world.on_table(mover):
            return ()
        if stopped:
            top.emit(MoveStopped(mover, order.at))
        else:
            _finish(top, decision, rest)
        return ()

    return Plan(cost, carry_out)


def let_it_pass(top: Tabletop, decision: OfferCounter) -> Agenda:
    _finish(top, decision, decision.path)
    return ()


def _finish(top: Tabletop, decision: OfferCounter, path: Path) -> None:
    order = decision.order
    if decision.stopped_by:
        if works.walk(top, order.team, path, decision.gait):
            stop_short(top, order.team, decision.stopped_by, decision.gait)
    elif isinstance(order, DigIn):
        movement.dig_in(top, order.team)
    elif isinstance(order, Clear):
        works.clear(top, order.team, order.at)
    elif isinstance(order, Embark):
        top.emit(Boarded(order.team, order.vehicle))
    elif isinstance(order, Leave):
        if rest := works.cross_works(top, order.team, path, decision.gait):
            movement.leave(top, order.team, rest, decision.gait)
    elif works.walk(top, order.team, path, decision.gait) and isinstance(order, Charge):
        melee.fight(top, order.team, order.target)
