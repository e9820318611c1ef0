"""What the enemy could do: one team's reach and field of fire, and its counters to a move."""

from typing import NamedTuple

from game.battle.attack_odds import preview_attack
from game.battle.decisions import OfferCounter
from game.battle.handlers.countering import counters
from game.battle.orders import CounterFire, DefensiveFire, Move
from game.board.hexes import Hex
from game.board.paths import Path
from game.rules import movement, targeting
from game.rules.events import Acted, Deed, Gait, Paid
from game.rules.odds.oddsmaker import Odds
from game.rules.tabletop import Tabletop
from game.ui.kit import percent, theme
from game.ui.map.marks import Marks, Region, Ring
from game.world.components import Fate, State, TeamId

THREAT_KEY = "White line: where it can move. Red: what it can hit from here. Ringed: its targets."

_STOP = 0.2
"""In ranking counters, being stopped weighs this fraction of being destroyed."""


def mark_threat(marks: Marks, tabletop: Tabletop, enemy: TeamId, palette: theme.Palette) -> None:
    world, red = tabletop.world, palette.retreats
    under_fire = targeting.hexes_under_fire(tabletop, enemy)
    marks.regions.append(Region(under_fire, theme.fade(red, 60), red))
    if world.state_of(enemy) is not State.RETREATING:
        marks.regions.append(Region(movement.reach(tabletop, enemy).hexes, None, theme.TEXT))
    weapons = (tabletop.rules.weapons[key] for key in world.teams[enemy].kind.weapons)
    targets = {
        each for weapon in weapons for each in targeting.valid_targets(tabletop, enemy, weapon)
    }
    marks.rings += (Ring(world.where(target), palette.bad) for target in sorted(targets))


class CounterRisk(NamedTuple):
    order: CounterFire | DefensiveFire
    destroyed: float
    stopped: float
    """The chance that the move is stopped, which includes the chance of being destroyed."""

    @property
    def words(self) -> str:
        chances = {"destroyed": self.destroyed, "stopped": self.stopped - self.destroyed}
        told = (f"{percent(chance)} {end}" for end, chance in chances.items() if chance > 1e-9)
        return ", ".join(told) or "no harm"


class CounterRisks:
    """The counters that one team's move risks. Each hex is worked out once, when needed."""

    def __init__(self, tabletop: Tabletop, team: TeamId, double: bool) -> None:
        self._tabletop, self._team, self._double = tabletop.copy(), team, double
        self._tabletop.emit(Paid(team, 0, tabletop.world.points(team)))
        self._tabletop.emit(Acted(team, Deed.DOUBLE if double else Deed.MOVE))
        self._in_hex: dict[Hex, list[CounterRisk]] = {}

    def worst(self, path: Path) -> CounterRisk | None:
        risks = []
        for at in path:
            if at not in self._in_hex:
                self._in_hex[at] = self._work_out(at)
            risks += self._in_hex[at]
        return max(risks, key=lambda risk: risk.destroyed + _STOP * risk.stopped, default=None)

    def _work_out(self, at: Hex) -> list[CounterRisk]:
        tabletop, mover = self._tabletop, self._team
        if tabletop.occupancy.occupant.get(at, mover) != mover:
            return []
        enemy = 1 - tabletop.world.teams[mover].side
        gait = Gait.DOUBLE if self._double else Gait.MOVE
        offer = OfferCounter(enemy, Move(mover, at, self._double), (at,), gait)
        orders = [
            kind(team, weapon, at)
            for team, weapon, _ in counters(tabletop, mover, tabletop.board.bit(at))
            for kind in (DefensiveFire, CounterFire)
            if kind is DefensiveFire or tabletop.world.state_of(team) is not State.RETREATING
        ]
        return [self._risk(order, preview_attack(tabletop, order, offer).odds) for order in orders]

    def _risk(self, order: CounterFire | DefensiveFire, odds: Odds) -> CounterRisk:
        was, ends = self._tabletop.world.state_of(self._team), odds.outcomes.items()
        destroyed = sum(float(chance) for end, chance in ends if isinstance(end.state, Fate))
        worse = sum(float(chance) for end, chance in ends if end.state is not was)
        stopped = float(odds.hit) if isinstance(order, CounterFire) else worse
        return CounterRisk(order, destroyed, stopped)
