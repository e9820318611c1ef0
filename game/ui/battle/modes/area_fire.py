"""The Fire phase with area fire: click a hex, a faded counter, or men gone to ground (8.8)."""

from functools import cached_property

from game.battle.choices import Choices
from game.battle.orders import AreaFire, FireOrder, Steady
from game.board.hexes import Hex
from game.rules import area_fire
from game.rules.reinforcements import union
from game.ui.battle.modes.attack import HEAVY_FIRE, SUPPRESS, FireMode
from game.ui.battle.modes.mode import stepped
from game.ui.battle.panels.cards import Card, barred
from game.ui.kit import theme
from game.ui.map.marks import Marks, Ring
from game.world.components import TeamId

_ABOUT = "Suppress whoever is in the hex. Once he is suppressed, all your teams can see him (8.8)."
_HEAVY_FIRE = 0.25
"""What heavy fire must add to the chance of a hit, to be worth its AP."""


class AreaFireMode(FireMode):
    @cached_property
    def _promising(self) -> Choices:
        """The legal orders, less area fire at hexes where nobody is thought to be."""
        return self.choices.narrowed(AreaFire, area_fire.suspected(self.tabletop, self.side))

    def _suspects(self) -> list[Hex]:
        groups = self._promising.only(AreaFire, team=self.attacker).groups if self.attacker else ()
        return self.board.hexes(union(group.hexes for group in groups))

    def _shots_at(self, at: Hex | None) -> list[AreaFire]:
        if not (at and self.attacker):
            return []
        orders = self.choices.only(AreaFire, team=self.attacker)
        here = orders.narrowed(AreaFire, self.board.bit(at))
        return [order for order in here if isinstance(order, AreaFire)]

    @property
    def area(self) -> Hex | None:
        """The hex that is clicked, or else a suspect that is pointed at."""
        if self.picked.at:
            return self.picked.at
        at = self.world.where(self.picked.target) if self.picked.target else self.pointed
        fresh = self.target not in self.targets()
        return at if fresh and at in self._suspects() else None

    def teams(self) -> list[TeamId]:
        acting = [group.team for group in self._promising.groups if group.kind is not Steady]
        return [team for team in dict.fromkeys(acting) if team] or self.choices.only(Steady).teams()

    def prompt(self) -> str:
        if self.area and (self.picked.at or self.picked.target):
            return "Click the hex again for the gold card. The odds are for men who are there."
        if self._suspects() and not self.targets():
            return "Nobody can be picked out. Click a hex with a white ring for area fire (8.8)."
        if self.world.fog and self.targets() and not self.picked.target:
            return "Click a ringed target twice to fire, or a lit hex for area fire (8.8)."
        if self._promising.only(FireOrder):
            return super().prompt()
        if self._promising.only(AreaFire):
            return "Pick a team with a gold frame. It can fire at a hex where the enemy hides."
        if self.world.fog and self.choices.only(AreaFire):
            return "No enemy is in view. Pick a team and click a lit hex for area fire (8.8)."
        return super().prompt()

    def heading(self) -> str:
        if not (self.attacker and (at := self.area)):
            return super().heading()
        distance = self.board.distance(self.world.where(self.attacker), at)
        return f"Range {distance} to {self.name(self.target) if self.target else f'hex {at}'}"

    @property
    def target(self) -> TeamId | None:
        return None if self.picked.at else super().target

    def _best(self, shots: list[AreaFire]) -> AreaFire:
        if self.picked.fire in (SUPPRESS, HEAVY_FIRE):
            heavy = self.picked.fire == HEAVY_FIRE
            shots = [shot for shot in shots if shot.heavy == heavy] or shots
        return max(
            shots, key=lambda shot: self.battle.preview(shot).odds.hit - _HEAVY_FIRE * shot.heavy
        )

    def cards(self) -> list[Card]:
        if not (self.attacker and (at := self.area)):
            return super().cards()
        shots, weapons = self._shots_at(at), self.world.teams[self.attacker].kind.weapons
        best, cards = self._best(shots), []
        for shot in shots:
            title = "Heavy area fire" if shot.heavy else "Area fire"
            if len(weapons) > 1:
                title += f": {self.tabletop.rules.weapons[shot.weapon].name}"
            cards.append(self.attack_card(title, shot, _ABOUT)._replace(chosen=shot == best))
        if self.target:
            cards.append(barred("Aimed fire", super().cards()[0].disabled))
        return cards

    def click(self, at: Hex, *, add: bool = False) -> None:
        if at == self.area and (self.picked.at or self.picked.target):
            self.host.give(self._best(self._shots_at(at)))
        elif at not in self.tabletop.occupancy.occupant and self._shots_at(at):
            self.pick(target=None, at=at)
        else:
            super().click(at)

    def step_target(self, by: int) -> Hex | None:
        hexes = {self.world.where(team): team for team in reversed(self.targets())}
        if not (suspects := [at for at in self._suspects() if at not in hexes]):
            return super().step_target(by)
        now = self.world.where(self.picked.target) if self.picked.target else self.picked.at
        at = stepped([*reversed(hexes), *suspects], now, by)
        target = hexes.get(at) or self.tabletop.occupancy.occupant.get(at)
        self.pick(target=target, at=None if target else at)
        return at

    def back(self) -> bool:
        if self.picked.at:
            self.pick(at=None)
            return True
        return super().back()

    def aimed_at(self) -> Hex | None:
        return self.area or super().aimed_at()

    def marks(self) -> Marks:
        marks = super().marks()
        marks.rings[:0] = (Ring(at, theme.TEXT) for at in self._suspects())
        for at in self._suspects():
            if self.tabletop.occupancy.occupant.get(at) not in self.targets():
                marks.labels.append(self.chance_label(self._best(self._shots_at(at)), at))
        return marks
