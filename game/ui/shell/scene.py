"""A scene is one screen of the game, or a dialog over one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

import pygame

from game.files.settings import Settings
from game.ui.kit import Callback, Ui
from game.ui.kit.notices import Notices
from game.ui.kit.ui import Host
from game.ui.shell.display import Display
from game.ui.shell.keys import Keymap
from game.ui.shell.routes import Route


class Shell(Host, Protocol):
    """What a scene may ask of the `App` that shows it."""

    stack: list["Scene"]
    display: Display
    notices: Notices
    keys: Keymap

    @property
    def scene(self) -> "Scene": ...
    @property
    def settings(self) -> Settings: ...
    @property
    def scale(self) -> float: ...
    @property
    def mouse(self) -> tuple[int, int] | None: ...
    @property
    def shift_held(self) -> bool: ...
    def held(self, action: str) -> bool: ...
    def scene_for(self, route: Route) -> "Scene": ...
    def push(self, scene: "Scene | Route") -> None: ...
    def pop(self) -> None: ...
    def replace(self, scene: "Scene | Route") -> None: ...
    def to_menu(self, then: Route | None = None) -> None: ...
    def quit(self) -> None: ...
    def change(self, **changes: object) -> None: ...
    def toast(self, words: str) -> None: ...
    def tell(self, title: str, words: str) -> None: ...
    def open_help(self) -> None: ...
    def wake_in(self, seconds: float) -> None: ...
    def flash(self) -> None: ...


class Scene(ABC):
    """Only `draw` is needed. It lays the scene out too, so a resize needs no code of its own."""

    modal = False
    """Whether the scene beneath shows through, dimmed and still."""
    takes_text = False
    """Whether it wants typed text even when no box has the keyboard."""

    route: Route | None = None
    """The route that opened the scene, if one did."""

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.ui = Ui(app)

    @property
    def cites_rules(self) -> bool:
        """Whether rule numbers show, here and in any dialog, tooltip or toast over the scene."""
        return True

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw everything. It may be called more than once for a frame, so change nothing."""

    def actions(self) -> Mapping[str, Callback]:
        """What the actions of `game.ui.shell.keys` do here, just now."""
        return {}

    def intercept(self, event: pygame.Event) -> bool:
        """See input before the widgets and keys do. Return True to keep it from them."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Input that no widget or action took. `event.pos` is in screen pixels.

        Mouse motion comes here over panels too: `self.ui.hovered` is None only off them.
        """
        return

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass. Only the top scene is updated."""
        return

    @property
    def busy(self) -> bool:
        """True while it wants 60 frames a second; otherwise the window sleeps until input."""
        return False

    def back(self) -> None:
        """Esc was pressed. By default the scene closes."""
        self.app.pop()

    def shown(self) -> None:
        """The scene has come to the top, whether new or uncovered."""
        return

    def save(self) -> None:
        """The scene is about to close, or the game to quit. On a FileError the player may stay."""
        return

    def closed(self) -> None:
        """The scene has left the stack, or the game has quit: stop any work."""
        return

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. Return True if this scene took it."""
        return False

    def rescue(self) -> Path | None:
        """After an unexpected error: save what can be saved, and say where."""
        return None
