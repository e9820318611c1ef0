"""How large the player has asked the desktop to draw things. SDL 2 doesn't say."""

import ctypes
import os
import re
import sys

import pygame

from game.files.settings import SCALES

_PLAIN_DPI = 96
_TALL = 2000


def desktop_scale(window: pygame.Window) -> int:
    """The scale in per cent. A Mac and Wayland scale by density instead, so they give 100."""
    percent = 100.0
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        percent = 100 * ctypes.windll.user32.GetDpiForWindow(window.handle) / _PLAIN_DPI
    elif pygame.display.get_driver() == "x11":
        height = pygame.display.get_desktop_sizes()[0][1]
        percent = x11_scale(_x_resources(), os.environ.get("GDK_SCALE", ""), height)
    return max(SCALES[0], min(SCALES[1], 25 * round(percent / 25)))


def x11_scale(resources: str, gdk_scale: str, height: int) -> float:
    """Many desktops state 96 dpi whatever the screen, so then its height decides."""
    stated = re.search(r"^Xft\.dpi:\s*(\d+)", resources, re.MULTILINE)
    if stated and int(stated[1]) > _PLAIN_DPI:
        return 100 * int(stated[1]) / _PLAIN_DPI
    return 100 * int(gdk_scale) if gdk_scale.isdecimal() else 200 if height >= _TALL else 100


def _x_resources() -> str:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XResourceManagerString.restype = ctypes.c_void_p, ctypes.c_char_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        return ""
    resources: bytes = x11.XResourceManagerString(display) or b""
    x11.XCloseDisplay(display)
    return resources.decode(errors="replace")
