"""What the Movement, Fire and Assault phases share: steadying, and ending the phase."""

from functools import partial

from game.battle.orders import Steady
from game.rules.suppression import chance_to_rally
from game.ui.battle.modes.mode import Mode
from game.ui.battle.panels.cards import Card, CardButton
from game.ui.kit import percent
from game.world.components import TeamId


class PhaseMode(Mode):
    def begin(self, team: TeamId | None) -> None:
        if team in self.teams():
            self.select(team)

    def main(self) -> Card:
        tip = "AP that you keep pays for counters in the enemy's turn (3.2)."
        return Card(f"End {self.world.phase.title()} phase", self.host.end_phase, tip=tip)

    def teams(self) -> list[TeamId]:
        acting = [group.team for group in self.choices.groups if group.kind is not Steady]
        return [team for team in dict.fromkeys(acting) if team] or self.choices.teams()

    def steady_cards(self) -> list[Card]:
        team = self.picked.team
        if team is None or not self.own(team) or not (points := self.world.points(team)):
            return []
        most = max(1, min(points, self.world.companies[self.side].action_points))
        shaken = team in self.world.state
        detail = "Pay off suppression, without acting (3.4)."
        if shaken:
            detail = f"{self._rally(team, 0)} to rally now. Each AP paid off helps (7.7)."
        card = self.card("Steady", Steady(team, most), detail, "steady")
        steps = (
            CardButton(
                f"{paid} AP: {self._rally(team, paid)}" if shaken else f"{paid} AP",
                partial(self.host.give, Steady(team, paid)),
                f"Pay off {paid}, which leaves {points - paid}.",
            )
            for paid in range(1, most + 1)
        )
        return [card if card.disabled else card._replace(steps=tuple(steps))]

    def _rally(self, team: TeamId, paid_off: int) -> str:
        return percent(float(chance_to_rally(self.tabletop, team, paid_off)))
