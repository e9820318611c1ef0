"""The game's screens. Each is imported when it is first opened, so that the menu comes up fast."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

MENU = "menu:MenuScene"
HELP = "help:HelpScene"
RULES = "rules:RulesScene"
"""The rules page: a scene made from the app and a rule's number, or None for the top."""


def load(address: str) -> Callable[..., Scene]:
    """The class or function at 'module:name' in this package."""
    module, name = address.split(":")
    maker: Callable[..., Scene] = getattr(import_module(f"{__name__}.{module}"), name)
    return maker


def open_rules(app: "App", number: str | None) -> None:
    page = load(RULES)(app, number)
    if type(app.scene) is not type(page):
        app.push(page)
    elif number:
        app.replace(page)


def open_help(app: "App") -> None:
    page = load(HELP)(app)
    if not any(type(scene) is type(page) for scene in app.stack):
        app.push(page)
