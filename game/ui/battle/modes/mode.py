"""What every mode shares: the player's selection, and cards made from orders."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple, Protocol, TypeVar

from game.ai.hints import Adviser
from game.battle.attack_odds import AttackOrder, TableSum, preview_attack
from game.battle.orders import AnyOrder, CounterFire, Drive, HoldBack, Move, SupportOrder
from game.battle.state_machine import Battle
from game.battle.text.formatting import column_sum, sided_name, skill_sum, terms
from game.board.hexes import Hex
from game.referee.seats import Seat
from game.referee.standing_orders import StandingOrders
from game.rules.action_points import Cost
from game.rules.refusal import Refusal
from game.ui.art.odds_bar import risks, shares
from game.ui.battle.modes.threats import mark_threat
from game.ui.battle.panels.cards import Card, key_for, price_of, price_tip
from game.ui.kit import percent
from game.ui.map.marks import Marks
from game.ui.shell.scene import Shell
from game.world.components import TeamId

T = TypeVar("T")


def stepped(items: Sequence[T], now: T | None, by: int) -> T:
    """The item `by` places on from `now`, wrapping round. With no `now`, the first or last."""
    index = items.index(now) if now in items else min(0, -by)
    return items[(index + by) % len(items)]


class Selection(NamedTuple):
    """An order in the making."""

    team: TeamId | None = None
    target: TeamId | None = None
    at: Hex | None = None
    """The hex picked for area fire, support or a counter, or for the end of a charge."""
    double: bool = False
    platoon: bool = False
    waypoints: tuple[Hex, ...] = ()
    staged: tuple[Move, ...] = ()
    """A platoon's move, laid out but not yet given."""
    held: HoldBack | None = None
    support: SupportOrder | None = None
    """The barrage or smoke that is being aimed, whatever its hex."""
    fire: str = ""
    """The kind of fire that is chosen, by its title. With none, each target gets the best."""


class ModeHost(Protocol):
    """What a mode needs of the scene that it works for."""

    app: Shell

    def give(self, order: AnyOrder) -> None: ...
    def queue(self, orders: Seat) -> None: ...
    def end_phase(self) -> None: ...
    def hold_fire_this_turn(self) -> None: ...
    def set_standing(self, standing: StandingOrders) -> None: ...


class Mode:
    """A mode turns clicks into orders for one decision. This base only selects teams."""

    def __init__(self, host: ModeHost, battle: Battle, standing: StandingOrders) -> None:
        self.host, self.battle, self.standing = host, battle, standing
        self.tabletop, self.world, self.board = battle.tabletop, battle.world, battle.tabletop.board
        self.side = battle.decision.side
        self.choices = battle.legal_orders()
        self.picked = Selection()
        self.pointed: Hex | None = None

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser(self.battle)

    def begin(self, team: TeamId | None) -> None:
        """Start, given the team that was selected in the last decision."""
        return

    def prompt(self) -> str:
        """What the game is waiting for, in a sentence."""
        return ""

    def heading(self) -> str:
        return ""

    def cards(self) -> list[Card]:
        return []

    def main(self) -> Card:
        """The one button that moves the game on."""
        raise NotImplementedError

    def marks(self) -> Marks:
        team = self.picked.team
        marks = Marks(selected=team, ready=frozenset(self.teams()))
        if team and not self.own(team) and team in self.world.position:
            mark_threat(marks, self.tabletop, team, self.host.app.palette)
        return marks

    def scene_of_action(self) -> list[Hex]:
        """The hexes that should be on screen when the decision comes up."""
        return []

    def aiming(self) -> list[Hex]:
        """The hexes that must stay on screen for the order in the making."""
        return []

    def teams(self) -> list[TeamId]:
        """The teams that Tab goes through."""
        return self.choices.teams()

    def step_target(self, by: int) -> Hex | None:
        """Go on to another target, and say where it is."""
        return None

    def click(self, at: Hex, *, add: bool = False) -> None:
        """`add` is a click with Shift held."""
        self.select(self.team_in(at))

    def back(self) -> bool:
        """Undo one step of the selection. False if there was none."""
        had, self.picked = self.picked.team, Selection()
        return had is not None

    def select(self, team: TeamId | None) -> None:
        self.picked = Selection(team)

    def pick(self, **changes: object) -> None:
        self.picked = self.picked._replace(**changes)  # type: ignore[arg-type]

    def own(self, team: TeamId | None) -> bool:
        return team is not None and self.world.teams[team].side == self.side

    def team_in(self, at: Hex | None, after: TeamId | None = None) -> TeamId | None:
        """The team in a hex or, if that one is picked already, its passenger."""
        team = self.tabletop.occupancy.occupant.get(at) if at else None
        again = team is not None and team == (after or self.picked.team)
        return (team and again and self.world.passenger_of(team)) or team

    def name(self, team: TeamId) -> str:
        return sided_name(self.world, team, self.side)

    def card(self, title: str, order: AnyOrder, detail: str = "", action: str = "") -> Card:
        verdict, press = self.battle.check(order), partial(self.host.give, order)
        card = Card(title, press, action=action or key_for(order), order=order)
        if isinstance(verdict, Refusal):
            return card._replace(disabled=str(verdict))
        price, tip, risks = price_of(verdict), price_tip(verdict), self.last_ap(verdict)
        return card._replace(price=price, detail=detail, tip=tip, risks=risks)

    def last_ap(self, cost: Cost) -> str:
        """A warning, if paying this in our own turn would leave too little for a counter."""
        left = self.world.companies[self.side].action_points
        broke = left - cost.total < self.tabletop.rules.action_points.counter <= left
        return "leaves no AP for counters" if broke and self.world.side == self.side else ""

    def attack_card(self, title: str, order: AttackOrder, about: str) -> Card:
        card = self.card(title, order)
        if card.disabled:
            return card
        seen = preview_attack(self.tabletop, order, self.battle.decision)
        if isinstance(total := seen.sum, TableSum):
            working, modifiers = column_sum(*total), total.shifts
        else:
            working, modifiers = skill_sum(total), (*total.terms, *total.bonuses)
        if not self.host.app.settings.full_dice and not isinstance(order, CounterFire):
            about += f"\n{working}"
            working = " · ".join(terms(each for each in modifiers if each.value))
        if seen.spotter:
            working += f"{working and ' · '}spotted by {self.name(seen.spotter)}"
        if isinstance(order, CounterFire):
            about += f"\nThe mover checks, so lower is better: {working}"
            working = f"{percent(float(seen.odds.hit))} to stop it"
        otherwise = {Drive: "driven back", CounterFire: "staggered"}.get(type(order), "")
        return card._replace(
            detail=working,
            shares=tuple(shares(seen.odds, seen.target, self.host.app.palette, otherwise)),
            risks=" · ".join(filter(None, (risks(seen.odds), card.risks))),
            tip=f"{about}\n{card.tip}".strip(),
        )
