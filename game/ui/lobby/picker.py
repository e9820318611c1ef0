"""Dialogs that pick a force, a map or house rules from a list, with a look at each."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.board.hex_map import HexMap
from game.files.catalogue import FOLDERS, Entry
from game.files.disk import read_text
from game.files.folders import home
from game.files.forces import checked, plain, read_force
from game.files.kinds import Kind
from game.files.problems import FileError
from game.files.rules_file import load_rules
from game.files.tiled.read import LoadedMap, read_map
from game.files.typed import Place
from game.rules.costs import force_cost
from game.rules.data import RulesData
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.lobby import companies
from game.ui.lobby.map_picture import MapPictures
from game.ui.scene import Scene
from game.world.force import Force

if TYPE_CHECKING:
    from game.ui.app import App

Preview = Callable[[Ui, Box], None]


class Option(NamedTuple):
    label: str
    note: str
    preview: Callable[[], Preview]
    """Reads what it needs, and may raise FileError."""
    choose: Callback
    current: bool = False


class Picker(Scene):
    modal = True

    def __init__(self, app: "App", title: str, options: Sequence[Option], kind: Kind | None = None):
        super().__init__(app)
        self._title, self._options, self._kind = title, options, kind
        self._select(next((n for n, option in enumerate(options) if option.current), 0))
        self.ui.focus = "choices"

    def draw(self, ui: Ui) -> None:
        with ui.floating(ui.screen.centred(980, 650)) as inside:
            ui.text(inside.cut_top(30, 12), self._title, theme.HEADING, may_shorten=True)
            foot = inside.cut_bottom(theme.ROW, 12)
            kit.scroll_list(
                ui,
                inside.cut_left(330, theme.MARGIN),
                "choices",
                [option.label for option in self._options],
                self._selected,
                self._select,
                choose=self._choose,
                draw_row=lambda row, n: draw_row(ui, row, *self._options[n][:2]),
            )
            self._preview(ui, inside)
            cancel, choose = foot.cut_right(260).columns(2)
            kit.button(ui, cancel, "Cancel", self.back, action="back", tip="Change nothing.")
            take = partial(self._choose, self._selected)
            tip = self._options[self._selected].label
            kit.button(ui, choose, "Choose", take, primary=True, tip=tip, disabled=self._fault)
            if self._kind:
                where = f"Drop a file on the window, or keep it in {home(FOLDERS[self._kind])}"
                ui.text(foot, where, theme.SMALL, may_shorten=True)

    def _select(self, index: int) -> None:
        self._selected, self._fault = index, ""
        try:
            self._preview = self._options[index].preview()
        except FileError as error:
            self._fault = "This file has a fault. Mend it, and pick it again."
            self._preview = words("There is a problem with this file", str(error))

    def _choose(self, index: int) -> None:
        self._select(index)
        if self._fault:
            self.app.refuse(self._fault)
        else:
            self.app.pop()
            self._options[index].choose()


def draw_row(ui: Ui, row: Box, label: str, remark: str) -> None:
    ui.text(row.cut_right(ui.width(remark, theme.SMALL), 4), remark, theme.SMALL)
    ui.text(row, label, may_shorten=True)


def opener(ui: Ui, box: Box, name: str, chosen: str, press: Callback, tip: str) -> None:
    """A button that shows what is chosen, and opens a picker."""
    ui.text(kit.opener(ui, box, name, press, tip=tip), chosen, may_shorten=True)


def uncovered(scene: Scene) -> bool:
    """Whether a dropped file is for this scene. Any one dialog over it is closed."""
    if scene.app.scene.modal and scene.app.stack[-2] is scene:
        scene.app.pop()
    return scene.app.scene is scene


def note(entry: Entry) -> str:
    return "yours" if entry.own else ""


def words(title: str, text: str) -> Preview:
    def draw(ui: Ui, box: Box) -> None:
        ui.text(box.cut_top(28), title, theme.HEADING, may_shorten=True)
        with kit.scroll_area(ui, box, "preview") as column:
            ui.paragraph(column, text)

    return draw


def force_preview(source: Path | Force, rules: RulesData, budget: int | None = None) -> Preview:
    if isinstance(source, Force):
        force = checked(source, rules, Place(source.name))
    else:
        force = read_force(source, rules).force
    cost = force_cost(rules, force)

    def draw(ui: Ui, box: Box) -> None:
        over = budget is not None and cost > budget
        head = box.cut_top(28, 2)
        price = f"{cost} points, over the budget of {budget}" if over else f"{cost} points"
        style = theme.STRONG.tinted(ui.palette.bad if over else theme.ACCENT)
        ui.text(head.cut_right(ui.width(price, style)), price, style)
        ui.text(head, force.name, theme.HEADING, may_shorten=True)
        facts = f"{companies.strength(force)}, {companies.recce_share(rules, force)}"
        ui.text(box.cut_top(20, 6), facts, theme.SMALL)
        with kit.scroll_area(ui, box, "preview") as column:
            ui.paragraph(column, force.description, links=False)
            for number in range(len(force.platoons) + 1):
                row = column.cut_top(40, 2)
                ui.fill(row, theme.CARD, theme.RADIUS)
                companies.draw_platoon(ui, row.inset(12, 4), rules, force, number)

    return draw


def map_preview(source: Path | HexMap, rules: RulesData, legend: Path | None = None) -> Preview:
    if isinstance(source, HexMap):
        loaded = LoadedMap(source, None, (), ())
    else:
        loaded = read_map(source, rules.terrain, legend)
    hex_map, pictures = loaded.hex_map, MapPictures()

    def draw(ui: Ui, box: Box) -> None:
        ui.text(box.cut_top(28, 2), hex_map.name, theme.HEADING, may_shorten=True)
        ui.text(box.cut_top(20), f"{hex_map.width}×{hex_map.height} hexes", theme.SMALL)
        pictures.draw(ui, box, hex_map, loaded.picture, rules)

    return draw


def rules_options(
    entries: Sequence[Entry], current: Path | None, choose: Callable[[Path | None], object]
) -> list[Option]:
    def preview(entry: Entry) -> Preview:
        load_rules(entry.path)
        lines = read_text(entry.path).strip().split("\n")
        remarks = (line.lstrip("# ") for line in takewhile(lambda line: line[:1] == "#", lines))
        rest = "\n".join(line for line in lines[:200] if line[:1] != "#" and line)
        text = "\n".join(plain(line[:300]) for line in rest.split("\n"))
        return words(entry.name, f"{plain(' '.join(remarks)[:2000])}\n\n{text}".strip())

    none = partial(words, "None", "Play by the rulebook, and by any rules of the scenario's own.")
    return [
        Option("None", "", none, partial(choose, None)),
        *(
            Option(e.name, note(e), partial(preview, e), partial(choose, e.path), e.path == current)
            for e in entries
        ),
    ]


def kind_preview(key: str, rules: RulesData) -> Preview:
    kind = rules.teams[key]
    text = words(f"{kind.name}, {kind.cost} points a team", companies.about_kind(rules, key))

    def draw(ui: Ui, box: Box) -> None:
        companies.draw_counters(ui, box.cut_top(140).inset(8, 0), [companies.look(rules, key)], 96)
        text(ui, box)

    return draw
