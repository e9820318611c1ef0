"""Sounds, loaded when first played. With no audio device there is silence."""

import ctypes
import os
import sys

import pygame

from game.files.folders import shipped

NAMES = (
    "click", "refuse", "step", "engine", "rifle", "machine_gun", "gun", "mortar", "explosion",
    "flame", "melee", "dig", "dice", "pinned", "alert", "turn", "victory", "defeat",
    "signal", "barrage", "smoke", "wire", "mine",
)  # fmt: skip

_MOST_AT_ONCE = 2


def _lacks_a_device() -> bool:
    """On Windows, SDL would freeze the window for eight seconds while it waits for one."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._silent = _lacks_a_device()

    def play(self, name: str, volume: int) -> None:
        if name not in NAMES:
            raise KeyError(name)
        if self._silent or volume == 0:
            return
        try:
            if name not in self._loaded:
                pygame.mixer.init()
                self._loaded[name] = pygame.mixer.Sound(shipped("assets", "sounds", f"{name}.wav"))
        except (pygame.error, OSError, NotImplementedError):
            self._silent = True
            return
        sound = self._loaded[name]
        sound.set_volume(volume / 100)
        if sound.get_num_channels() < _MOST_AT_ONCE:
            sound.play()
