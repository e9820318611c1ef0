"""Fire that answers a move or a charge, and what is then left of that order (3.5, 6.6, 8.5)."""

from functools import partial

from msgspec.structs import replace

from game.battle.choices import Choices
from game.battle.decisions import Agenda, OfferCounter
from game.battle.handlers.checked_order import CheckedOrder, require_own, require_weapon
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


def _pickable(tabletop: Tabletop, decision: OfferCounter) -> HexSet:
    board, path = tabletop.board, decision.path
    others = tabletop.occupancy.occupied
    if own := tabletop.world.position.get(decision.order.team):
        others ^= board.bit(own)
    return sum(map(board.bit, path)) & ~others


def _covered_by(
    tabletop: Tabletop, team: TeamId, weapon: Weapon, mover: TeamId, among: HexSet
) -> HexSet:
    """The hexes of `among` in which the mover would be a valid target, without a spotter."""
    if not (hexes := among & targeting.field_of_fire(tabletop, team, weapon, mover)):
        return 0
    hexes = tabletop.occupancy.sight.seen_from(tabletop.world.position[team], hexes)
    if hexes and tabletop.world.teams[mover].kind.recce:  # nobody else stays hidden on the move
        for at in tabletop.board.hexes(hexes):
            if not targeting.picks_out(tabletop, team, mover, at):
                hexes &= ~tabletop.board.bit(at)
    return hexes


def _can_pay_for_a_counter(tabletop: Tabletop, side: Side) -> bool:
    return tabletop.world.companies[side].action_points >= tabletop.rules.action_points.counter


def counters(tabletop: Tabletop, mover: TeamId, among: HexSet) -> list[tuple[TeamId, str, HexSet]]:
    """Each enemy team and weapon that could answer a mover, with the hexes where it could."""
    world, rules, found = tabletop.world, tabletop.rules, []
    enemy, cost = 1 - world.teams[mover].side, rules.action_points.counter
    if not _can_pay_for_a_counter(tabletop, enemy):
        return []
    for team in tabletop.occupancy.teams[enemy]:
        if not targeting.may_reach(tabletop, team, among):
            continue
        if targeting.why_no_fire(tabletop, team, counter=True) or not affords(tabletop, team, cost):
            continue
        for key in world.teams[team].kind.weapons:
            weapon = rules.weapons[key]
            harms = he_fire.base_column(tabletop, weapon, mover)
            able = harms and not targeting.why_not_ready(tabletop, team, key)
            if able and (hexes := _covered_by(tabletop, team, weapon, mover, among)):
                found.append((team, key, hexes))
    return found


def threatened(tabletop: Tabletop, mover: TeamId, among: HexSet, deed: Deed = Deed.MOVE) -> HexSet:
    """The hexes of `among` in which the enemy could counter a team, were it to move there."""
    imagined = tabletop.copy()
    imagined.emit(Acted(mover, deed))
    hexes = 0
    for _, _, covered in counters(imagined, mover, among):
        hexes |= covered
    return hexes


def list_counters(tabletop: Tabletop, decision: OfferCounter, choices: Choices) -> None:
    if not (decision.path and _can_pay_for_a_counter(tabletop, decision.side)):
        return
    for team, key, hexes in counters(tabletop, decision.order.team, _pickable(tabletop, decision)):
        if tabletop.world.state.get(team) is not State.RETREATING:
            choices.add_each(CounterFire, team, hexes, partial(CounterFire, team, key))
        choices.add_each(DefensiveFire, team, hexes, partial(DefensiveFire, team, key))


def _require_counter(tabletop: Tabletop, decision: OfferCounter, order: Counter) -> None:
    team, mover, at = order.team, decision.order.team, order.at
    require_own(tabletop, decision.side, team)
    weapon = require_weapon(tabletop, team, order.weapon)
    refuse_if(targeting.why_no_fire(tabletop, team, counter=True))
    refuse_if(targeting.why_not_ready(tabletop, team, order.weapon))
    if isinstance(order, CounterFire):
        require(tabletop.world.state.get(team) is not State.RETREATING, RETREATING)
    if not he_fire.base_column(tabletop, weapon, mover):
        raise RefusedError(he_fire.cannot_harm(tabletop, weapon, mover, "8.5"))
    require(tabletop.board.has(_pickable(tabletop, decision), at), NOT_ON_PATH)
    if not tabletop.board.has(targeting.field_of_fire(tabletop, team, weapon, mover), at):
        raise RefusedError(targeting.why_not_in_field(tabletop, team, weapon, at))
    if not _covered_by(tabletop, team, weapon, mover, tabletop.board.bit(at)):
        raise RefusedError(targeting.why_unseen(tabletop, team, at))


def advance_to(tabletop: Tabletop, decision: OfferCounter, at: Hex) -> Path:
    """Stand the mover in the picked hex, having moved, and give the rest of its path."""
    place = decision.path.index(at)
    tabletop.emit(Moved(decision.order.team, decision.path[: place + 1], decision.gait))
    return decision.path[place:]


def _surprises(tabletop: Tabletop, decision: OfferCounter, order: Counter) -> bool:
    """Whether a counter is a surprise, by what the mover's side knows at that hex (14.3)."""
    if not tabletop.world.fog:
        return False
    advance_to(there := tabletop.copy(), decision, order.at)
    return would_surprise(there, order.team)


def counter(tabletop: Tabletop, decision: OfferCounter, order: Counter) -> CheckedOrder:
    _require_counter(tabletop, decision, order)
    mover = decision.order.team
    cost = price(tabletop, order.team, tabletop.rules.action_points.counter)

    def carry_out(tabletop: Tabletop, decision: OfferCounter) -> Agenda:
        world = tabletop.world
        if (unknown := tabletop.occupancy.occupant.get(order.at, mover)) != mover:
            give_away(tabletop, unknown)
            return (decision,)
        # Mines on the way may stop the mover first, and then there is no counter to pay for.
        place = decision.path.index(order.at)
        clear = works.cross_works(tabletop, mover, decision.path[: place + 1], decision.gait)
        if not clear:
            return ()
        pay(tabletop, order.team, cost)
        onward = replace(decision, path=clear + decision.path[place + 1 :])
        open_fire(tabletop, order.team, Deed.COUNTER, _surprises(tabletop, onward, order))
        rest, was = advance_to(tabletop, onward, order.at), world.state_of(mover)
        shot = aim(tabletop, order.team, mover, order.weapon)
        if isinstance(order, CounterFire):
            stopped = not suppressive_fire.shoot(tabletop, shot, Attack.COUNTER_FIRE).succeeded
        else:
            he_fire.fire_for_effect(tabletop, shot, defensive=True)
            stopped = world.state_of(mover).worse_than(was) or order.at in world.burning
        if not world.on_table(mover):
            return ()
        if stopped:
            tabletop.emit(MoveStopped(mover, order.at))
        else:
            _finish(tabletop, decision, rest)
        return ()

    return CheckedOrder(cost, carry_out)


def let_it_pass(tabletop: Tabletop, decision: OfferCounter) -> Agenda:
    _finish(tabletop, decision, decision.path)
    return ()


def _finish(tabletop: Tabletop, decision: OfferCounter, path: Path) -> None:
    order = decision.order
    if decision.stopped_by:
        if works.walk(tabletop, order.team, path, decision.gait):
            stop_short(tabletop, order.team, decision.stopped_by, decision.gait)
    elif isinstance(order, DigIn):
        movement.dig_in(tabletop, order.team)
    elif isinstance(order, Clear):
        works.clear(tabletop, order.team, order.at)
    elif isinstance(order, Embark):
        tabletop.emit(Boarded(order.team, order.vehicle))
    elif isinstance(order, Leave):
        if rest := works.cross_works(tabletop, order.team, path, decision.gait):
            movement.leave(tabletop, order.team, rest, decision.gait)
    elif works.walk(tabletop, order.team, path, decision.gait) and isinstance(order, Charge):
        melee.fight(tabletop, order.team, order.target)
