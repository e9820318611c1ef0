"""The Fire phase with barrages and smoke: pick the kind, then a hex (13.1, 13.2)."""

from functools import partial

from msgspec.structs import replace

from game.battle.choices import Choices
from game.battle.decisions import ChargeTeams
from game.battle.handlers.charging import list_charges
from game.battle.orders import CallBarrage, CallSmoke, Charge, FireOrder, FireSmoke, SupportOrder
from game.battle.state_machine import Battle
from game.battle.text.formatting import capitalised, column_sum
from game.board.hexes import Hex, HexSet
from game.rules import he_fire, support
from game.rules.events import Shelling
from game.rules.odds.dummy_target import as_target
from game.rules.odds.oddsmaker import Odds
from game.rules.odds.shelling import barrage_odds, caught_by
from game.rules.refusal import Refusal
from game.ui.art.odds_bar import shares
from game.ui.battle.modes.area_fire import AreaFireMode
from game.ui.battle.modes.mode import stepped
from game.ui.battle.panels.cards import Card
from game.ui.battle.playback.objective_marks import SHELLFIRE
from game.ui.kit import percent, theme
from game.ui.map.marks import SHADE, Marks, Region, Ring
from game.world.components import TeamId

_ABOUT = {
    CallBarrage: "It lands on a hex and its neighbours when your next Fire phase begins (13.1).",
    CallSmoke: "It hides a hex and its neighbours until your next Fire phase (13.2).",
    FireSmoke: "It hides one hex until your next Fire phase (13.2).",
}


def _to_charge(battle: Battle, caller: TeamId) -> set[TeamId]:
    choices = Choices(battle.tabletop.board)
    list_charges(battle.tabletop, ChargeTeams(battle.world.teams[caller].side), choices)
    return {order.target for order in choices if isinstance(order, Charge)}


def _to_fire_at(battle: Battle, caller: TeamId) -> set[TeamId]:
    """The targets of all but the caller, who is giving up his own shot anyway."""
    shots = (
        order for order in battle.legal_orders().only(FireOrder) if isinstance(order, FireOrder)
    )
    return {shot.target for shot in shots if shot.team != caller}


class SupportMode(AreaFireMode):
    @property
    def aimed(self) -> SupportOrder | None:
        """The order in the making, at the hex that is clicked or else pointed at."""
        order, at = self.picked.support, self.picked.at or self.pointed
        return order and at and replace(order, at=at)

    def _hexes(self, order: SupportOrder) -> HexSet:
        groups = self.choices.only(type(order), team=order.team).groups
        return groups[0].hexes if groups else 0

    def prompt(self) -> str:
        if order := self.picked.support:
            if self.picked.at:
                return f"Click it again to give the order. {_ABOUT[type(order)]}"
            return f"Click a lit hex twice. {_ABOUT[type(order)]}"
        calls = self.choices.only(CallBarrage, CallSmoke, FireSmoke)
        if calls and not (self.attacker or self.choices.only(FireOrder)):
            return "Pick a team with a gold frame. Command and recce teams call barrages and smoke."
        return super().prompt()

    def heading(self) -> str:
        return "" if self.picked.support else super().heading()

    def cards(self) -> list[Card]:
        team = self.attacker
        if self.picked.support:
            return self._aimed_cards() or self._kinds(self.picked.support.team)
        return super().cards() + (self._kinds(team) if team and not self.aimed_at() else [])

    def _kinds(self, team: TeamId) -> list[Card]:
        company, here = self.world.companies[self.side], self.world.position[team]
        calls = team in self.world.leader or self.world.teams[team].kind.recce
        kinds: list[tuple[str, int, SupportOrder]] = [
            ("Call a barrage", company.barrages * calls, CallBarrage(team, here)),
            ("Call smoke", company.smoke * calls, CallSmoke(team, here)),
        ]
        for key in self.world.teams[team].kind.weapons:
            rounds = support.smoke_rounds_left(self.tabletop, team, key)
            kinds.append(("Fire smoke", rounds, FireSmoke(team, key, here)))
        return [self._kind(title, left, order) for title, left, order in kinds if left]

    def _kind(self, title: str, left: int, order: SupportOrder) -> Card:
        hexes = self.board.hexes(self._hexes(order))
        card = self.card(title, replace(order, at=hexes[0]) if hexes else order)
        return card._replace(
            press=partial(self.pick, support=order, target=None, at=None),
            detail=f"{left} left. {_ABOUT[type(order)]}",
            chosen=order == self.picked.support,
        )

    def _aimed_cards(self) -> list[Card]:
        if not (order := self.aimed):
            return []
        what = "the barrage" if isinstance(order, CallBarrage) else "smoke"
        verb = "Fire" if isinstance(order, FireSmoke) else "Call"
        card = self.card(f"{verb} {what} on {order.at}", order, _ABOUT[type(order)])
        if card.disabled:
            return [card]
        if not isinstance(order, CallBarrage):
            risks = " · ".join(filter(None, (self._blinded_by(order), card.risks)))
            return [card._replace(chosen=True, risks=risks)]
        caught = barrage_odds(self.tabletop, order.at)
        under = [self._under_barrage(team, order.at, odds) for team, odds in caught.items()]
        detail = (
            "If nobody moves, with its drift counted in:" if under else "No team is under it now."
        )
        return [card._replace(chosen=True, detail=detail), *under]

    def _blinded_by(self, smoke: SupportOrder) -> str:
        """The charges and shots of ours that this smoke would rule out in this turn."""
        after = self.battle.without_dice()
        after.give(smoke)
        after.world.companies[self.side] = self.world.companies[self.side]
        lost = [
            f"stops your {deed} {' and '.join(map(self.name, teams))}"
            for deed, able in (("charge on", _to_charge), ("fire at", _to_fire_at))
            if (teams := sorted(able(self.battle, smoke.team) - able(after, smoke.team)))
        ]
        return " · ".join(lost)

    def _under_barrage(self, team: TeamId, marked: Hex, odds: Odds) -> Card:
        tabletop, columns = self.tabletop, self.tabletop.rules.support.columns
        total = he_fire.shelling_sum(tabletop, team, Shelling.BARRAGE, columns)
        caught = percent(float(caught_by(tabletop, marked)[self.world.where(team)]))
        return Card(
            capitalised(self.name(team)), lambda: None,
            detail=f"{caught} to be caught", tip=column_sum(*total),
            shares=tuple(shares(odds, as_target(tabletop, team), self.host.app.palette)),
        )  # fmt: skip

    def click(self, at: Hex, *, add: bool = False) -> None:
        if not (order := self.picked.support):
            super().click(at)
        elif isinstance(refusal := self.battle.check(replace(order, at=at)), Refusal):
            self.host.app.refuse(str(refusal))
        elif at == self.picked.at:
            self.host.give(replace(order, at=at))
        else:
            self.pick(at=at)

    def step_target(self, by: int) -> Hex | None:
        if not (order := self.picked.support):
            return super().step_target(by)
        enemies = self._hexes(order) & self.tabletop.occupancy.held[1 - self.side]
        self.pick(at=stepped(self.board.hexes(enemies or self._hexes(order)), self.picked.at, by))
        return self.picked.at

    def back(self) -> bool:
        if not self.picked.support:
            return super().back()
        self.pick(at=None, support=self.picked.at and self.picked.support)
        return True

    def marks(self) -> Marks:
        if not (order := self.picked.support):
            return super().marks()
        hexes, aimed, board = self._hexes(order), self.aimed, self.board
        marks = Marks([Region(board.everywhere & ~hexes, SHADE)], selected=order.team)
        if aimed and board.has(hexes, aimed.at):
            covered = board.within(aimed.at, int(not isinstance(order, FireSmoke)))
            colour = SHELLFIRE if isinstance(order, CallBarrage) else theme.TEXT
            marks.regions.append(Region(covered & board.everywhere, theme.fade(colour, 90), colour))
            if isinstance(order, CallBarrage) and self.tabletop.rules.support.drifts_on:
                drift = board.within(aimed.at, 2) & board.everywhere
                marks.regions.append(Region(drift, None, colour))
            marks.rings.append(Ring(aimed.at))
        return marks
