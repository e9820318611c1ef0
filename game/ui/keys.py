"""Named actions and the keys that are bound to them.

A chord is written as pygame names its key, after any of `ctrl+alt+shift+`. On a Mac, `ctrl` is Cmd.
"""

import sys
from collections.abc import Mapping
from typing import NamedTuple

import pygame

MAC = sys.platform == "darwin"


class Action(NamedTuple):
    label: str
    chords: tuple[str, ...]
    repeats: bool = False
    """Whether holding the key down does it again and again."""


GROUPS: dict[str, dict[str, Action]] = {
    "Map": {
        "pan_up": Action("Pan up", ("w", "up")),
        "pan_down": Action("Pan down", ("s", "down")),
        "pan_left": Action("Pan left", ("a", "left")),
        "pan_right": Action("Pan right", ("d", "right")),
        "zoom_in": Action("Zoom in", ("=", "[+]"), repeats=True),
        "zoom_out": Action("Zoom out", ("-", "[-]"), repeats=True),
        "fit_map": Action("Fit the whole map", ("0", "home")),
        "sight": Action("Hold to see sight", ("v",)),
        "command_radius": Action("Show command radius", ("c",)),
        "threats": Action("Show counter threats", ("t",)),
        "trails": Action("Show the trails", ("b",)),
        "minimap": Action("Show the minimap", ("m",)),
    },
    "Choosing": {
        "cursor_up": Action("Hex cursor up", ("i", "shift+up"), repeats=True),
        "cursor_down": Action("Hex cursor down", ("k", "shift+down"), repeats=True),
        "cursor_left": Action("Hex cursor left", ("j", "shift+left"), repeats=True),
        "cursor_right": Action("Hex cursor right", ("l", "shift+right"), repeats=True),
        "confirm": Action("Confirm at the cursor", ("return", "enter")),
        "next_team": Action("Next team that can act", ("tab",)),
        "previous_team": Action("Previous team", ("shift+tab",)),
        "next_target": Action("Next target", ("e",)),
        "previous_target": Action("Previous target", ("q",)),
        "focus": Action("Focus the buttons", ("f6",)),
    },
    "Orders": {
        "end_phase": Action("End the phase", ("space",)),
        "move_platoon": Action("Move the platoon", ("g",)),
        "double": Action("At the Double", ("r",)),
        "dig_in": Action("Dig in", ("f",)),
        "steady": Action("Steady the team", ("y",)),
        "leave_table": Action("Leave the table", ("x",)),
        "place_for_me": Action("Place for me", ("p",)),
        "decline": Action("Decline", ("n",)),
        "standing_order": Action("Standing order", ("o",)),
        "hint": Action("Suggest an order", ("h",)),
        **{f"card_{n}": Action(f"Order card {n}", (str(n),)) for n in range(1, 10)},
    },
    "Game": {
        "undo": Action("Undo", ("ctrl+z",)),
        "redo": Action("Redo", ("ctrl+y", "ctrl+shift+z")),
        "save": Action("Save", ("ctrl+s",)),
        "back": Action("Step back", ("escape",)),
        "menu": Action("Menu", ("f10",)),
        "rules": Action("Rules", ("f1",)),
        "help": Action("Keys and markers", ("f2",)),
        "full_screen": Action("Full screen", ("f11",)),
    },
    "Demonstrations and replays": {
        "step_on": Action("Next step", (".",), repeats=True),
        "step_back": Action("Previous step", (",",), repeats=True),
    },
}
ACTIONS = {name: action for group in GROUPS.values() for name, action in group.items()}

_MODIFIERS = {
    "ctrl": pygame.KMOD_GUI if MAC else pygame.KMOD_CTRL,
    "alt": pygame.KMOD_ALT,
    "shift": pygame.KMOD_SHIFT,
}
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_SPELLINGS = {"escape": "Esc", "return": "Enter", "enter": "Num Enter"}


def chord_of(event: pygame.Event) -> str:
    """The chord of a key event; empty for a modifier alone or a key with no name."""
    name = "" if event.key in _MODIFIER_KEYS else pygame.key.name(event.key)
    held = getattr(event, "mod", 0)
    return name and "".join(f"{word}+" for word, bit in _MODIFIERS.items() if held & bit) + name


def split(chord: str) -> tuple[int, str]:
    """A chord's modifier bits and the name of its key."""
    bits = 0
    for word, bit in _MODIFIERS.items():
        if chord.startswith(f"{word}+"):
            bits, chord = bits | bit, chord.removeprefix(f"{word}+")
    return bits, chord


def spell(chord: str) -> str:
    """A chord as the player reads it: 'Ctrl+Z'."""
    key = split(chord)[1]
    modifiers = chord.removesuffix(key).title().replace("Ctrl", "Cmd" if MAC else "Ctrl")
    if len(key) > 2 and key.startswith("["):
        key = f"num {key[1:-1]}"
    return modifiers + _SPELLINGS.get(key, key.title())


class Keymap:
    """The default keys with the player's changes. No chord ever does two things."""

    def __init__(self, changes: Mapping[str, tuple[str, ...]]) -> None:
        chosen = {
            name: tuple(chord.casefold() for chord in chords)
            for name, chords in changes.items()
            if name in ACTIONS
        }
        defaults = {name: action.chords for name, action in ACTIONS.items() if name not in chosen}
        self._actions: dict[str, str] = {}
        for name, chords in (chosen | defaults).items():
            for chord in chords:
                self._actions.setdefault(chord, name)

    def action(self, chord: str) -> str | None:
        return self._actions.get(chord)

    def chords(self, action: str) -> tuple[str, ...]:
        return tuple(chord for chord, name in self._actions.items() if name == action)

    def label(self, action: str) -> str:
        """The action's first key, for a hint; empty if it has none."""
        return next(map(spell, self.chords(action)), "")

    def rebound(self, action: str, slot: int, chord: str | None) -> dict[str, tuple[str, ...]]:
        """The changes to store once `chord` is the action's key number `slot`. None clears it."""
        bound = {name: [each for each in self.chords(name) if each != chord] for name in ACTIONS}
        own = list(self.chords(action))
        own[slot : slot + 1] = [chord] if chord else []
        bound[action] = list(dict.fromkeys(own))
        return {
            name: tuple(chords)
            for name, chords in bound.items()
            if tuple(chords) != ACTIONS[name].chords
        }
