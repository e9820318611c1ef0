"""A scene is one screen of the game, or a dialog over one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.kit import Callback, Ui

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    """Only `draw` is needed. It lays the scene out too, so a resize needs no code of its own."""

    modal = False
    """Whether the scene beneath shows through, dimmed and still."""
    takes_text = False
    """Whether it wants typed text even when no box has the keyboard."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.ui = Ui(app)

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw everything. It may be called more than once for a frame, so change nothing."""

    def actions(self) -> Mapping[str, Callback]:
        """What the actions of `game.ui.keys` do here, just now."""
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
        """Esc."""
        self.app.pop()

    def shown(self) -> None:
        """It has come to the top, whether new or uncovered."""
        return

    def save(self) -> None:
        """It is about to close, or the game to quit. On a FileError the player may stay."""
        return

    def closed(self) -> None:
        """It has left the stack, or the game has quit: stop any work."""
        return

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. Return True if this scene took it."""
        return False

    def rescue(self) -> Path | None:
        """After an unexpected error: save what can be saved, and say where."""
        return None
