"""Asking whose pack to print, and handing it to the browser."""

import webbrowser
from functools import partial

from game.battle.text.formatting import side_names
from game.files.exports import export
from game.files.saves.retention import file_name
from game.files.scenario import Scenario
from game.ui.kit import Callback
from game.ui.shell import dialogs
from game.ui.shell.scene import Shell
from game.world.components import SIDES, Side

ABOUT_A_PACK = "A play sheet, briefings, rosters and the map, to play it on a table."
_LONGEST_NAME = 20


def offer_pack(app: Shell, scenario: Scenario) -> None:
    names = side_names(scenario.companies(), _LONGEST_NAME)
    buttons: dict[str, Callback | None] = {"Cancel": None}
    buttons |= {f"For {names[side]}": partial(_write, app, scenario, side) for side in SIDES}
    buttons["Everything"] = partial(_write, app, scenario, None)
    words = f"{ABOUT_A_PACK} One side's pack holds only what its player may know."
    app.push(dialogs.Dialog(app, "Print a pack", words, buttons))


def _write(app: Shell, scenario: Scenario, side: Side | None) -> None:
    from game.files.sheet.pack import pack  # the templates' library is slow to import

    whose = "" if side is None else f", {side_names(scenario.companies())[side]}"
    stem = file_name(scenario.name + whose, ".html").removesuffix(".html")
    path = export(stem, ".html", pack(scenario, side).encode())
    buttons = {"Close": None, "Open it": partial(webbrowser.open, path.absolute().as_uri())}
    words = f"It is in {path}\n\nOpen it in your browser, and print it from there."
    app.push(dialogs.Dialog(app, "The pack is ready", words, buttons))
