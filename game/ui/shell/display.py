"""The window itself: its size, its density and the interface scale that it has room for."""

import os

import pygame

from game.ui.art.pictures import picture
from game.ui.shell.desktop_scale import desktop_scale

LAID_OUT_FOR = (1280, 720)
"""Logical pixels. A window with fewer draws everything smaller."""

_SMALLEST = (960, 500)
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "headsdown",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    """There is nowhere to show a window."""


class Display:
    def __init__(self, size: tuple[int, int] | None) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
            # With no screen, SDL quietly picks a driver that shows nothing.
            driver = pygame.display.get_driver()
            if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplayError
            self.window = pygame.Window(
                "Heads Down", size or _comfortable_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplayError from error
        self.window.minimum_size = _SMALLEST
        self.measure()
        if not size and self.scale(None) < self.own_scale / 100 * self.density:
            # Only the desktop knows how much room its taskbar and our title bar leave.
            self.window.maximize()
        pygame.display.set_allow_screensaver(True)
        self.window.get_surface()
        self.window.set_icon(picture("icon", 64))
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Screen pixels to one of the points in which the system counts the mouse."""
        return self.surface.width / self.window.size[0]

    def measure(self) -> None:
        """Find the scale of the display that the window is on now."""
        self.own_scale = desktop_scale(self.window)

    def scale(self, percent: int | None) -> float:
        """The scale asked for, or else the display's own, as far as the window has room."""
        width, height = self.surface.size
        room = min(width / LAID_OUT_FOR[0], height / LAID_OUT_FOR[1])
        return max(0.25, min((percent or self.own_scale) / 100 * self.density, room))

    def set_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self.window.set_windowed()
        self._full_screen = on


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(_SMALLEST[0], width * 5 // 6), max(_SMALLEST[1], height * 5 // 6)
