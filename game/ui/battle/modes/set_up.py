"""Choosing an edge and reserves (11.1), and the base of all the set-up modes."""

from collections import Counter
from functools import partial

from game.ai.hints import best_order
from game.battle.orders import AnyOrder, ChooseEdge, HoldBack
from game.battle.state_machine import Battle
from game.battle.text.formatting import counted, kind_of_team
from game.board.hexes import Hex
from game.rules.reinforcements import least_reserve, least_reserve_cost, platoon_costs
from game.rules.tabletop import Tabletop
from game.ui.battle.modes.mode import Mode
from game.ui.battle.panels.cards import Card
from game.ui.kit import theme
from game.ui.map.marks import LIGHT, OFFERED, Label, Marks, Region
from game.world.components import Phase, PlatoonId, Side, TeamId


def mark_areas(marks: Marks, tabletop: Tabletop, side: Side) -> None:
    for number, hexes in tabletop.home(side).areas.items():
        if hexes:
            marks.regions.append(Region(hexes, None, theme.TEXT))
            marks.labels.append(Label(tabletop.board.middle_of(hexes), f"Area {number}"))


def _whole_set_up(battle: Battle) -> AnyOrder | None:
    return best_order(battle) if battle.world.phase is Phase.SET_UP else None


class SetUpMode(Mode):
    def roster(self, platoon: PlatoonId) -> str:
        listed = self.world.platoons[platoon]
        kinds = Counter(kind_of_team(self.world, team) for team in listed.teams)
        teams = (f"{count} × {name}" if count > 1 else name for name, count in kinds.items())
        recce = ", recce" if listed.recce else ""
        return f"Platoon {listed.number}{recce}: {', '.join(teams)}"

    def title(self, platoon: PlatoonId) -> str:
        return self.world.platoons[platoon].name

    def choose_for_me(self) -> None:
        self.host.give(best_order(self.battle.without_dice()))

    def shortcut(self) -> list[Card]:
        if self.world.phase is not Phase.SET_UP:
            return []
        press = partial(self.host.queue, _whole_set_up)
        return [Card("Do my whole set-up for me", press, action="place_for_me")]


class EdgeMode(SetUpMode):
    def prompt(self) -> str:
        return "You won the roll-off: pick your home edge. The enemy takes the other (11.1)."

    def heading(self) -> str:
        return "Your home edge"

    def cards(self) -> list[Card]:
        give, edges = self.host.give, self.tabletop.battlefield.edges
        cards = [Card(f"Take the {edge} edge", partial(give, ChooseEdge(edge))) for edge in edges]
        return cards + self.shortcut()

    def main(self) -> Card:
        return Card("Choose for me", self.choose_for_me)

    def marks(self) -> Marks:
        marks = Marks()
        for edge in self.tabletop.battlefield.edges:
            home = self.tabletop.battlefield.homes[edge]
            if strip := self.board.around(home.edge_hexes) & home.half:
                lit = self.pointed and self.board.has(home.half, self.pointed)
                marks.regions.append(Region(strip, OFFERED if lit else LIGHT, theme.ACCENT))
                marks.labels.append(Label(self.board.middle_of(strip), f"{edge.title()} edge"))
        return marks

    def click(self, at: Hex, *, add: bool = False) -> None:
        for edge in self.tabletop.battlefield.edges:
            home = self.tabletop.battlefield.homes[edge]
            if self.board.has(self.board.around(home.edge_hexes), at):
                self.host.give(ChooseEdge(edge))
                return


class ReserveMode(SetUpMode):
    def begin(self, team: TeamId | None) -> None:
        self.pick(held=best_order(self.battle.without_dice()))

    @property
    def held(self) -> HoldBack:
        return self.picked.held or HoldBack(())

    def prompt(self) -> str:
        least = counted(least_reserve(self.tabletop, self.side), "platoon")
        if cost := least_reserve_cost(self.tabletop, self.side):
            least += f", costing {cost} or more,"
        return f"Hold at least {least} in reserve; one other may lie in ambush (11.1)."

    def heading(self) -> str:
        cost = sum(map(platoon_costs(self.tabletop, self.side).__getitem__, self.held.reserve))
        return f"Click a platoon to move it · reserve {cost}"

    def cards(self) -> list[Card]:
        cards = [
            Card(self.title(key), partial(self._cycle, key), self._place(key),
                 f"Cost {cost} · {self.roster(key)}", chosen=self._place(key) != "Reserve")
            for key, cost in platoon_costs(self.tabletop, self.side).items()
        ]  # fmt: skip
        return cards + self.shortcut()

    def _place(self, key: PlatoonId) -> str:
        if key == self.held.ambush:
            return "Ambush"
        return "Reserve" if key in self.held.reserve else "Table"

    def _cycle(self, key: PlatoonId) -> None:
        """Move a platoon on: from reserve to table, to ambush if it may, and back to reserve."""
        reserve, ambush = set(self.held.reserve), self.held.ambush
        if key in reserve:
            reserve.remove(key)
        elif key != ambush and not self.world.platoons[key].recce and ambush is None:
            ambush = key
        else:
            reserve.add(key)
            ambush = None if key == ambush else ambush
        in_order = tuple(each for each in self.world.platoons if each in reserve)
        self.pick(held=HoldBack(in_order, ambush))

    def main(self) -> Card:
        return self.card("Confirm reserves", self.held)

    def marks(self) -> Marks:
        marks = Marks()
        mark_areas(marks, self.tabletop, self.side)
        return marks

    def back(self) -> bool:
        return False

    def click(self, at: Hex, *, add: bool = False) -> None:
        return
