"""The Sides tab: each company's names and orders, and how each of its platoons starts (12.1)."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.battle.position import lay_out
from game.board.hex_map import COMPASS, Edge
from game.board.hexes import Hex
from game.files.missions.draft import Draft, Start, stood
from game.files.missions.schema import BRIEFING_LENGTH
from game.rules.features import WORKS
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.marks import OVER_A_COUNTER, Label, Marks, Region
from game.ui.sandbox import placing
from game.ui.sandbox.edit_history import EditHistory, Work
from game.ui.sandbox.tool import ROW, Tool, field, name_entry, paragraphs_card
from game.ui.sandbox.turn_tool import side_options
from game.ui.shell.scene import Shell
from game.world.components import Feature, PlatoonId
from game.world.mission_plan import ARRIVAL_DEPTH, MOST_SET_UPS
from game.world.nations import Nation
from game.world.objectives import COMMANDER

_STARTS = {
    Start.FIXED: "It starts where it stands.",
    Start.PLACED: "Its player places it, in his set-up area.",
    Start.LATE: "It comes on later, at its side's edge or in an area of its own.",
}
_ARMS = (None, *Nation)


def start_marks(work: Work, palette: theme.Palette) -> Marks:
    """Each side's areas, and a label on each unit that doesn't start where it stands."""
    marks, board, draft = Marks(), work.battlefield.board, work.draft
    for side in side_options(work) if work.position.objectives else ():
        colour, written = palette.sides[side], work.position.sides[side]
        marks.regions.append(Region(board.set_of(written.deploy), theme.fade(colour, 90), colour))
        for key, teams in draft.units(side).items():
            start, at = draft.start_of(side, key), draft.hex_of(next(iter(teams.values())))
            words = "Placed"
            if start is Start.LATE:
                unit = work.notes.unit(side, key)
                area = board.set_of(at for at in unit.area if at in board.cells)
                marks.regions.append(Region(area, None, colour))
                words = f"Turn {written.arrivals.get(key, 1)}{' or later' if unit.roll > 1 else ''}"
            if at and start is not Start.FIXED:
                marks.labels.append(Label(at, words, lift=OVER_A_COUNTER))
    return marks


class SidesTool(Tool):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        super().__init__(app, history)
        self._side = 0
        self._painting: PlatoonId | None = None
        """The late platoon whose area the mouse paints. With none, it paints the set-up area."""
        self._adds, self._stroke = True, object()

    @property
    def _draft(self) -> Draft:
        return self.history.work.draft

    @property
    def _arriving(self) -> PlatoonId | None:
        key, draft = self._painting or "", self._draft
        late = key in draft.units(self._side) and draft.start_of(self._side, key) is Start.LATE
        return key if late else None

    def prompt(self) -> str:
        if not self.position.objectives:
            return "With an objective on the map, you can also say how each side starts."
        what = "that platoon arrives" if self._arriving else "this side sets up"
        return f"Drag on the map to paint where {what}, or to rub that out (12.1)."

    def marks(self, pointed: Hex | None) -> Marks:
        return start_marks(self.history.work, self.app.palette)

    # Painting an area

    @property
    def _area(self) -> tuple[Hex, ...]:
        if key := self._arriving:
            return self.notes.unit(self._side, key).area
        return self.position.sides[self._side].deploy

    def click(self, at: Hex) -> None:
        self.grab(at)

    def grab(self, at: Hex) -> bool:
        if self.position.objectives:
            self._adds, self._stroke = at not in self._area, object()
            self.drag([at])
        return bool(self.position.objectives)

    def drag(self, hexes: list[Hex]) -> None:
        was = self._area
        now = tuple(at for at in dict.fromkeys((*was, *hexes)) if self._adds or at not in hexes)
        if now != was and (key := self._arriving):
            self.note(self.notes.with_unit(self._side, key, area=now), self._stroke)
        elif now != was:
            self.edit(placing.with_side(self.position, self._side, deploy=now), self._stroke)

    # Changes

    def _setter(self, key: str) -> Callable[[object], object]:
        def change(value: object) -> None:
            self.edit(
                placing.with_side(self.position, self._side, **{key: value}), (self._side, key)
            )

        return change

    def _noter(self, key: str) -> Callable[[object], object]:
        side = self._side
        return lambda value: self.note(self.notes.with_side(side, **{key: value}), (side, key))

    def _take(self, draft: Draft) -> None:
        work = self.history.work.at(placing.fitted(draft.battlefield, draft.position))
        self.history.change(work._replace(notes=draft.notes))

    def _set_edge(self, edges: list[Edge], edge: Edge) -> None:
        """Taking the enemy's edge gives him ours."""
        ours, theirs = edges[self._side], edges[1 - self._side]
        position = placing.with_side(self.position, self._side, edge=edge)
        self.edit(
            placing.with_side(position, 1 - self._side, edge=ours if theirs is edge else theirs)
        )

    def _set_count(self, feature: Feature, count: int) -> None:
        self._setter("works")(self.position.sides[self._side].works | {feature: count})

    def _show_set_up(self, number: int) -> None:
        self._take(self._draft.showing(self._side, number - 1))

    def _add_set_up(self) -> None:
        own, draft = self.notes.sides[self._side], self._draft
        set_ups = (*own.set_ups, draft.set_up_shown(self._side))
        notes = self.notes.with_side(self._side, set_ups=set_ups)
        self._take(draft._replace(notes=notes).showing(self._side, len(own.set_ups)))

    def _remove_set_up(self) -> None:
        gone = self.notes.sides[self._side].shown
        draft = self._draft.showing(self._side, int(gone == 0))
        set_ups = draft.notes.sides[self._side].set_ups
        rest = set_ups[:gone] + set_ups[gone + 1 :]
        self._take(draft._replace(notes=draft.notes.with_side(self._side, set_ups=rest, shown=0)))

    def _name_platoon(self, key: PlatoonId, name: str) -> None:
        names = self.position.platoon_names | {key: name}
        named = {each: its for each, its in names.items() if its}
        self.edit(replace(self.position, platoon_names=named), ("name", key))

    def _set_start(self, edge: Edge, key: PlatoonId, start: Start) -> None:
        """A platoon that is in reserve is brought back to the table, at its side's edge."""
        battlefield, position, notes = self._draft
        teams, home = self._draft.units(self._side)[key].items(), battlefield.homes[edge]
        away = [team for team, laid in teams if not (laid.at or laid.aboard)]
        position = stood(battlefield, position, dict.fromkeys(away, home.strip(ARRIVAL_DEPTH)))
        self._take(Draft(battlefield, position, notes.with_unit(self._side, key, start=start)))

    def _set_turn(self, key: PlatoonId, turn: int) -> None:
        self._setter("arrivals")(self.position.sides[self._side].arrivals | {key: turn})

    def _set_roll(self, key: PlatoonId, roll: int) -> None:
        self.note(self.notes.with_unit(self._side, key, roll=roll))

    def _paint(self, key: PlatoonId, on: bool) -> None:
        self._painting = key if on else None

    # Drawing

    def draw(self, ui: Ui, column: Box) -> None:
        work, side = self.history.work, self._side
        companies = lay_out(work.battlefield, work.position).companies
        edges = [company.edge for company in companies]
        change, tip = partial(setattr, self, "_side"), "The side that you are changing."
        kit.choice(ui, column.cut_top(ROW, 5), "For", side_options(work, 16), side, change, tip=tip)
        self._draw_words(ui, column, COMPASS[edges[side]])
        if self.position.objectives:
            kit.choice(
                ui, field(ui, column, "Edge"), "Edge", {it: COMPASS[it][0] for it in Edge},
                edges[side], partial(self._set_edge, edges),
                tips={it: f"Its home edge is the {COMPASS[it].lower()} one." for it in Edge},
            )  # fmt: skip
            self._draw_means(ui, column)
            self._draw_set_ups(ui, column)
        first = self.position.sides[side].first_platoon
        numbers = {key: n for n, key in enumerate(placing.platoons(self.position, side), first)}
        for key in self._draft.units(side):
            self._draw_unit(ui, column, key, numbers.get(key), edges[side])

    def _draw_words(self, ui: Ui, column: Box, compass: str) -> None:
        written, own = self.position.sides[self._side], self.notes.sides[self._side]
        place, arms = field(ui, column, "Name"), (written.nation or "").title()
        name_entry(ui, place, "Side's name", written.name, self._setter("name"), compass)
        place = field(ui, column, "Nation")
        name_entry(ui, place, "Nation", own.nation_name, self._noter("nation_name"), arms or "Any")
        kit.stepper(
            ui, field(ui, column, "Arms"), "Arms", _ARMS.index(written.nation), (0, len(Nation)),
            lambda place: self._setter("nation")(_ARMS[place]), label=arms or "Plain",
            tip="Whose names and vehicles its teams have. It changes no number.",
        )  # fmt: skip
        about = "What its player reads before the battle."
        if not self.position.objectives:
            role = ("attacks", "defends")[self._side]
            about = f"For whoever {role}. If it is empty, he reads the mission's own."
        change = self._noter("briefing")
        paragraphs_card(
            self.app, ui, column, "Briefing", about, own.briefing, change, BRIEFING_LENGTH
        )

    def _draw_means(self, ui: Ui, column: Box) -> None:
        written, own = self.position.sides[self._side], self.notes.sides[self._side]
        left, right = column.cut_top(ROW, 5).columns(2, 14)
        tip = "Its men start in foxholes, and gone to ground (12.1)."
        kit.toggle(ui, left, "Dug in", written.dug_in, self._setter("dug_in"), tip=tip)
        tip = "Under fog, the enemy learns of each platoon only when he meets it (14.1)."
        kit.toggle(ui, right, "Secret list", own.secret, self._noter("secret"), tip=tip)
        boxes = column.cut_top(ROW, 5).columns(2, 5) + column.cut_top(ROW, 5).columns(2, 5)
        for box, key in zip(boxes, ("barrages", "smoke"), strict=False):
            kit.stepper(
                ui, box, key.title(), getattr(written, key), (0, 99), self._setter(key),
                label=f"{getattr(written, key)} {key}", tip="How many it may call (13).",
            )  # fmt: skip
        for box, feature in zip(boxes[2:], WORKS, strict=True):
            count = written.works.get(feature, 0)
            kit.stepper(
                ui, box, f"{feature} to place", count, (0, 99), partial(self._set_count, feature),
                label=f"{count} {feature}", tip="Hexes for its player to place. Or paint them.",
            )  # fmt: skip

    def _draw_set_ups(self, ui: Ui, column: Box) -> None:
        own, row = self.notes.sides[self._side], column.cut_top(ROW, 8)
        count, remove, add = len(own.set_ups), row.cut_right(ROW, 4), row.cut_right(56, 4)
        kit.stepper(
            ui, row, "Set-up", own.shown + 1, (1, count), self._show_set_up,
            label=f"Set-up {own.shown + 1} of {count}",
            tip="A die picks one. Each has its own hexes for fixed teams, wire and mines (12.1).",
        )  # fmt: skip
        kit.button(
            ui, add, "Add", self._add_set_up, name="Add a set-up",
            tip="Copy this set-up. Then move its teams, under Teams.",
            disabled="A die has only six faces." if count >= MOST_SET_UPS else "",
        )  # fmt: skip
        kit.button(
            ui, remove, "×", self._remove_set_up, name="Remove the set-up", tip="Remove this one.",
            disabled="A side needs one." if count == 1 else "",
        )  # fmt: skip

    def _draw_unit(
        self, ui: Ui, column: Box, key: PlatoonId, number: int | None, edge: Edge
    ) -> None:
        title = f"Platoon {number}" if key != COMMANDER else "Commander"
        if key != COMMANDER:
            name, naming = (
                self.position.platoon_names.get(key, ""),
                partial(self._name_platoon, key),
            )
            name_entry(ui, field(ui, column, title), f"{title}'s name", name, naming, key)
        if not self.position.objectives:
            return
        start, row = self._draft.start_of(self._side, key), column.cut_top(ROW, 5)
        ways = {it: it.value for it in Start if key != COMMANDER or it is not Start.LATE}
        if key == COMMANDER:
            ui.text(row.cut_left(100), title)
        change = partial(self._set_start, edge, key)
        kit.choice(ui, row, f"{title} starts", ways, start, change, tips=_STARTS)
        if start is Start.LATE:
            self._draw_arrival(ui, column, key, title)
        column.cut_top(6, 0)

    def _draw_arrival(self, ui: Ui, column: Box, key: PlatoonId, title: str) -> None:
        turn = self.position.sides[self._side].arrivals.get(key, 1)
        roll, (left, right) = (
            self.notes.unit(self._side, key).roll,
            column.cut_top(ROW, 5).columns(2, 5),
        )
        kit.stepper(
            ui, left, f"{title} arrives", turn, (1, self.position.turns),
            partial(self._set_turn, key), label=f"Turn {turn}", tip="When it is due.",
        )  # fmt: skip
        kit.stepper(
            ui, right, f"{title} rolls", roll, (1, 6), partial(self._set_roll, key),
            label="No roll" if roll == 1 else f"On {roll}+",
            tip="From that turn on, it comes on a die of this or more (12.1).",
        )  # fmt: skip
        kit.toggle(
            ui, column.cut_top(ROW, 5), "Paint where it arrives", self._arriving == key,
            partial(self._paint, key), name=f"{title}'s area",
            tip="With no area of its own, it comes on at its side's edge.",
        )  # fmt: skip
