"""The window itself: its size, its density and the interface scale that it has room for."""

import os

import pygame

from game.ui.art.pictures import picture

SMALLEST = (1280, 720)

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    """There is nowhere to show a window."""


class Display:
    def __init__(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "headsdown")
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
        self.window.minimum_size = SMALLEST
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

    def scale(self, percent: int) -> float:
        """The scale asked for, or the largest that leaves 1280×720 logical pixels."""
        width, height = self.surface.size
        room = min(width / SMALLEST[0], height / SMALLEST[1])
        return max(0.25, min(percent / 100 * self.density, room))

    def set_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self.window.set_windowed()
        self._full_screen = on


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], width * 5 // 6), max(SMALLEST[1], height * 5 // 6)
