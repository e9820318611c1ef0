"""The rules page: docs/rules.md, with the numbers of the rules in play."""

from collections import Counter
from functools import partial

import pygame

from game.files.demos.catalogue import for_rule
from game.files.rules.page import rules_text
from game.files.rules.read import standard_rules
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, Widget, theme
from game.ui.kit.ui import Scroll
from game.ui.rulebook.document import Section, read_sections
from game.ui.rulebook.paint import Painter
from game.ui.rulebook.search import SearchHit, find
from game.ui.rulebook.typeset import WIDTH, DemoLink, SetSection, Typesetter
from game.ui.shell import routes
from game.ui.shell.rules_in_play import rules_in_play
from game.ui.shell.scene import Scene, Shell

_PAGE, _CONTENTS, _SEARCH = "page", "contents", "search"
_HEADROOM = 16
_LINE = 50
_KEYS = "Arrow keys to read · type to search"


def _demos(number: str) -> list[DemoLink]:
    return [DemoLink(each.name, each.title) for each in for_rule(number)]


class RulesScene(Scene):
    takes_text = True

    def __init__(self, app: Shell, number: str | None = None) -> None:
        super().__init__(app)
        self.rules = rules_in_play(app)
        self.lit: str | None = None
        self.query = ""
        self.matches: list[SearchHit] = []
        self.match = 0
        self._sections = read_sections(rules_text(self.rules))
        self._titles = {section.number: section.title for section in self._sections}
        self._trail: list[tuple[str, str | None, int]] = []
        """Where each link was followed from: the section, what was lit, and the scroll."""
        self._scroll = self.ui.scrolls[_PAGE] = Scroll()
        self._setter = Typesetter(app.scale)
        self._page = self._typeset()
        if number:
            self._light(number)

    @property
    def reading(self) -> str:
        """The number of the section at the top of the window."""
        line = self._scroll.offset + 3 * _HEADROOM
        above = [each for each in self._page if each.box.top <= line]
        return above[-1].section.number if above else ""

    def go(self, number: str) -> None:
        """Turn to a rule or a chapter, and remember the way back."""
        self._trail.append((self.reading, self.lit, self._scroll.offset))
        self._light(number)

    def go_back(self) -> None:
        if self._trail:
            _, self.lit, self._scroll.offset = self._trail.pop()

    def search(self, query: str) -> None:
        """Mark every match, and turn to the rule of that number or to the next match down."""
        self.query, self.matches = query, find(self._page, self._setter, query)
        if not self.matches:
            return
        top = self._scroll.offset
        if query.strip() in self._titles:
            self._light(query.strip())
            top = self._scroll.offset
        self.match = next((n for n, m in enumerate(self.matches) if m.boxes[0].y >= top), 0)
        self._step_match(0)

    def back(self) -> None:
        if self.query or self.ui.focus == _SEARCH:
            self.search("")
            self.ui.focus = None
        else:
            super().back()

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_X1:
            self.go_back()
            return True
        if event.type == pygame.TEXTINPUT and self.ui.focus != _SEARCH and event.text.strip():
            self.ui.focus = _SEARCH
            self.search("" if event.text == "/" else event.text)
            return True
        chord = self.app.keys.chord_of(event) if event.type == pygame.KEYDOWN else ""
        if do := self._shortcuts().get(chord):
            do()
        return do is not None

    def _shortcuts(self) -> dict[str, Callback]:
        while_typing = ("up", "down", "page up", "page down") if self.ui.focus == _SEARCH else ()
        return {
            "ctrl+f": lambda: setattr(self.ui, "focus", _SEARCH),
            "f3": partial(self._step_match, 1),
            "shift+f3": partial(self._step_match, -1),
            "shift+return": partial(self._step_match, -1),
            "alt+left": self.go_back,
            **{chord: partial(self._read_on, chord) for chord in while_typing},
        }

    def _read_on(self, chord: str) -> bool:
        """The keys of the page itself, which has the keyboard whenever nothing else does."""
        scroll, screenful = self._scroll, 0.85 * self._scroll.viewport.h
        moves = {"up": -_LINE, "down": _LINE, "home": -scroll.end, "end": scroll.end}
        paging = {"page up": -screenful, "page down": screenful, "space": screenful}
        if by := (moves | paging).get(chord):
            scroll.move(by)
        elif chord in ("left", "right"):
            here = list(self._titles).index(self.reading)
            ahead = self._sections[here + 1 :] if chord == "right" else self._sections[:here][::-1]
            self._light(next((each.number for each in ahead if each.blocks), self.reading))
        elif chord == "return":
            self._step_match(1)
        else:
            return False
        return True

    def _typeset(self) -> list[SetSection]:
        demos = {each.number: _demos(each.number) for each in self._sections if each.is_rule}
        return self._setter.page(self._sections, demos)

    def _light(self, number: str) -> None:
        found = next((each for each in self._page if each.section.number == number), None)
        if found is None:
            self.app.toast(f"There is no rule {number}.")
            return
        self.lit = number if found.section.is_rule else None
        self._scroll.offset = found.box.top - _HEADROOM if number else 0

    def _step_match(self, by: int) -> None:
        if self.matches:
            self.match = (self.match + by) % len(self.matches)
            y, scroll = self.matches[self.match].boxes[0].y, self._scroll
            if not scroll.offset <= y < scroll.offset + scroll.viewport.h - 2 * _LINE:
                scroll.offset = max(0, y - scroll.viewport.h // 3)

    def _watch(self, name: str) -> None:
        self.app.push(routes.ToDemo(name))

    def draw(self, ui: Ui) -> None:
        if ui.scale != self._setter.scale:
            self._setter = Typesetter(ui.scale)
            self._page = self._typeset()
            self.matches = find(self._page, self._setter, self.query)
        body = kit.page(ui, "Rules", self.back, width=1248)
        self._draw_bar(ui, Box(ui.screen.right - 16 - 1000, 10, 1000, theme.ROW))
        side = body.cut_left(284, 12)
        self._draw_page(ui, body)
        self._draw_contents(ui, side)
        ui.focus = ui.focus or _PAGE

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        none = "" if self.matches else "Nothing has been found."
        for label, by, key in (("Next", 1, "Enter or F3"), ("Previous", -1, "Shift+F3")):
            step, tip = partial(self._step_match, by), f"The {label.lower()} match.\nKey: {key}"
            kit.button(ui, bar.cut_right(88), label, step, tip=tip, disabled=none)
        kit.text_entry(
            ui, bar.cut_right(280), _SEARCH, self.query, self.search,
            submit=partial(self._step_match, 1), placeholder="Search for words or a number",
        )  # fmt: skip
        count = f"{self.match + 1} of {len(self.matches)}" if self.matches else "No match"
        style = theme.BODY.tinted(theme.QUIET if self.matches else ui.palette.bad)
        ui.text(bar.cut_right(110), count if self.query.strip() else "", style, "right")
        if self._trail:
            label = f"← Back to {self._trail[-1][0] or 'the top'}"
            tip = f"Return to where you were reading.\nKey: {self.app.keys.spell('alt+left')}"
            kit.button(ui, bar.cut_left(170, 16), label, self.go_back, tip=tip, name="Return")
        if self.rules != standard_rules():
            ui.text(bar, "House rules are in play", theme.STRONG.tinted(theme.ACCENT))

    def _draw_page(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.PANEL, 10)
        ui.add(Widget(_PAGE, box, key=self._read_on, nested=True))
        with kit.scroll_area(ui, box.inset(4, 2), _PAGE) as column:
            origin = (column.centerx - WIDTH // 2, column.y)
            painter = Painter(ui, origin, self.rules, self._titles, self.go, self._watch)
            for each in self._page:
                if ui.shows(each.box.move(origin).inflate(0, 8)):
                    number = each.section.number
                    painter.section(each, number == self.lit, self._marked(number))
            # The last rule must be able to reach the top of the window, like any other.
            last = self._page[-1].box
            column.cut_top(max(last.bottom, last.top + box.h - 2 * _HEADROOM), 0)

    def _marked(self, number: str) -> list[tuple[Box, bool]]:
        found = ((n, each) for n, each in enumerate(self.matches) if each.number == number)
        return [(box, n == self.match) for n, each in found for box in each.boxes]

    def _draw_contents(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.PANEL, 10)
        inside = box.inset(6, 8)
        ui.text(inside.cut_bottom(20, 6), _KEYS, theme.SMALL, "centre", may_shorten=True)
        found, reading = Counter(match.number for match in self.matches), self.reading
        with kit.scroll_area(ui, inside, _CONTENTS) as column:
            for section in self._sections:
                column.cut_top(6 if section.number and not section.is_rule else 0, 0)
                row, scroll = column.cut_top(26, 0), ui.scrolls[_CONTENTS]
                self._draw_entry(ui, row, section, section.number == reading, found[section.number])
                if section.number == reading != scroll.followed and scroll.length:
                    scroll.followed = reading
                    scroll.reveal(row.inflate(0, 160))
        ui.unsettled |= ui.scrolls[_CONTENTS].followed != reading

    def _draw_entry(self, ui: Ui, row: Box, section: Section, current: bool, found: int) -> None:
        title = section.title if section.number else "Introduction"
        name, press = f"{_CONTENTS}: {section.number or title}", partial(self.go, section.number)
        ui.add(Widget(name, row, press=press, focusable=False, nested=True))
        if not ui.shows(row):
            return
        if current or name == ui.hovered:
            ui.fill(row, theme.CONTROL if current else theme.CARD, 5)
        row = row.inset(8, 0)
        ink = theme.ACCENT if current else theme.QUIET if section.is_rule else theme.TEXT
        style = theme.Style(14, not section.is_rule, ink)
        if section.number:
            ui.text(row.cut_left(36 if section.is_rule else 22, 0), section.number, style)
        if found:
            ui.text(row.cut_right(28, 0), str(found), theme.SECTION, "right")
        ui.text(row, title, style, may_shorten=True)
