"""What the Movement, Fire and Assault phases share: steadying, and ending the phase."""

from game.battle.orders import Steady
from game.battle.text.formatting import counted
from game.ui.battle.cards import Card
from game.ui.battle.modes.mode import Mode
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
        detail = "Without acting. Fewer points make a rally likelier (3.4)."
        cards = [
            self.card(
                f"Steady: pay off {counted(most, 'point')}", Steady(team, most), detail, "steady"
            )
        ]
        if most > 1:
            cards.append(self.card("Steady: pay off 1 point", Steady(team, 1)))
        return cards
