"""What the editor's tabs have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from game.battle.position import Position
from game.board.hexes import Hex
from game.files.missions.draft import Notes
from game.files.rules.validate import NAME_LENGTH
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.marks import Marks
from game.ui.sandbox.edit_history import EditHistory
from game.ui.shell.dialogs import EditParagraphs
from game.ui.shell.scene import Shell

ROW = 32


def field(ui: Ui, column: Box, label: str) -> Box:
    """A labelled row, a little tighter than the kit's. Returns the place for its control."""
    row = column.cut_top(ROW, 5)
    ui.text(row.cut_left(70, 4), label, may_shorten=True)
    return row


def name_entry(
    ui: Ui, box: Box, name: str, value: str, change: Callable[[str], object], otherwise: str = ""
) -> None:
    kit.text_entry(ui, box, name, value, change, placeholder=otherwise, limit=NAME_LENGTH)


def paragraphs_card(
    app: Shell, ui: Ui, column: Box, name: str, about: str, value: str,
    change: Callable[[str], object], limit: int,
) -> None:  # fmt: skip
    """A row that shows how a text begins, and opens it in a dialog."""

    def edit() -> None:
        app.push(EditParagraphs(app, name, about, value, change, limit))

    inside = kit.card(ui, column.cut_top(ROW, 5), name, edit, tip=about)
    ui.text(inside.cut_left(ui.width(name, theme.STRONG)), name, theme.STRONG)
    ui.text(inside, " ".join(value.split()) or "Click to write it", theme.SMALL, may_shorten=True)


class Tool(ABC):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        self.app, self.history = app, history

    @property
    def position(self) -> Position:
        return self.history.work.position

    @property
    def notes(self) -> Notes:
        return self.history.work.notes

    def edit(self, position: Position, run: object = None) -> bool:
        """Take this position. If it can't be, tell the player why and return False."""
        if why_not := self.history.edit(position, run):
            self.app.refuse(why_not)
        return not why_not

    def note(self, notes: Notes, run: object = None) -> None:
        self.history.change(self.history.work._replace(notes=notes), run)

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def draw(self, ui: Ui, column: Box) -> None: ...

    def marks(self, pointed: Hex | None) -> Marks:
        return Marks()

    def actions(self) -> Mapping[str, Callback]:
        return {}

    def click(self, at: Hex) -> None:
        return

    def grab(self, at: Hex) -> bool:
        """The button went down here. True takes the drag, which would otherwise pan."""
        return False

    def drag(self, hexes: list[Hex]) -> None:
        """The mouse was dragged over these hexes since the last frame."""
        return

    def release(self, at: Hex | None) -> None:
        return

    def remove(self, pointed: Hex | None) -> None:
        """The Delete key was pressed."""
        return

    def back(self) -> bool:
        """False if there was nothing to step back from."""
        return False
