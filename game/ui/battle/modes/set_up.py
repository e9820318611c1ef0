"""Choosing an edge and reserves, bringing platoons on, and springing an ambush (11)."""

from collections import Counter
from functools import partial

from game.ai.aide import place_for_me
from game.battle.decisions import PickPlatoon, PlaceTeams
from game.battle.orders import AnyOrder, BringOn, ChooseEdge, Decline, HoldBack, Place, SpringAmbush
from game.battle.state_machine import Battle
from game.board.hexes import Hex, HexSet
from game.rules.ambush import hiding_places
from game.rules.events import Arrival
from game.rules.reinforcements import least_reserve, posted
from game.rules.tabletop import Tabletop
from game.ui.battle.cards import Card
from game.ui.battle.marks import LIGHT, OFFERED, Ghost, Label, Marks, Region
from game.ui.battle.modes.mode import Mode
from game.ui.kit import theme
from game.world.components import Phase, PlatoonId, Posting, Side, TeamId


def middle_of(top: Tabletop, hexes: HexSet) -> Hex:
    listed = top.board.hexes(hexes)
    col, row = (sum(axis) / len(listed) for axis in zip(*listed, strict=True))
    return min(listed, key=lambda at: (at.col - col) ** 2 + (at.row - row) ** 2)


def mark_areas(marks: Marks, top: Tabletop, side: Side) -> None:
    for number, hexes in top.home(side).areas.items():
        if hexes:
            marks.regions.append(Region(hexes, None, theme.TEXT))
            marks.labels.append(Label(middle_of(top, hexes), f"Area {number}"))


def _whole_set_up(battle: Battle) -> AnyOrder | None:
    return place_for_me(battle) if battle.world.phase is Phase.SET_UP else None


class SetUpMode(Mode):
    def roster(self, platoon: PlatoonId) -> str:
        listed = self.world.platoons[platoon]
        kinds = Counter(self.world.teams[team].kind.name for team in listed.teams)
        teams = ", ".join(
            f"{count} × {name}" if count > 1 else name for name, count in kinds.items()
        )
        return f"Platoon {listed.number}{', recce' * listed.recce}: {teams}"

    def title(self, platoon: PlatoonId) -> str:
        return self.world.platoons[platoon].name

    def choose_for_me(self) -> None:
        self.hands.give(place_for_me(self.battle.without_dice()))

    def shortcut(self) -> list[Card]:
        if self.world.phase is not Phase.SET_UP:
            return []
        errand = partial(self.hands.send_on, _whole_set_up)
        return [Card("Do my whole set-up for me", errand, action="place_for_me")]


class EdgeMode(SetUpMode):
    def prompt(self) -> str:
        return "You won the roll-off: pick your home edge. The enemy takes the other (11.1)."

    def heading(self) -> str:
        return "Your home edge"

    def cards(self) -> list[Card]:
        give, edges = self.hands.give, self.top.ground.edges
        cards = [Card(f"Take the {edge} edge", partial(give, ChooseEdge(edge))) for edge in edges]
        return cards + self.shortcut()

    def main(self) -> Card:
        return Card("Choose for me", self.choose_for_me)

    def marks(self) -> Marks:
        marks = Marks()
        for edge, home in self.top.ground.homes.items():
            if strip := self.board.around(home.edge_hexes) & home.half:
                lit = self.pointed and self.board.has(home.half, self.pointed)
                marks.regions.append(Region(strip, OFFERED if lit else LIGHT, theme.ACCENT))
                marks.labels.append(Label(middle_of(self.top, strip), f"{edge.title()} edge"))
        return marks

    def click(self, at: Hex, *, add: bool = False) -> None:
        for edge, home in self.top.ground.homes.items():
            if self.board.has(self.board.around(home.edge_hexes), at):
                self.hands.give(ChooseEdge(edge))
                return


class ReserveMode(SetUpMode):
    def begin(self, team: TeamId | None) -> None:
        self.pick(held=place_for_me(self.battle.without_dice()))

    @property
    def held(self) -> HoldBack:
        return self.picked.held or HoldBack(())

    def prompt(self) -> str:
        least = least_reserve(self.top, self.side)
        return f"Hold at least {least} platoons in reserve; one other may lie in ambush (11.1)."

    def heading(self) -> str:
        return "Click a platoon to change its place"

    def cards(self) -> list[Card]:
        def place(key: PlatoonId) -> str:
            return (
                "Ambush"
                if key == self.held.ambush
                else "Reserve"
                if key in self.held.reserve
                else "Table"
            )

        cards = [
            Card(self.title(key), partial(self._cycle, key), place(key), self.roster(key),
                 chosen=place(key) != "Reserve")
            for key in self.world.platoons_of(self.side)
        ]  # fmt: skip
        return cards + self.shortcut()

    def _cycle(self, key: PlatoonId) -> None:
        """From the reserve to the table, then to ambush if it may, and back to the reserve."""
        reserve, ambush = set(self.held.reserve), self.held.ambush
        if key in reserve:
            reserve.remove(key)
        elif key != ambush and not self.world.platoons[key].recce and ambush is None:
            ambush = key
        else:
            reserve.add(key)
            ambush = None if key == ambush else ambush
        self.pick(
            held=HoldBack(tuple(each for each in self.world.platoons if each in reserve), ambush)
        )

    def main(self) -> Card:
        return self.card("Confirm reserves", self.held)

    def marks(self) -> Marks:
        marks = Marks()
        mark_areas(marks, self.top, self.side)
        return marks

    def back(self) -> bool:
        return False

    def click(self, at: Hex, *, add: bool = False) -> None:
        return


class PlatoonMode(SetUpMode):
    def prompt(self) -> str:
        decision = self.battle.decision
        arriving = isinstance(decision, PickPlatoon) and decision.arrival is Arrival.REINFORCEMENT
        lead = (
            "Reinforcements: name the platoon that comes on"
            if arriving
            else "Name the next platoon"
        )
        return f"{lead}. A die then gives its area (11.2)."

    def heading(self) -> str:
        return "Which platoon?"

    def scene_of_action(self) -> list[Hex]:
        half = self.top.home(self.side).half
        return [middle_of(self.top, half)] if half else []

    def cards(self) -> list[Card]:
        cards = [
            Card(
                self.title(order.platoon),
                partial(self.hands.give, order),
                "",
                self.roster(order.platoon),
            )
            for order in self.choices
            if isinstance(order, BringOn)
        ]
        return cards + self.shortcut()

    def main(self) -> Card:
        return Card("Choose for me", self.choose_for_me)

    def marks(self) -> Marks:
        marks = super().marks()
        mark_areas(marks, self.top, self.side)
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
        return (
            f"Place {self.name(self.picked.team or '')} {where}, or let the game place them (11.2)."
        )

    def heading(self) -> str:
        return "Still to place"

    def cards(self) -> list[Card]:
        cards = [
            Card(self.name(team), partial(self.select, team),
                 "leader" * (team in self.world.leader), chosen=team == self.picked.team)
            for team in self.teams()
        ]  # fmt: skip
        return cards + self.shortcut()

    def main(self) -> Card:
        def errand(battle: Battle) -> AnyOrder | None:
            decision = battle.decision
            same = isinstance(decision, PlaceTeams) and decision.teams[0] in waiting
            return place_for_me(battle) if same else None

        decision = self.battle.decision
        waiting = decision.teams if isinstance(decision, PlaceTeams) else ()
        return Card("Place for me", partial(self.hands.send_on, errand))

    def step_target(self, by: int) -> Hex | None:
        hexes = self.board.hexes(self.room)
        now = hexes.index(self.pointed) if self.pointed in hexes else min(0, -by)
        return hexes[(now + by) % len(hexes)]

    def marks(self) -> Marks:
        marks = Marks([Region(self.room, OFFERED, theme.ACCENT)])
        if self.picked.team and self.pointed and self.board.has(self.room, self.pointed):
            marks.ghosts.append(Ghost(self.picked.team, self.pointed))
        return marks

    def scene_of_action(self) -> list[Hex]:
        return self.board.hexes(self.room)

    def click(self, at: Hex, *, add: bool = False) -> None:
        self.hands.give(Place(self.picked.team or "", at))

    def back(self) -> bool:
        return False


class AmbushMode(SetUpMode):
    def prompt(self) -> str:
        last = self.top.rules.mission.ambush_last_turn
        return f"Spring your ambush in the lit hexes, or keep it hidden, until turn {last} (11.4)."

    def heading(self) -> str:
        return "Ambush"

    def cards(self) -> list[Card]:
        key = posted(self.top, self.side, Posting.AMBUSH)[0]
        detail = f"{self.title(key)}. {self.roster(key)}"
        return [Card("Spring the ambush", partial(self.hands.give, SpringAmbush()), "", detail)]

    def main(self) -> Card:
        return Card("Stay hidden", partial(self.hands.give, Decline()), action="decline")

    def marks(self) -> Marks:
        marks = super().marks()
        marks.regions.append(Region(hiding_places(self.top, self.side), LIGHT, theme.ACCENT))
        return marks
