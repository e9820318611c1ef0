"""The turn-phase state machine: the one door through which every order goes."""

from game.battle.attack_odds import AttackOrder, Preview, preview_attack
from game.battle.choices import Choices
from game.battle.deciders_view import deciders_view
from game.battle.decisions import Agenda, Decision, Routine
from game.battle.handlers.checked_order import CheckedOrder
from game.battle.orders import AnyOrder, Concede, Decline
from game.battle.procedures import PROCEDURES
from game.battle.turn_phases import ROUTINES, agenda_from
from game.rules.action_points import FREE, Cost
from game.rules.battlefield import Battlefield
from game.rules.dice import Dice, ScriptedDice
from game.rules.events import AnyEvent
from game.rules.fog.umpire import look_around, tabletop_for
from game.rules.missions import mission_of
from game.rules.refusal import Refusal, RefusedError
from game.rules.tabletop import Tabletop
from game.world.components import Ending, Result, Side
from game.world.store import World

OVER = Refusal("battle_over", "The battle is over", "11.7")


def _concede(tabletop: Tabletop, decision: Decision) -> Agenda:
    mission_of(tabletop.world).end(tabletop, Ending.CONCEDED, decision.side)
    return ()


class Battle:
    """A tabletop and an agenda. Until the battle ends, a decision heads the agenda."""

    __slots__ = ("_choices", "_view", "agenda", "tabletop")

    def __init__(self, tabletop: Tabletop, agenda: Agenda) -> None:
        self.tabletop = tabletop
        self.agenda = agenda
        self._choices: Choices | None = None
        self._view: Battle | None = None

    @staticmethod
    def start(
        battlefield: Battlefield, world: World, dice: Dice, agenda: Agenda | None = None
    ) -> "Battle":
        """Play a world on from its phase to the first decision; `events` has what that took."""
        battle = Battle(tabletop_for(battlefield, world, dice), agenda or agenda_from(world))
        look_around(battle.tabletop)
        battle._run_on(len(world.fate))
        return battle

    def copy(self, dice: Dice | None = None) -> "Battle":
        twin = Battle(self.tabletop.copy(dice), self.agenda)
        twin._choices, twin._view = self._choices, self._view
        return twin

    def without_dice(self) -> "Battle":
        """A copy with no rolls to come."""
        return self.copy(ScriptedDice())

    def view(self) -> "Battle":
        """All that the side that must decide is shown: a copy of what it knows, with no dice."""
        return self._as_known.without_dice()

    @property
    def _as_known(self) -> "Battle":
        """The battle as the deciding side knows it. Orders are listed and checked on it (14.2)."""
        if not (self.agenda and self.tabletop.world.umpired):
            return self
        if self._view is None:
            world, agenda = deciders_view(self.tabletop, self.agenda)
            self._view = Battle(Tabletop(self.tabletop.battlefield, world, ScriptedDice()), agenda)
        return self._view

    @property
    def world(self) -> World:
        return self.tabletop.world

    @property
    def result(self) -> Result | None:
        return self.tabletop.world.result

    @property
    def events(self) -> list[AnyEvent]:
        """The events that the last order led to."""
        return self.tabletop.events

    @property
    def decision(self) -> Decision:
        """Who must decide now, and what. Ask only while `result` is None."""
        step = self.agenda[0]
        assert isinstance(step, Decision)
        return step

    def legal_orders(self) -> Choices:
        known = self._as_known
        if known._choices is None:
            known._choices = known._list_orders() if self.agenda else Choices(self.tabletop.board)
        return known._choices

    def checked(self, order: AnyOrder) -> CheckedOrder:
        """An order's cost and path, without giving it. Raises RefusedError."""
        if not self.agenda:
            raise RefusedError(OVER)
        known = self._as_known
        decision = known.agenda[0]
        procedure = PROCEDURES[type(decision)]
        if checker := procedure.checkers.get(type(order)):
            return checker(known.tabletop, decision, order)
        if procedure.decline and isinstance(order, Decline):
            return CheckedOrder(FREE, procedure.decline)
        if isinstance(order, Concede):
            return CheckedOrder(FREE, _concede)
        reason = f"Not now: the game is waiting for {procedure.waiting_for}"
        raise RefusedError(Refusal("not_now", reason, procedure.rule))

    def check(self, order: AnyOrder) -> Cost | Refusal:
        try:
            return self.checked(order).cost
        except RefusedError as refused:
            return refused.refusal

    def preview(self, order: AttackOrder) -> Preview:
        """An attack's modifiers and exact odds, if nobody counters it. Raises RefusedError."""
        if not isinstance(order, AttackOrder):
            raise TypeError(f"{type(order).__name__} isn't an attack, so it has no odds")
        self.checked(order)
        return preview_attack(self._as_known.tabletop, order, self._as_known.decision)

    def give(self, order: AnyOrder) -> list[AnyEvent]:
        """Carry an order out, up to the next decision. Raises RefusedError, changing nothing."""
        checked = self.checked(order)
        self.tabletop.events = []
        out_of_play = len(self.world.fate)
        self.agenda = checked.carry_out(self.tabletop, self.decision) + self.agenda[1:]
        self._run_on(out_of_play)
        return self.tabletop.events

    def concede(self, side: Side) -> list[AnyEvent]:
        """Give the battle up for a side, whoever must decide. Raises RefusedError."""
        self.checked(Concede())
        self.tabletop.events = []
        self.agenda = _concede(self.tabletop, Decision(side))
        self._choices = self._view = None
        return self.tabletop.events

    def _list_orders(self) -> Choices:
        decision, choices = self.agenda[0], Choices(self.tabletop.board)
        procedure = PROCEDURES[type(decision)]
        for lister in procedure.listers:
            lister(self.tabletop, decision, choices)
        if procedure.decline and choices:
            choices.add(Decline())
        return choices

    def _run_on(self, out_of_play: int) -> None:
        """Run routines, and pass over offers with nothing in them, until someone must decide."""
        tabletop, world = self.tabletop, self.tabletop.world
        while True:
            self._choices = self._view = None
            if len(world.fate) != out_of_play and not world.result:
                out_of_play = len(world.fate)
                mission_of(world).review(tabletop)
            if world.result:
                self.agenda = ()
                return
            step = self.agenda[0]
            if isinstance(step, Routine):
                then = ROUTINES[step.task](tabletop, step.side)
            elif (decline := PROCEDURES[type(step)].decline) and not self.legal_orders():
                then = decline(tabletop, step)
            else:
                return
            self.agenda = then + self.agenda[1:]
