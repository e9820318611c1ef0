"""After an unexpected error: save what can be saved, write a log, and say where they are."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime

from game import __version__
from game.files.disk import write_whole
from game.files.folders import home
from game.files.problems import FileError
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

_TITLE = "Something went wrong"


class CrashError(Exception):
    """Not even the apology could be shown. `str()` of it is the message for the player."""


def recover(app: Shell, error: Exception) -> None:
    """Go back to the menu, with an apology."""
    lines = ["This is a fault in Heads Down, and not in anything you did."]
    errors = [error]
    for scene in app.stack:
        try:
            if saved := scene.rescue():
                lines.append(f"Your game was saved as {saved}")
        except Exception as failure:
            errors.append(failure)
            lines.append(f"Your game couldn't be saved: {failure}")
    lines.append(write_log(errors))
    words = "\n\n".join(lines)
    if isinstance(app.scene, Dialog) and app.scene.title == _TITLE:
        raise CrashError(f"{app.scene.words}\n\n{lines[-1]}") from error
    while len(app.stack) > 1:
        # What went wrong is in the log already; a broken scene must still go.
        with suppress(Exception):
            app.stack.pop().closed()
    app.tell(_TITLE, words)


def write_log(errors: list[Exception]) -> str:
    """Write the errors to a log, and give a sentence that says where it is."""
    path = home("logs", f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.log")
    heading = f"Heads Down {__version__}, Python {platform.python_version()}, {platform.platform()}"
    log = "\n".join([heading, *("".join(traceback.format_exception(error)) for error in errors)])
    try:
        write_whole(path, log.encode(errors="backslashreplace"))
    except FileError as failure:
        return f"The error was {errors[0]!r}. {failure}"
    return f"The details are in {path}"
