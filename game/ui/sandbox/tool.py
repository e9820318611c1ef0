"""What the editor's tabs have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from game.battle.position import Position
from game.board.hexes import Hex
from game.ui.kit import Box, Callback, Ui
from game.ui.map.marks import Marks
from game.ui.sandbox.edit_history import EditHistory
from game.ui.shell.scene import Shell

ROW = 32


def field(ui: Ui, column: Box, label: str) -> Box:
    """A labelled row, a little tighter than the kit's. Returns the place for its control."""
    row = column.cut_top(ROW, 5)
    ui.text(row.cut_left(70, 4), label, may_shorten=True)
    return row


class Tool(ABC):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        self.app, self.history = app, history

    @property
    def position(self) -> Position:
        return self.history.work.position

    def edit(self, position: Position) -> bool:
        """Take this position. If it can't be, tell the player why and return False."""
        if why_not := self.history.edit(position):
            self.app.refuse(why_not)
        return not why_not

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
