"""The demonstrations, by chapter, with a look at the one that is chosen."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.battle.text.formatting import counted
from game.files.catalogue import catalogue as files_of
from game.files.catalogue import entry_for
from game.files.demos import catalogue
from game.files.demos.catalogue import OWN, ListedDemo
from game.files.demos.demo import Demo
from game.files.demos.playing import play, still
from game.files.demos.read import read_demo
from game.files.folders import home
from game.files.kinds import FileKind, kind_of
from game.files.problems import FileError
from game.files.rules.read import load_rules
from game.referee.match import Match
from game.ui import kit
from game.ui.demos import notes
from game.ui.demos.scene import open_demo
from game.ui.kit import Box, Ui, theme
from game.ui.map.portrait import portrait
from game.ui.picker import dialog as picker
from game.ui.picker import previews
from game.ui.shell.scene import Scene, Shell

_ABOUT = "Watch a rule, step by step. Then take over, and try it with real dice."
_NUMBER = theme.Style(20, True, theme.ACCENT)


class _Preview(NamedTuple):
    demo: Demo
    table: Match
    differs: bool


class DemosScene(Scene):
    def __init__(self, app: Shell, house_rules: Path | None = None) -> None:
        super().__init__(app)
        self.house_rules, self.rules = house_rules, load_rules(house_rules)
        self.chapter, self.index = catalogue.shipped_demos()[0].chapter, 0
        self.ui.focus = "demonstrations"

    def shown(self) -> None:
        self.chapters: dict[str, list[ListedDemo]] = {}
        for listed in catalogue.all_demos():
            self.chapters.setdefault(listed.chapter, []).append(listed)
        self.chapters.setdefault(OWN, [])
        self._choose(self.chapter, self.index)

    def dropped(self, path: Path) -> bool:
        kind = kind_of(path)
        if kind not in (FileKind.DEMONSTRATION, FileKind.RULES) or not picker.uncovered(self):
            return False
        if kind is FileKind.RULES:
            self._use_rules(path)
        else:
            self.app.push(open_demo(self.app, path, self.house_rules))
        return True

    def _pick_rules(self) -> None:
        entries = files_of(FileKind.RULES)
        options = previews.rules_options(entries, self.house_rules, self._use_rules)
        self.app.push(picker.Picker(self.app, "House rules", options, FileKind.RULES))

    def _use_rules(self, house_rules: Path | None) -> None:
        self.rules, self.house_rules = load_rules(house_rules), house_rules
        self._choose(self.chapter, self.index)

    def _choose(self, chapter: str, index: int) -> None:
        listed = self.chapters[chapter]
        self.chapter, self.index = chapter, max(0, min(index, len(listed) - 1))
        self._preview: _Preview | None = None
        self._problem = ""
        try:
            if listed:
                self._preview = _preview_of(read_demo(listed[self.index].file, self.house_rules))
        except FileError as error:
            self._problem = str(error)

    def _watch(self, *_: object) -> None:
        file = self.chapters[self.chapter][self.index].file
        self.app.push(open_demo(self.app, file, self.house_rules))

    def draw(self, ui: Ui) -> None:
        body = kit.page(ui, "Demonstrations", self.back, about=_ABOUT, width=1500)
        self._draw_chapters(ui, kit.group(ui, body.cut_left(296, theme.MARGIN), "Chapters"))
        middle = kit.group(ui, body.cut_left(400, theme.MARGIN), self.chapter)
        if listed := self.chapters[self.chapter]:
            kit.scroll_list(
                ui,
                middle,
                "demonstrations",
                [each.title for each in listed],
                self.index,
                partial(self._choose, self.chapter),
                choose=self._watch,
                row_height=56,
                draw_row=lambda row, index: _draw_listed(ui, row, listed[index]),
            )
        else:
            ui.paragraph(middle, "Nothing here yet.", theme.STRONG)
            words = "Save one from the sandbox, or write one and put it in this folder:"
            ui.paragraph(middle, words, theme.BODY.tinted(theme.QUIET))
            ui.paragraph(middle, str(home("demos")), links=False)
        self._draw_preview(ui, kit.group(ui, body))

    def _draw_chapters(self, ui: Ui, column: Box) -> None:
        self._draw_house_rules(ui, column.cut_bottom(108))
        names = list(self.chapters)

        def draw_row(row: Box, index: int) -> None:
            ui.text(row.cut_left(18), "+" if names[index] == OWN else str(index + 1), _NUMBER)
            count = counted(len(self.chapters[names[index]]), "demonstration")
            ui.text(row.cut_bottom(22, 0), count, theme.SMALL)
            ui.text(row, names[index], theme.STRONG, may_shorten=True)

        def select(index: int) -> None:
            self._choose(names[index], 0)

        now = names.index(self.chapter)
        kit.scroll_list(
            ui, column, "chapters", names, now, select, row_height=56, draw_row=draw_row
        )

    def _draw_house_rules(self, ui: Ui, column: Box) -> None:
        kit.section(ui, column, "House rules")
        named = entry_for(self.house_rules, FileKind.RULES).name if self.house_rules else "None"
        tip = "Change any number in the rules, or drop a rules file on the window."
        picker.opener(ui, column.cut_top(theme.ROW), "house rules", named, self._pick_rules, tip)
        ui.paragraph(column, "See how each lesson turns out when a rule is changed.", theme.SMALL)

    def _draw_preview(self, ui: Ui, column: Box) -> None:
        if self._problem:
            with kit.scroll_area(ui, column, "problem") as inside:
                notes.notice(ui, inside, "This file can't be used", self._problem, ui.palette.bad)
        if self._preview is None:
            return
        demo, table, differs = self._preview
        kit.button(ui, column.cut_bottom(44), "Watch", self._watch, primary=True)
        frame = column.cut_top(min(column.w * 3 // 4, column.h - 200), 12)
        ui.image(frame, portrait(table, ui.pixels(frame).size, ui.palette))
        ui.text(column.cut_top(30, 2), demo.title, theme.HEADING, may_shorten=True)
        with kit.scroll_area(ui, column, "about") as inside:
            if differs:
                words = "Under the rules in play, this one turns out differently."
                ui.paragraph(inside, words, theme.STRONG.tinted(theme.ACCENT))
            ui.paragraph(inside, demo.steps[0].caption)
            rules = f" · rules ({', '.join(demo.shows)})" if demo.shows else ""
            ui.paragraph(inside, counted(len(demo.steps), "step") + rules, theme.SMALL, 0)


def _preview_of(demo: Demo) -> _Preview:
    steps = list(play(demo))
    fullest = max((played.after for played in steps), key=lambda world: len(world.position))
    return _Preview(demo, still(demo, fullest), any(played.differences for played in steps))


def _draw_listed(ui: Ui, row: Box, listed: ListedDemo) -> None:
    if listed.problem:
        ui.text(row.cut_bottom(22, 0), "Can't be read", theme.SMALL.tinted(ui.palette.bad))
    else:
        ui.text(row.cut_bottom(22, 0), listed.summary, theme.SMALL, may_shorten=True)
    if listed.shows:
        number = row.cut_right(ui.width(listed.shows[0], theme.SECTION))
        ui.text(number, listed.shows[0], theme.SECTION)
    ui.text(row, listed.title, theme.STRONG, may_shorten=True)
