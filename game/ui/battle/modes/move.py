"""The Movement phase (4, 11.6)."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property, partial

from msgspec.structs import replace

from game.ai.hints import platoon_move
from game.battle.handlers.countering import threatened
from game.battle.orders import AnyOrder, Clear, CounterFire, DigIn, Embark, Leave, Move
from game.battle.state_machine import Battle
from game.battle.text.formatting import counted
from game.board.hexes import Hex, HexSet
from game.rules import movement
from game.rules.action_points import Cost, price
from game.rules.command import in_command
from game.rules.dice import Dice
from game.rules.events import Deed, Gait
from game.rules.missions import mission_of
from game.rules.odds.oddsmaker import every_fall
from game.rules.refusal import Refusal, RefusedError, refuse_if
from game.rules.tabletop import Tabletop
from game.rules.works import works_in
from game.ui.battle.modes.mode import Selection
from game.ui.battle.modes.phase import PhaseMode
from game.ui.battle.modes.pick_hex import PickHexMode
from game.ui.battle.modes.threats import CounterRisk, CounterRisks
from game.ui.battle.panels.cards import Card, barred, price_of
from game.ui.kit import percent, theme
from game.ui.map.marks import OFFERED, Label, Marks, Region, SightLine
from game.world.components import TeamId


def dig_in_chance(tabletop: Tabletop, team: TeamId) -> Fraction:
    def digs(dice: Dice) -> bool:
        imagined = tabletop.copy(dice)
        movement.dig_in(imagined, team)
        return imagined.world.dug_in != tabletop.world.dug_in

    return every_fall(digs).get(True, Fraction(0))


class MoveMode(PickHexMode, PhaseMode):
    def select(self, team: TeamId | None) -> None:
        if any(order.team == team for order in self.picked.staged):
            self.pick(team=team)
        else:
            super().select(team)

    def prompt(self) -> str:
        if self.picked.staged:
            return "To adjust, click a team and then a hex. Then give the order."
        if self.mover in self.teams():
            return (
                "Click a lit hex, or Shift-click a path. Blue line: At the Double. "
                "Cross-hairs: the enemy could counter."
            )
        if self.choices.teams():
            return "Pick a team to move. One AP moves its whole platoon (4.2)."
        return "Nothing more can move. End the phase."

    def main(self) -> Card:
        if not (staged := self.picked.staged):
            return super().main()
        waiting = list(staged)

        def next_order(battle: Battle) -> AnyOrder | None:
            """Each move as soon as its hex is free; any that a counter made illegal is dropped."""
            legal = (move for move in waiting if not isinstance(battle.check(move), Refusal))
            order = next(legal, None)
            if order:
                waiting.remove(order)
            return order

        points = sum(self.world.points(order.team) for order in staged)
        cost = movement.move_price(self.tabletop, staged[0].team) + points
        title = f"Move {counted(len(staged), 'team')}: {cost} AP"
        return Card(title, partial(self.host.queue, next_order))

    def cards(self) -> list[Card]:
        team = self.mover
        if team is None:
            return []
        if why_not := self._why_stuck(team):
            return [barred("Move", why_not), *self.passenger_card(), *self.steady_cards()]
        if team in self.world.aboard:
            detail = "Click a lit hex beside the vehicle (4.6)."
            return [Card("Step down", lambda: None, self._price(team), detail, chosen=True)]
        cards = self._gaits(team) + self._leaving(team) + self._digging(team) + self._clearing(team)
        for order in self.choices.only(Embark, team=team):
            if isinstance(order, Embark):
                cards.append(self.card(f"Board {self.name(order.vehicle)}", order))
        cards += self.passenger_card() + self.steady_cards()
        return cards + self.mines_card() + self._risk_card(team)

    @cached_property
    def _risks(self) -> Callable[[TeamId, bool], CounterRisks]:
        return cache(partial(CounterRisks, self.tabletop))

    def _risk(self) -> CounterRisk | None:
        """The worst counter on the way to the hex that is pointed at."""
        team, at, double = self.mover, self.pointed, self.picked.double
        if not (team in self.world.position and team and at):
            return None
        if not self.board.has(self.destinations(team, double=double), at):
            return None
        try:
            risks = self._risks(team, double)
            return risks.worst(self.battle.checked(self.order_to(team, at)).path)
        except RefusedError:
            return None

    def _risk_card(self, team: TeamId) -> list[Card]:
        card = Card("Worst counter on the way", lambda: None)
        if risk := self._risk():
            kind = "counter-fire" if isinstance(risk.order, CounterFire) else "defensive fire"
            by = f"By {self.name(risk.order.team)}, with {kind} (3.5)."
            return [card._replace(detail=by, risks=risk.words)]
        # It keeps its place, or the panel would jump as the pointer moves.
        hexes = self.destinations(team, double=self.picked.double)
        if not (hexes and self._threats(team, hexes)):
            return []
        lit = self.pointed and self.board.has(hexes, self.pointed)
        words = "None that you know of." if lit else "Point at a lit hex."
        return [card._replace(detail=f"{words}\nCross-hairs mark the risky hexes (3.5).")]

    def _why_stuck(self, team: TeamId) -> str:
        try:
            refuse_if(movement.why_no_move(self.tabletop, team))
            price(self.tabletop, team, movement.move_price(self.tabletop, team))
        except RefusedError as refused:
            return str(refused.refusal)
        return ""

    def _cost(self, team: TeamId) -> Cost:
        return price(self.tabletop, team, movement.move_price(self.tabletop, team))

    def _price(self, team: TeamId) -> str:
        return price_of(self._cost(team))

    def _gaits(self, team: TeamId) -> list[Card]:
        picked, no_double = self.picked, movement.why_no_double(self.tabletop, team)
        commanded = in_command(self.tabletop, team)
        alone = "" if commanded else "This team isn't in a platoon's command (4.2)"
        paid = "Its platoon's move is paid for (4.2)." if self.world.done(team).ordered else ""
        return [
            Card("Move this team", partial(self._switch, platoon=False), self._price(team), paid,
                 risks=self.last_ap(self._cost(team)), chosen=not picked.platoon),
            Card("Move the platoon", partial(self._switch, platoon=not picked.platoon),
                 "" if alone else f"{movement.move_price(self.tabletop, team)} AP",
                 disabled=alone, action="move_platoon", chosen=picked.platoon,
                 tip="Click where this team should go, and the rest keep with it (4.2)."),
            Card("At the Double", partial(self._switch, double=not picked.double),
                 "on" if picked.double else "same AP", "Farther, but no fire, and easier to hit.",
                 disabled=str(no_double or ""), action="double", chosen=picked.double,
                 tip="On easy going only, and well clear of the enemy (4.4)."),
        ]  # fmt: skip

    def _switch(self, **change: bool) -> None:
        self.pick(staged=(), waypoints=(), **change)

    def _digging(self, team: TeamId) -> list[Card]:
        if movement.why_no_digging(self.tabletop, team) is movement.NOT_MEN:
            return []
        chance = percent(float(dig_in_chance(self.tabletop, team)))
        detail = f"{chance} to gain hard cover here (4.5)."
        return [self.card("Dig in", DigIn(team), detail, "dig_in")]

    def _clearing(self, team: TeamId) -> list[Card]:
        chance = percent(min(1, self.world.teams[team].quality / 6))
        return [
            self.card(f"Clear the {works_in(self.world, order.at)} at {order.at}", order,
                      f"{chance} to clear it, as this team's move (13.4).")
            for order in self.choices.only(Clear, team=team)
            if isinstance(order, Clear)
        ]  # fmt: skip

    def _leaving(self, team: TeamId) -> list[Card]:
        mission = mission_of(self.world)
        if not mission.may_ever_leave(self.tabletop, team):
            return []
        exits = [order for order in self.choices.only(Leave, team=team) if isinstance(order, Leave)]
        exits = [order for order in exits if order.double == self.picked.double]
        if not exits:
            why_not = movement.why_no_leaving(self.tabletop, team) or "The edge is too far"
            return [barred("Leave the table", why_not, "leave_table")]
        reach, danger = self.reach(team), self._threats(team, self.reach(team).hexes)

        def exposure(order: Leave) -> tuple[int, int]:
            exposed = self.board.set_of(reach.path(order.to)) & danger
            return exposed.bit_count(), reach.cost(order.to)

        worth = 0 if self.picked.double else mission.exit_score(self.tabletop, team)
        detail = mission.wording.leaving.format(worth=worth)
        return [self.card("Leave the table", min(exits, key=exposure), detail, "leave_table")]

    def _threats(self, team: TeamId, among: HexSet) -> HexSet:
        deed = Deed.DOUBLE if self.picked.double else Deed.MOVE
        return threatened(self.tabletop, team, among, deed)

    def click(self, at: Hex, *, add: bool = False) -> None:
        team, staged = self.mover, self.picked.staged
        if team is None or not self.picked.platoon:
            super().click(at, add=add)
        elif bound := next((order.team for order in staged if order.to == at), None):
            self.select(bound)
        elif at in self.tabletop.occupancy.occupant:
            super().click(at)
        elif isinstance(refusal := self.battle.check(Move(team, at, self.picked.double)), Refusal):
            self.host.app.refuse(str(refusal))
        elif staged:
            moves = (replace(move, to=at, via=()) if move.team == team else move for move in staged)
            self.pick(staged=tuple(moves))
        else:
            self.pick(staged=tuple(platoon_move(self.battle, team, at, self.picked.double)))

    def back(self) -> bool:
        if self.picked.staged:
            self.pick(staged=())
        elif self.picked.platoon or self.picked.double:
            self.picked = Selection(self.picked.team)
        else:
            return super().back()
        return True

    def marks(self) -> Marks:
        marks, team, tabletop = super().marks(), self.mover, self.tabletop
        if team is None:
            return marks
        hexes = self.destinations(team, double=self.picked.double)
        if hexes:
            marks.threatened = self._threats(team, hexes | self.board.bit(self.world.where(team)))
        if not self.picked.double and self.destinations(team, double=True):
            farther = movement.reach(tabletop, team, Gait.DOUBLE).hexes | self.reach(team).hexes
            marks.regions.insert(0, Region(farther, None, theme.LINK))
        may_leave = mission_of(self.world).may_ever_leave(tabletop, team)
        if may_leave and (edge := movement.exit_hexes(tabletop, self.side)):
            marks.regions.append(Region(edge, OFFERED, theme.ACCENT))
            marks.labels.append(Label(self.board.middle_of(edge), "Exit edge", theme.ACCENT))
        if risk := self._risk():
            marks.lines.append(SightLine(self.world.where(risk.order.team), risk.order.at))
            for number, label in enumerate(marks.labels):
                if label.at == self.pointed:
                    marks.labels[number] = label._replace(words=f"{label.words} · {risk.words}")
        for order in self._followers(team, hexes):
            self.mark_move(marks, order, priced=False)
        return marks

    def _followers(self, team: TeamId, hexes: HexSet) -> list[Move]:
        if self.picked.staged or not self.picked.platoon:
            return list(self.picked.staged)
        if self.pointed and self.board.has(hexes, self.pointed):
            return platoon_move(self.battle, team, self.pointed, self.picked.double)[1:]
        return []
