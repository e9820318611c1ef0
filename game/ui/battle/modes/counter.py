"""Answering the enemy: fire at a mover, or a dodge (3.5)."""

from functools import cached_property, partial

from game.battle.attack_odds import preview_attack
from game.battle.choices import Choices
from game.battle.decisions import OfferCounter, OfferDodge
from game.battle.orders import (
    Charge,
    Clear,
    Counter,
    CounterFire,
    Decline,
    DefensiveFire,
    DigIn,
    Dodge,
    Embark,
    Leave,
)
from game.battle.text.formatting import capitalised
from game.board.hexes import Hex
from game.referee.standing_orders import Standing
from game.ui.art.odds_bar import risks, shares
from game.ui.battle.modes.mode import Mode, Selection, stepped
from game.ui.battle.panels.cards import Card
from game.ui.kit import theme
from game.ui.map.marks import OFFERED, Ghost, Marks, Region, Ring, SightLine, Trail
from game.world.components import TeamId

_DOING = {
    Charge: "charges",
    Leave: "runs for the edge",
    DigIn: "digs in",
    Embark: "boards",
    Clear: "clears a way",
}
_KINDS = {
    CounterFire: ("Counter-fire", "The mover must pass a check, or it is stopped (8.5)."),
    DefensiveFire: ("Defensive fire", "Fire for effect; it stops if its state gets worse (6.6)."),
}


def _with_gains(detail: str, firer_risks: str) -> str:
    """Add the firer's risks to the card, as gains for the target."""
    gains = firer_risks.replace("enemy free", "free")
    return f"{detail}\n{gains}".strip()


class Answering(Mode):
    def main(self) -> Card:
        return Card("Let it pass", partial(self.host.give, Decline()), action="decline")

    def quiet_card(self) -> Card:
        tip = "For every turn, set a standing order at the top of this panel."
        return Card(
            "Don't ask again this turn", self.host.hold_fire_this_turn, tip=tip, action="card_9"
        )


class CounterMode(Answering):
    @property
    def offer(self) -> OfferCounter:
        assert isinstance(self.battle.decision, OfferCounter)
        return self.battle.decision

    @cached_property
    def open_to_us(self) -> Choices:
        willing = Standing.ASK, Standing.WORTH_IT, Standing.AUTOMATIC
        return self.standing.counters(self.battle, *willing)

    def begin(self, team: TeamId | None) -> None:
        self._pick_best(self.open_to_us)

    def _pick_best(self, among: Choices) -> None:
        if best := self.adviser.counter(among):
            self.picked = Selection(best.team, at=best.at)

    def teams(self) -> list[TeamId]:
        return self.open_to_us.teams()

    def hexes(self, team: TeamId | None = None) -> list[Hex]:
        """The hexes of the path that a team, or any team, can pick."""
        groups, board = self.choices.only(Counter, team=team).groups, self.board
        return [at for at in self.offer.path if any(board.has(group.hexes, at) for group in groups)]

    def select(self, team: TeamId | None) -> None:
        if team:
            self._pick_best(self.choices.only(Counter, team=team))

    def prompt(self) -> str:
        order = self.offer.order
        doing = _DOING.get(type(order), "moves")
        how = "The gold card is your best counter; or pick another team or gold hex (3.5)."
        return f"{capitalised(self.name(order.team))} {doing}. {how}"

    def heading(self) -> str:
        return f"Counter {self.name(self.offer.order.team)}"

    def cards(self) -> list[Card]:
        team, cards = self.picked.team or "", []
        several = len(self.world.teams[team].kind.weapons) > 1
        here = Choices(self.board)
        for order in self.choices.only(Counter, team=team):
            if isinstance(order, Counter) and order.at == self.picked.at:
                here.add(order)
        best = self.adviser.counter(here)
        for order in here:
            assert isinstance(order, CounterFire | DefensiveFire)
            title, about = _KINDS[type(order)]
            if several:
                title += f": {self.tabletop.rules.weapons[order.weapon].name}"
            cards.append(self.attack_card(title, order, about)._replace(chosen=order == best))
        cards.sort(key=lambda card: card.action)
        return [*cards, self.quiet_card()]

    def step_target(self, by: int) -> Hex | None:
        self.pick(at=stepped(self.hexes(self.picked.team), self.picked.at, by))
        return self.picked.at

    def click(self, at: Hex, *, add: bool = False) -> None:
        team, picked = self.team_in(at), self.picked.team
        if at in self.hexes():
            able = (each for each in (picked, *self.choices.teams()) if at in self.hexes(each))
            self.picked = Selection(next(able), at=at)
        elif team and self.hexes(team):
            self.select(team)
        elif team and self.own(team):
            weapon = next(iter(self.world.teams[team].kind.weapons), "")
            refusal = self.battle.check(DefensiveFire(team, weapon, self.picked.at or at))
            self.host.app.refuse(str(refusal))

    def back(self) -> bool:
        return False

    def scene_of_action(self) -> list[Hex]:
        firer, path = self.world.where(self.picked.team or ""), self.offer.path
        return [*path, firer, self.picked.at or path[0]]

    def aiming(self) -> list[Hex]:
        return self.scene_of_action()[-2:]

    def marks(self) -> Marks:
        marks, (team, at) = super().marks(), (self.picked.team, self.picked.at)
        marks.regions.append(Region(self.board.set_of(self.hexes(team)), OFFERED, theme.ACCENT))
        marks.trails.append(Trail(self.offer.path, self.host.app.palette.bad))
        if team and at:
            marks.ghosts.append(Ghost(self.offer.order.team, at))
            marks.lines.append(SightLine(self.world.where(team), at))
            marks.rings.append(Ring(at))
        return marks


class DodgeMode(Answering):
    @property
    def offer(self) -> OfferDodge:
        assert isinstance(self.battle.decision, OfferDodge)
        return self.battle.decision

    def begin(self, team: TeamId | None) -> None:
        self.picked = Selection(self.offer.order.target)

    def prompt(self) -> str:
        firer, target = self.name(self.offer.order.team), self.name(self.offer.order.target)
        return f"{capitalised(firer)} is suppressing {target}. Dodge? (8.6)"

    def heading(self) -> str:
        return "Under suppressive fire"

    def cards(self) -> list[Card]:
        about = (
            "The firer adds a third die. If it matches another, you move and get a free move (8.6)."
        )
        dodge = self.attack_card("Dodge", Dodge(), about)
        plain = preview_attack(self.tabletop, self.offer.order)
        bar = tuple(shares(plain.odds, plain.target, self.host.app.palette))
        stay = Card(
            "Don't dodge", partial(self.host.give, Decline()), "free", shares=bar, action="decline"
        )
        third_die = "the same, and a third die that may spoil it"
        return [
            stay._replace(detail=_with_gains(dodge.detail, risks(plain.odds))),
            dodge._replace(detail=_with_gains(third_die, dodge.risks), risks=""),
            self.quiet_card(),
        ]

    def click(self, at: Hex, *, add: bool = False) -> None:
        return

    def back(self) -> bool:
        return False

    def scene_of_action(self) -> list[Hex]:
        return [self.world.where(self.offer.order.team), self.world.where(self.offer.order.target)]

    def marks(self) -> Marks:
        marks = super().marks()
        marks.lines.append(SightLine(*self.scene_of_action()[:2]))
        return marks
