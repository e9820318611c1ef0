"""Opening the window from the command line."""

import os
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from game.files.folders import own_files
from game.ui.shell.routes import Route

if TYPE_CHECKING:
    from game.ui.shell.scene import Shell

_SIGNS_OF_A_DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
_NO_DISPLAY = (
    "There is no display to open a window on. These commands need none: scenarios, odds, simulate, "
    "league, compare, standings, check, review, render, sheet, generate, bench, serve, host, "
    "join --player, campaign --list, campaign --auto, "
    "demo --list, demo --verify and replay --verify. See headsdown --help."
)


def open_menu() -> None:
    open_window(None)


def open_window(first: Route | None) -> None:
    """Run the game until it is quit, starting on the scene of this route."""
    if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DESKTOP)):
        # Only a bare console is left to try, and SDL's look for Wayland prints an error.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
    from game.ui.screens import scene_for
    from game.ui.shell.app import App
    from game.ui.shell.crash import CrashError
    from game.ui.shell.display import NoDisplayError

    try:
        app = App(scene_for, first)
    except NoDisplayError:
        raise click.ClickException(_NO_DISPLAY) from None
    if own_files("online", ".json"):
        app.soon(partial(_watch_online_battles, app))
    try:
        app.run()
    except KeyboardInterrupt:
        app.quit()
    except CrashError as error:
        if getattr(sys, "frozen", False):  # a download has no console to say it in
            from pygame.display import message_box

            message_box("Heads Down", str(error), "error")
        raise click.ClickException(str(error)) from None
    finally:
        app.close()


def _watch_online_battles(app: "Shell") -> None:
    from game.ui.online.lookout import lookout_of

    lookout_of(app).look()
