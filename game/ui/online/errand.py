"""A dialog that stands in while a referee is asked something, so that the window never waits."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.files.problems import FileError
from game.online.error import OnlineError
from game.ui.shell import dialogs
from game.ui.shell.background import in_background
from game.ui.shell.scene import Shell

T = TypeVar("T")


class Errand(dialogs.Dialog, Generic[T]):
    """The dialog closes, and `then` gets what `work` gives. A refusal is shown instead."""

    def __init__(
        self, app: Shell, failed: str, work: Callable[[], T], then: Callable[[T], object]
    ) -> None:
        super().__init__(app, "One moment", "The referee is being asked.", {"Cancel": None})
        self._failed, self._then, self._work = failed, then, in_background(work)
        self._work.add_done_callback(lambda _: app.soon(app.redraw))

    def update(self, dt: float) -> None:
        if not self._work.done():
            return
        self.app.pop()
        try:
            answer = self._work.result()
        except (OnlineError, FileError) as error:
            self.app.tell(self._failed, str(error))
        else:
            self._then(answer)
