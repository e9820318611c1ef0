"""The Fire and Assault phases: pick a team, point at a target, and read the odds (6, 8, 9)."""

from collections.abc import Callable
from functools import cache, cached_property, partial

from game.ai.officer.contacts import has_trait
from game.ai.officer.shots import ShotOrder
from game.battle.attack_odds import AttackOrder
from game.battle.orders import AreaFire, Charge, Drive, Fire, FireOrder, Steady, Suppress
from game.board.hexes import Hex
from game.rules import melee, targeting
from game.rules.concealment import hex_cover
from game.rules.crossfire import crossfire_friend
from game.ui.art.odds_bar import main_chance
from game.ui.battle.modes.mode import stepped
from game.ui.battle.modes.phase import PhaseMode
from game.ui.battle.panels.cards import Card, barred, key_for, price_of
from game.ui.kit import percent, theme
from game.ui.map.marks import (
    LIGHT,
    OFFERED,
    OVER_A_COUNTER,
    SHADE,
    UNDER_A_COUNTER,
    Ghost,
    Label,
    Marks,
    Region,
    Ring,
    SightLine,
    Trail,
)
from game.world.components import TeamId
from game.world.kinds import Trait

SUPPRESS, HEAVY_FIRE = "Suppress", "Heavy fire"
_ABOUT = {
    "Fire for effect": "To harm. It seldom does, to men in cover (6.2).",
    SUPPRESS: "Easier than harming, but a failure gives the enemy free moves (8.4).",
    HEAVY_FIRE: "Suppress with a large bonus, for more AP (8.3).",
    "Drive back": "Push the target away, without suppressing it (8.7).",
}
_FRAMED = 3
"""When a team is selected, the view takes in this many of its nearest targets."""


def _kind_of(shot: ShotOrder) -> str:
    if isinstance(shot, Suppress):
        return HEAVY_FIRE if shot.heavy else SUPPRESS
    return "Drive back" if isinstance(shot, Drive) else "Fire for effect"


class AttackMode(PhaseMode):
    @property
    def attacker(self) -> TeamId | None:
        team = self.picked.team
        return team if self.own(team) and team in self.world.position else None

    @property
    def target(self) -> TeamId | None:
        """The enemy team that was clicked, or else the one that is pointed at."""
        pointed = self.tabletop.occupancy.occupant.get(self.pointed) if self.pointed else None
        return self.picked.target or (None if self.own(pointed) else pointed)

    def targets(self) -> list[TeamId]:
        """The enemies that the selected team can attack, nearest first."""
        if (team := self.attacker) is None:
            return []
        orders = self.choices.only(team=team)
        attacks = (order for order in orders if isinstance(order, FireOrder | Charge))
        found = dict.fromkeys(order.target for order in attacks)
        here = self.world.where(team)
        return sorted(found, key=lambda target: self.board.distance(here, self.world.where(target)))

    def heading(self) -> str:
        if not (self.attacker and self.target):
            return ""
        there = self.world.where(self.target)
        distance = self.board.distance(self.world.where(self.attacker), there)
        return f"Range {distance} to {self.name(self.target)}"

    def step_target(self, by: int) -> Hex | None:
        if not (targets := self.targets()):
            return None
        target = stepped(targets, self.picked.target, by)
        self.pick(target=target, at=None)
        return self.world.where(target)

    def click(self, at: Hex, *, add: bool = False) -> None:
        team = self.team_in(at, self.picked.target)
        target = self.picked.target
        if target and self.world.where(target) == at and (order := self.best_attack()):
            self.host.give(order)
        elif team and self.attacker and not self.own(team):
            self.pick(target=team, at=None)
        else:
            super().click(at)

    def best_attack(self) -> AttackOrder | None:
        """The order that a second click on the target gives."""
        return self.attack_on(self.target) if self.target else None

    def attack_on(self, target: TeamId) -> AttackOrder | None:
        raise NotImplementedError

    def aiming(self) -> list[Hex]:
        if (team := self.attacker) is None:
            return []
        picked = self.picked.at or (self.picked.target and self.world.where(self.picked.target))
        aims = [picked] if picked else map(self.world.where, self.targets()[:_FRAMED])
        return [*aims, self.world.where(team)]

    @cached_property
    def _chances(self) -> dict[AttackOrder, Label]:
        return {}

    def chance_label(self, order: AttackOrder, at: Hex) -> Label:
        if order not in self._chances:
            seen, palette = self.battle.preview(order), self.host.app.palette
            chance, deed, colour = main_chance(order, seen, palette)
            words = f"{percent(chance)} {deed}"
            self._chances[order] = Label(at, words, theme.ink_on(colour), colour, OVER_A_COUNTER)
        return self._chances[order]

    def back(self) -> bool:
        if self.picked.target:
            self.pick(target=None, at=None)
            return True
        return super().back()

    def marks(self) -> Marks:
        marks = super().marks()
        if (team := self.attacker) is None:
            return marks
        bad, here = self.host.app.palette.bad, self.world.where(team)
        marks.rings += (Ring(self.world.where(target), bad) for target in self.targets())
        for target in self.targets():
            if order := self.attack_on(target):
                marks.labels.append(self.chance_label(order, self.world.where(target)))
        if (there := self.aimed_at() or self.pointed) and there != here:
            blocker = self.tabletop.occupancy.sight.blocker(here, there)
            marks.lines.append(SightLine(here, there, blocker))
        if there and self.aimed_at():
            marks.rings.append(Ring(there))
        return marks

    def aimed_at(self) -> Hex | None:
        return self.world.where(self.target) if self.target else None


class FireMode(AttackMode):
    def prompt(self) -> str:
        if self.attacker and self.picked.target:
            return "Click the target again for the gold card, or pick another kind of fire."
        if self.targets():
            return "Each target shows its chance. Click one twice to fire."
        if self.choices.only(FireOrder):
            return "Pick a team to fire. Those with a gold frame have a target."
        return "Nothing more can fire. End the phase."

    def _shots(self) -> list[ShotOrder]:
        orders = self.choices.only(FireOrder, team=self.attacker) if self.attacker else ()
        return [shot for shot in orders if isinstance(shot, ShotOrder)]

    @cached_property
    def _best_of(self) -> Callable[[tuple[ShotOrder, ...]], ShotOrder]:
        return cache(self.adviser.shot)

    def attack_on(self, target: TeamId) -> ShotOrder | None:
        shots = [shot for shot in self._shots() if shot.target == target]
        chosen = tuple(shot for shot in shots if self.picked.fire in ("", _kind_of(shot)))
        return self._best_of(chosen) if chosen else None

    def _kind_cards(self) -> list[Card]:
        """With no target yet, choosing a kind of fire shows its chance on every target."""
        kinds = {_kind_of(shot): shot for shot in self._shots()}
        return [
            Card(
                kind, partial(self.pick, fire="" if kind == self.picked.fire else kind),
                price_of(self.battle.checked(kinds[kind]).cost), about,
                tip="Show its chance on every target.", action=key_for(kinds[kind]),
                chosen=kind == self.picked.fire,
            )
            for kind, about in _ABOUT.items()
            if kind in kinds
        ]  # fmt: skip

    def cards(self) -> list[Card]:
        team, target = self.attacker, self.target
        if team is None or target is None:
            return self._kind_cards() + self._idle() + self.steady_cards()
        weapons, rules = self.world.teams[team].kind.weapons, self.tabletop.rules
        guns = [key for key in weapons if Trait.MACHINE_GUN in rules.weapons[key].traits]
        kinds: dict[str, list[Fire | Suppress | Drive]] = {
            "Fire for effect": [Fire(team, target, key) for key in weapons],
            SUPPRESS: [Suppress(team, target, key) for key in weapons],
            HEAVY_FIRE: [Suppress(team, target, key, heavy=True) for key in guns],
            "Drive back": [Drive(team, target, key) for key in guns],
        }
        cards, best = list[Card](), self.best_attack()
        for kind, orders in kinds.items():
            made = [
                self._shot(kind, order, len(weapons) > 1)._replace(chosen=order == best)
                for order in orders
            ]
            # If no weapon can use a kind of fire, give one reason for it, once.
            said = {card.disabled for card in cards}
            fresh = [card for card in made[:1] if card.disabled not in said]
            legal = [card for card in made if not card.disabled]
            if len(legal) > 1 and len({(card.detail, card.shares) for card in legal}) == 1:
                either = max(legal, key=lambda card: card.chosen)
                legal = [either._replace(title=f"{kind}: either weapon")]
            cards += legal or fresh
        rider = self.world.passenger_of(target)
        if rider and not self.world.inside_carrier(rider):
            title = f"Aim at its rider, {self.name(rider)}"
            cards.append(Card(title, lambda: self.pick(target=rider)))
        return cards

    def _shot(self, kind: str, order: Fire | Suppress | Drive, name_weapon: bool) -> Card:
        weapon = self.tabletop.rules.weapons[order.weapon].name
        return self.attack_card(f"{kind}: {weapon}" if name_weapon else kind, order, _ABOUT[kind])

    def _idle(self) -> list[Card]:
        team = self.picked.team
        if team is None or not self.own(team):
            return []
        kinds = set(self.choices.only(team=team).kinds()) - {Steady}
        if kinds - {AreaFire}:
            return []
        if kinds:
            return [barred("Aimed fire", "It has no target. For area fire, click a lit hex (8.8)")]
        why_not = targeting.why_no_fire(self.tabletop, team)
        return [barred("Fire", why_not or "It has no shot: point at an enemy to see why")]

    def marks(self) -> Marks:
        marks = super().marks()
        if (team := self.attacker) and not targeting.why_no_fire(self.tabletop, team):
            here = self.board.bit(self.world.where(team))
            lit = targeting.hexes_under_fire(self.tabletop, team) | here
            marks.regions.append(Region(self.board.everywhere & ~lit, SHADE))
            if (at := self.aimed_at()) and self.board.has(lit, at):
                self._mark_crossfire(marks, team, at)
        return marks

    def _mark_crossfire(self, marks: Marks, team: TeamId, at: Hex) -> None:
        direct = not has_trait(self.tabletop, team, Trait.INDIRECT)
        if direct and (friend := crossfire_friend(self.tabletop, team, at)):
            marks.lines.append(SightLine(self.world.where(friend), at))
            marks.labels.append(
                Label(self.world.where(friend), "Crossfire", theme.ACCENT, lift=UNDER_A_COUNTER)
            )


class ChargeMode(AttackMode):
    def prompt(self) -> str:
        if self.attacker and self.picked.target:
            return "Click the target again to charge, or first a gold hex to go in by another way."
        if self.targets():
            return "Click a ringed enemy to charge it. Each suppression on it adds +1 (9.2)."
        if self.choices.only(Charge):
            return "Pick a team to charge. Those with a gold frame are near enough."
        return "No charge is open. Steady teams now to help them rally, or end the phase (7.7)."

    def _charges(self, target: TeamId | None = None) -> list[Charge]:
        orders = self.choices.only(Charge, team=self.attacker) if self.attacker else ()
        charges = (order for order in orders if isinstance(order, Charge))
        return [charge for charge in charges if charge.target == (target or self.target)]

    def attack_on(self, target: TeamId) -> Charge | None:
        team = self.attacker
        return self._charge(team, target) if team and self._charges(target) else None

    def _charge(self, team: TeamId, target: TeamId) -> Charge:
        """The charge that ends in the picked hex, or else the nearest, in the best cover."""
        here, shift = self.world.where(team), self.tabletop.rules.shifts.cover
        beside = self.board.neighbours[self.world.where(target)] or (here,)
        ways = self._charges(target) or [Charge(team, target, at) for at in beside]

        def worth(order: Charge) -> tuple[bool, int, int]:
            cover = shift[hex_cover(self.tabletop, order.to)]
            return order.to != self.picked.at, self.board.distance(here, order.to), cover

        return min(ways, key=worth)

    def cards(self) -> list[Card]:
        team, target = self.attacker, self.target
        if team and target:
            about = "If it isn't stopped on the way. The enemy may counter a charge (9.2)."
            if self.tabletop.rules.melee.charger_takes_the_hex:
                about += " A charger who clears the hex moves into it (9.3)."
            return [self.attack_card("Charge", self._charge(team, target), about)]
        why_not = team and melee.why_no_charge(self.tabletop, team)
        cards = [barred("Charge", why_not)] if why_not else []
        return cards + self.steady_cards()

    def click(self, at: Hex, *, add: bool = False) -> None:
        if self.picked.target and any(order.to == at for order in self._charges()):
            self.pick(at=at)
        else:
            super().click(at)

    def marks(self) -> Marks:
        marks, team = super().marks(), self.attacker
        if team is None or melee.why_no_charge(self.tabletop, team):
            return marks
        marks.regions.append(Region(melee.charge_ends(self.tabletop, team), LIGHT, theme.TEXT))
        if self.target and (charges := self._charges()):
            order = self._charge(team, self.target)
            ends = self.board.set_of(charge.to for charge in charges)
            marks.regions.append(Region(ends, OFFERED))
            marks.trails.append(Trail(self.battle.checked(order).path))
            marks.ghosts.append(Ghost(team, order.to))
            marks.lines.clear()
        return marks
