"""Picking a hex to move to, and the moves that the enemy's misses allow (8.4, 8.6)."""

from functools import partial
from itertools import pairwise

from game.battle.choices import Choices
from game.battle.decisions import OfferDodgeMove, OfferFreeMoves
from game.battle.orders import Decline, Move, StepDown
from game.battle.text.formatting import counted
from game.board.hexes import Hex, HexSet
from game.board.paths import Path, Reach
from game.rules import movement
from game.rules.events import Gait, Paid, Shelling
from game.rules.odds.dummy_target import as_target
from game.rules.odds.shelling import shelling_odds
from game.rules.refusal import RefusedError
from game.rules.works import mined_steps
from game.ui.art.odds_bar import shares
from game.ui.battle.modes.mode import Mode
from game.ui.battle.panels.cards import Card, price_of
from game.ui.kit import percent, theme
from game.ui.map.marks import LIGHT, OVER_A_COUNTER, Ghost, Label, Marks, Region, Ring, Trail
from game.world.components import TeamId


class PickHexMode(Mode):
    """Pick a team, then a hex. Shift-clicks on the way pick the path."""

    @property
    def mover(self) -> TeamId | None:
        return self.picked.team if self.own(self.picked.team) else None

    def destinations(self, team: TeamId, *, double: bool = False) -> HexSet:
        hexes = 0
        for group in self.choices.only(Move, StepDown, team=team).groups:
            sample = Choices(self.board, [group])[0]
            if (isinstance(sample, Move) and sample.double) == double:
                hexes |= group.hexes
        return hexes

    def reach(self, team: TeamId) -> Reach:
        return movement.reach(self.tabletop, team, Gait.DOUBLE if self.picked.double else Gait.MOVE)

    def order_to(self, team: TeamId, at: Hex) -> Move | StepDown:
        if team in self.world.aboard:
            return StepDown(team, at)
        return Move(team, at, self.picked.double, self._by_waypoints(team, at)[1:-1])

    def _by_waypoints(self, team: TeamId, to: Hex) -> Path:
        """A cheapest path through each waypoint in turn; the engine says if it is too long."""
        if not self.picked.waypoints:
            return ()
        whole = self.reach(team)
        path: Path = (self.world.where(team),)
        for stop in (*self.picked.waypoints, to):
            start = self.board.bit(path[-1])
            leg = whole.pace.flood(start, max(whole.by_cost), whole.barred, whole.stops)
            path += leg.path(stop)[1:] if self.board.has(leg.hexes, stop) else (stop,)
        return path

    def mines_card(self) -> list[Card]:
        """The odds in each hex of mines on the way to the one that is pointed at."""
        team, at = self.mover, self.pointed
        if not (team and at and self.world.mines):
            return []
        try:
            mines = mined_steps(self.tabletop, self.battle.checked(self.order_to(team, at)).path)
        except RefusedError:
            return []
        paid = self.tabletop.copy()
        paid.emit(Paid(team, 0, self.world.points(team)))
        odds = shelling_odds(paid, team, Shelling.MINES)
        bar = tuple(shares(odds, as_target(paid, team), self.host.app.palette))
        detail = f"In each hex: {percent(float(odds.hit))} to be hit, which stops it (13.4)."
        title = f"Mines on the way: {counted(len(mines), 'hex', 'hexes')}"
        return [Card(title, lambda: None, detail=detail, shares=bar)] if mines else []

    def passenger_card(self) -> list[Card]:
        if not (passenger := self.mover and self.world.passenger_of(self.mover)):
            return []
        return [Card(f"Select {self.name(passenger)}", partial(self.select, passenger), "aboard")]

    def click(self, at: Hex, *, add: bool = False) -> None:
        team = self.mover
        if team is None or (at in self.tabletop.occupancy.occupant and not add):
            super().click(at)
        elif add and self.board.has(self.reach(team).hexes, at):
            self.pick(waypoints=(*self.picked.waypoints, at))
        else:
            self.host.give(self.order_to(team, at))

    def back(self) -> bool:
        if self.picked.waypoints:
            self.pick(waypoints=self.picked.waypoints[:-1])
            return True
        return super().back()

    def marks(self) -> Marks:
        marks = super().marks()
        if team := self.mover:
            hexes = self.destinations(team, double=self.picked.double)
            own = self.board.bit(self.world.where(team))
            marks.regions.append(Region(hexes and hexes | own, LIGHT, theme.TEXT))
            marks.rings += map(Ring, self.picked.waypoints)
            if self.pointed and self.board.has(hexes, self.pointed):
                self.mark_move(marks, self.order_to(team, self.pointed))
        return marks

    def mark_move(self, marks: Marks, order: Move | StepDown, *, priced: bool = True) -> None:
        try:
            checked = self.battle.checked(order)
        except RefusedError:
            return
        mines = mined_steps(self.tabletop, checked.path)
        marks.rings += (Ring(at, self.host.app.palette.bad) for at in mines)
        marks.trails.append(Trail(checked.path))
        marks.ghosts.append(Ghost(order.team, order.to))
        if priced:
            words = f"{self.spent(order, checked.path)}{price_of(checked.cost)}"
            marks.labels.append(Label(order.to, words, lift=OVER_A_COUNTER))

    def spent(self, order: Move | StepDown, path: Path) -> str:
        if isinstance(order, StepDown) or isinstance(self.battle.decision, OfferDodgeMove):
            return ""
        pace, gait = self.reach(order.team).pace, Gait.DOUBLE if order.double else Gait.MOVE
        used = sum(pace.step_cost(*step) or 0 for step in pairwise(path))
        return f"{used} of {movement.allowance(self.tabletop, gait)} movement · "


class FreeMoveMode(PickHexMode):
    def begin(self, team: TeamId | None) -> None:
        if isinstance(decision := self.battle.decision, OfferDodgeMove):
            self.select(decision.team)

    def prompt(self) -> str:
        decision = self.battle.decision
        if isinstance(decision, OfferDodgeMove):
            return f"The dodge worked: move up to {counted(decision.steps, 'step')}, or stay (8.6)."
        left = decision.left if isinstance(decision, OfferFreeMoves) else 0
        return f"The shot failed: {counted(left, 'free move')}. Pick a team, then a hex (8.4)."

    def heading(self) -> str:
        return "Dodge" if isinstance(self.battle.decision, OfferDodgeMove) else "Free move"

    def cards(self) -> list[Card]:
        return self.passenger_card() + self.mines_card()

    def main(self) -> Card:
        return Card("Stay put", partial(self.host.give, Decline()), action="decline")

    def scene_of_action(self) -> list[Hex]:
        return [self.world.where(self.mover)] if self.mover else []
