"""An invitation's terms, which a player reads before he takes the seat."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.catalogue import catalogue
from game.files.forces import read_force
from game.files.kinds import FileKind, kind_of
from game.files.problems import printable
from game.files.rules.validate import NAME_LENGTH, tidy_name
from game.online.error import OnlineError
from game.online.link import Link
from game.online.messages import Conditions
from game.online.offer import brought
from game.online.terms import terms_in_words
from game.online.tickets import Ticket, new_ticket
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.picker import previews
from game.ui.picker.dialog import Option, Picker, note, opener, uncovered, words
from game.ui.shell.scene import Scene, Shell
from game.world.force import Force

_HEADINGS = 130


def draw_terms(ui: Ui, box: Box, terms: dict[str, list[str]]) -> None:
    with kit.scroll_area(ui, kit.group(ui, box, "The terms"), "terms") as column:
        for heading, lines in terms.items():
            text = "\n".join(lines)
            row = column.cut_top(ui.height(text, column.w - _HEADINGS - theme.GAP), 12)
            ui.text(row.cut_left(_HEADINGS).cut_top(theme.BODY.line), heading, theme.STRONG)
            ui.paragraph(row, text, gap=0, links=False)


class TermsScene(Scene):
    def __init__(
        self,
        app: Shell,
        link: Link,
        conditions: Conditions,
        name: str,
        sit: Callable[[Ticket], object],
    ) -> None:
        super().__init__(app)
        self._link, self._conditions, self._name, self._sit = link, conditions, name, sit
        self._terms = terms_in_words(conditions, link)
        self._listed = printable(conditions.companies[conditions.side])
        self._force: Force | None = None

    def dropped(self, path: Path) -> bool:
        if kind_of(path) is not FileKind.FORCE or not uncovered(self):
            return False
        self._bring(path)
        return True

    def draw(self, ui: Ui) -> None:
        about = "Nothing is settled until you accept."
        body = kit.page(ui, "An invitation", self.back, about=about, width=1120)
        form = body.cut_right(372, 12)
        draw_terms(ui, body, self._terms)
        accept, form = form.cut_bottom(48, 12), kit.group(ui, form, "You")
        kit.text_entry(
            ui, kit.field(ui, form, "Name", 90), "Your name", self._name,
            partial(setattr, self, "_name"), placeholder="Your name", limit=NAME_LENGTH,
        )  # fmt: skip
        row, budget = kit.field(ui, form, "Company", 90), self._conditions.budget
        company = self._force.name if self._force else self._listed
        if budget is None:
            ui.text(row, company, may_shorten=True)
            ui.paragraph(form, "This battle has its own companies.", theme.SMALL)
        else:
            opener(ui, row, "company", company, self._pick_force, "Bring a company of your own.")
            about = f"You may bring any company that costs up to {budget}, at this battle's prices."
            ui.paragraph(form, about, theme.SMALL)
        name, taken = tidy_name(self._name), self._conditions.names[1 - self._conditions.side]
        same = name and name.casefold() == taken.casefold()
        kit.button(
            ui, accept, "Accept", self._accept, primary=True, tip="Take the seat on these terms.",
            disabled="The two players need different names." if same else "",
        )  # fmt: skip

    def _pick_force(self) -> None:
        rules, budget = self._conditions.rules, self._conditions.budget
        listed = partial(words, self._listed, "The company that the host has chosen for you.")
        options = [
            Option(self._listed, "the host's", listed, partial(setattr, self, "_force", None))
        ]
        options += [
            Option(
                entry.name, note(entry), partial(previews.force_preview, entry.path, rules, budget),
                partial(self._bring, entry.path),
            )
            for entry in catalogue(FileKind.FORCE)
        ]  # fmt: skip
        self.app.push(Picker(self.app, "Your company", options, FileKind.FORCE))

    def _bring(self, path: Path) -> None:
        rules = self._conditions.rules
        try:
            self._force = brought(read_force(path, rules).force, rules, self._conditions.budget)
        except OnlineError as error:
            self.app.tell("That company can't be brought", str(error))

    def _accept(self) -> None:
        if (name := tidy_name(self._name)) and name != self.app.settings.name:
            self.app.change(name=name)
        self.app.pop()
        self._sit(new_ticket(self._link, self._conditions, name, self._force))
