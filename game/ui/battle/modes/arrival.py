"""Bringing platoons on, placing teams and works, and springing an ambush (11.2, 12.1)."""

from functools import partial

from game.ai.hints import best_order
from game.battle.decisions import PickPlatoon, PlaceTeams, PlaceWorks
from game.battle.orders import AnyOrder, BringOn, Decline, Lay, Place, SpringAmbush
from game.battle.state_machine import Battle
from game.battle.text.formatting import capitalised, counted
from game.board.hexes import Hex, HexSet
from game.rules.ambush import hiding_places
from game.rules.events import Arrival
from game.rules.missions import mission_of
from game.rules.reinforcements import posted
from game.ui.battle.modes.mode import stepped
from game.ui.battle.modes.set_up import SetUpMode, mark_areas
from game.ui.battle.panels.cards import Card
from game.ui.kit import theme
from game.ui.map.marks import LIGHT, OFFERED, Ghost, Marks, Region
from game.world.components import Feature, Posting, TeamId

_WORKS = {
    Feature.WIRE: "It stops men, and bars guns and wheels (13.3).",
    Feature.MINES: "They attack whoever enters, your own teams too (13.4).",
}


class PlatoonMode(SetUpMode):
    def prompt(self) -> str:
        decision = self.battle.decision
        lead = "Name the next platoon"
        if isinstance(decision, PickPlatoon) and decision.arrival is Arrival.REINFORCEMENT:
            lead = "Reinforcements: name the platoon that comes on"
        return f"{lead}. A die then gives its area (11.2)."

    def heading(self) -> str:
        return "Which platoon?"

    def scene_of_action(self) -> list[Hex]:
        half = self.tabletop.home(self.side).half
        return [self.board.middle_of(half)] if half else []

    def cards(self) -> list[Card]:
        cards = [
            Card(self.title(order.platoon), partial(self.host.give, order),
                 detail=self.roster(order.platoon))
            for order in self.choices
            if isinstance(order, BringOn)
        ]  # fmt: skip
        return cards + self.shortcut()

    def main(self) -> Card:
        return Card("Choose for me", self.choose_for_me)

    def marks(self) -> Marks:
        marks = super().marks()
        mark_areas(marks, self.tabletop, self.side)
        return marks


class PlaceMode(SetUpMode):
    def begin(self, team: TeamId | None) -> None:
        self.select(self.teams()[0])

    @property
    def room(self) -> HexSet:
        return sum(group.hexes for group in self.choices.only(team=self.picked.team).groups)

    def prompt(self) -> str:
        decision = self.battle.decision
        area = decision.area if isinstance(decision, PlaceTeams) else None
        where = f"in area {area}" if area else "in a lit hex"
        name = self.name(self.picked.team or "")
        rule = mission_of(self.world).wording.placing_rule
        return f"Place {name} {where}, or let the game place them ({rule})."

    def heading(self) -> str:
        return "Still to place"

    def cards(self) -> list[Card]:
        cards = [
            Card(capitalised(self.name(team)), partial(self.select, team),
                 "leader" if team in self.world.leader else "", chosen=team == self.picked.team)
            for team in self.teams()
        ]  # fmt: skip
        return cards + self.shortcut()

    def main(self) -> Card:
        def next_order(battle: Battle) -> AnyOrder | None:
            decision = battle.decision
            same = isinstance(decision, PlaceTeams) and decision.teams[0] in waiting
            return best_order(battle) if same else None

        decision = self.battle.decision
        waiting = decision.teams if isinstance(decision, PlaceTeams) else ()
        return Card("Place for me", partial(self.host.queue, next_order))

    def step_target(self, by: int) -> Hex | None:
        return stepped(self.board.hexes(self.room), self.pointed, by)

    def marks(self) -> Marks:
        marks = Marks([Region(self.room, OFFERED, theme.ACCENT)])
        if self.picked.team and self.pointed and self.board.has(self.room, self.pointed):
            marks.ghosts.append(Ghost(self.picked.team, self.pointed))
        return marks

    def scene_of_action(self) -> list[Hex]:
        return self.board.hexes(self.room)

    def click(self, at: Hex, *, add: bool = False) -> None:
        self.host.give(Place(self.picked.team or "", at))

    def back(self) -> bool:
        return False


class WorksMode(SetUpMode):
    @property
    def works(self) -> PlaceWorks:
        assert isinstance(self.battle.decision, PlaceWorks)
        return self.battle.decision

    @property
    def room(self) -> HexSet:
        return self.choices.only(Lay).groups[0].hexes

    def prompt(self) -> str:
        feature, left = self.works.feature, counted(self.works.left, "hex", "hexes")
        return f"Click a lit hex to lay {feature}: {left} to go. {_WORKS[feature]}"

    def heading(self) -> str:
        return f"{self.works.feature.title()}: {self.works.left} to place"

    def cards(self) -> list[Card]:
        title, decline = f"Lay no more {self.works.feature}", partial(self.host.give, Decline())
        return [Card(title, decline, action="decline"), *self.shortcut()]

    def main(self) -> Card:
        def next_order(battle: Battle) -> AnyOrder | None:
            decision = battle.decision
            same = isinstance(decision, PlaceWorks) and decision.feature is self.works.feature
            return best_order(battle) if same else None

        return Card("Place for me", partial(self.host.queue, next_order))

    def marks(self) -> Marks:
        return Marks([Region(self.room, LIGHT, theme.ACCENT)])

    def click(self, at: Hex, *, add: bool = False) -> None:
        self.host.give(Lay(at))


class AmbushMode(SetUpMode):
    def prompt(self) -> str:
        last = self.tabletop.rules.mission.ambush_last_turn
        return f"Spring your ambush in the lit hexes, or keep it hidden, until turn {last} (11.4)."

    def heading(self) -> str:
        return "Ambush"

    def cards(self) -> list[Card]:
        key = posted(self.tabletop, self.side, Posting.AMBUSH)[0]
        detail = f"{self.title(key)}. {self.roster(key)}"
        return [Card("Spring the ambush", partial(self.host.give, SpringAmbush()), "", detail)]

    def main(self) -> Card:
        return Card("Stay hidden", partial(self.host.give, Decline()), action="decline")

    def marks(self) -> Marks:
        marks = super().marks()
        marks.regions.append(Region(hiding_places(self.tabletop, self.side), LIGHT, theme.ACCENT))
        return marks
