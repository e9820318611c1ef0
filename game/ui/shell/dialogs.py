"""Dialogs: `app.push(message(app, ...))`. Each closes before it calls back."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.shell.scene import Scene, Shell

_WIDTH = 540
_PAD = 8


class Dialog(Scene):
    """A title, some text and buttons. The last button is the main one; Esc only closes.

    For more than text, set `extra_height` and override `draw_extra`.
    """

    modal = True
    extra_height = 0

    def __init__(
        self, app: Shell, title: str, words: str, buttons: Mapping[str, Callback | None]
    ) -> None:
        super().__init__(app)
        self.title, self.words, self.buttons = title, words, buttons
        self.ui.focus = list(buttons)[-1]

    def draw(self, ui: Ui) -> None:
        widths = [max(96, kit.button_width(ui, label)) for label in self.buttons]
        margins = 2 * (theme.MARGIN + _PAD)
        width = max(_WIDTH, sum(widths) + theme.GAP * len(widths) + margins)
        room = ui.screen.h - 200 - self.extra_height
        words = min(room, ui.height(self.words, width - margins - 12))
        height = margins + 38 + words + 20 + self.extra_height + theme.ROW
        with ui.floating(ui.screen.centred(width, height)) as inside:
            inside = inside.inset(_PAD)
            ui.text(inside.cut_top(30), self.title, theme.HEADING, may_shorten=True)
            with kit.scroll_area(ui, inside.cut_top(words, 12), "message") as column:
                ui.paragraph(column, self.words, gap=0)
            row = inside.cut_bottom(theme.ROW)
            self.draw_extra(ui, inside)
            row = row.cut_right(sum(widths) + theme.GAP * (len(widths) - 1))
            for n, label in enumerate(self.buttons):
                press, last = partial(self.answer, label), n == len(widths) - 1
                kit.button(ui, row.cut_left(widths[n]), label, press, primary=last)

    def actions(self) -> Mapping[str, Callback]:
        """Enter works the main button even after a stray click has taken the focus from it."""
        return {"confirm": partial(self.answer, list(self.buttons)[-1])}

    def draw_extra(self, ui: Ui, box: Box) -> None:
        return

    def answer(self, label: str) -> None:
        self.app.pop()
        if then := self.buttons[label]:
            then()


def message(app: Shell, title: str, words: str) -> Dialog:
    return Dialog(app, title, words, {"OK": None})


def confirm(app: Shell, title: str, words: str, verb: str, then: Callback) -> Dialog:
    """Asks before something harmless, which is the main button."""
    return Dialog(app, title, words, {"Cancel": None, verb: then})


def warn(app: Shell, title: str, words: str, verb: str, then: Callback) -> Dialog:
    """Asks before something that can't be taken back, so Cancel is the main button."""
    return Dialog(app, title, words, {verb: then, "Cancel": None})


class AskText(Dialog):
    """Asks for a line of text, in an entry named 'answer'."""

    extra_height = theme.ROW + 12

    def __init__(
        self,
        app: Shell,
        title: str,
        words: str,
        then: Callable[[str], object],
        *,
        value: str = "",
        verb: str = "OK",
        limit: int = 80,
    ) -> None:
        super().__init__(app, title, words, {"Cancel": None, verb: lambda: then(self.value)})
        self.value, self._verb, self._limit = value, verb, limit
        self.ui.focus = "answer"

    def draw_extra(self, ui: Ui, box: Box) -> None:
        place, submit = box.cut_top(theme.ROW), partial(self.answer, self._verb)
        kit.text_entry(
            ui, place, "answer", self.value, self._edit, submit=submit, limit=self._limit
        )

    def _edit(self, value: str) -> None:
        self.value = value


class EditParagraphs(Dialog):
    """`change` gets the text after each edit, so closing the dialog loses nothing."""

    extra_height = 330

    def __init__(
        self, app: Shell, title: str, words: str, value: str, change: Callable[[str], object],
        limit: int,
    ) -> None:  # fmt: skip
        super().__init__(app, title, words, {"Done": None})
        self._value, self._change, self._limit = value, change, limit
        self.ui.focus = "text"

    def draw_extra(self, ui: Ui, box: Box) -> None:
        kit.text_area(ui, box, "text", self._value, self._edit, limit=self._limit)

    def _edit(self, value: str) -> None:
        self._change(value)
        self._value = value
