"""Named actions and the keys that are bound to them.

A chord is a key's name, after any of `ctrl+meta+alt+shift+`. `meta` is the Windows key. On a Mac,
`ctrl` is Cmd and `meta` is Control.
"""

import sys
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.ui.shell.keyboard_layout import KeyboardLayout

MAC = sys.platform == "darwin"


class Action(NamedTuple):
    label: str
    chords: tuple[str, ...]
    repeats: bool = False
    """Whether holding the key down does it again and again."""
    by_place: bool = False
    """Whether its keys were chosen for where they lie on a US keyboard, not for their letters."""


_CARDS = (
    "Fire for effect, or card 1", "Suppress, or card 2", "Heavy fire, or card 3",
    "Drive back, or card 4", "Charge, or card 5", "Dodge, or card 6", "Barrage, or card 7",
    "Smoke, or card 8", "Don't ask, or card 9",
)  # fmt: skip
"""In a list, such as of platoons, the numbers count from the top instead."""

GROUPS: dict[str, dict[str, Action]] = {
    "Map": {
        "pan_up": Action("Pan up", ("w", "up"), by_place=True),
        "pan_down": Action("Pan down", ("s", "down"), by_place=True),
        "pan_left": Action("Pan left", ("a", "left"), by_place=True),
        "pan_right": Action("Pan right", ("d", "right"), by_place=True),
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
        "cursor_up": Action("Hex cursor up", ("i", "shift+up"), repeats=True, by_place=True),
        "cursor_down": Action("Hex cursor down", ("k", "shift+down"), repeats=True, by_place=True),
        "cursor_left": Action("Hex cursor left", ("j", "shift+left"), repeats=True, by_place=True),
        "cursor_right": Action(
            "Hex cursor right", ("l", "shift+right"), repeats=True, by_place=True
        ),
        "confirm": Action("Confirm at the cursor", ("return", "enter")),
        "next_team": Action("Next team that can act", ("tab",)),
        "previous_team": Action("Previous team", ("shift+tab",)),
        "next_target": Action("Next target", ("e",), by_place=True),
        "previous_target": Action("Previous target", ("q",), by_place=True),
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
        **{f"card_{n}": Action(name, (str(n),)) for n, name in enumerate(_CARDS, 1)},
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
        "step_on": Action("Next step", (".",), repeats=True, by_place=True),
        "step_back": Action("Previous step", (",",), repeats=True, by_place=True),
    },
}
ACTIONS = {name: action for group in GROUPS.values() for name, action in group.items()}

_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_SPELLINGS = {"escape": "Esc", "return": "Enter", "enter": "Num Enter"}


def _modifiers() -> dict[str, tuple[int, str]]:
    """Each modifier's bits and label, by its prefix in a chord."""
    control, command = pygame.KMOD_CTRL, pygame.KMOD_GUI
    return {
        "ctrl+": (command, "Cmd+") if MAC else (control, "Ctrl+"),
        "meta+": (control, "Control+") if MAC else (command, "Win+"),
        "alt+": (pygame.KMOD_ALT, "Option+" if MAC else "Alt+"),
        "shift+": (pygame.KMOD_SHIFT, "Shift+"),
    }


def split(chord: str) -> tuple[int, str]:
    """A chord's modifier bits and the name of its key."""
    bits = 0
    for word, (bit, _) in _modifiers().items():
        if chord.startswith(word):
            bits, chord = bits | bit, chord.removeprefix(word)
    return bits, chord


class Keymap:
    """The default keys on this keyboard, with the player's changes. No chord does two things."""

    def __init__(
        self, changes: Mapping[str, tuple[str, ...]], layout: KeyboardLayout | None = None
    ) -> None:
        self._layout = layout or KeyboardLayout()
        self._defaults = self._default_chords(all_by_place=False)
        chords = [chord for bound in self._defaults.values() for chord in bound]
        if len(set(chords)) < len(chords):
            # As on Dvorak, where the keys under the hand have the letters of other actions.
            self._defaults = self._default_chords(all_by_place=True)
        chosen = {
            name: tuple(self._here(chord.lower()) for chord in chords)
            for name, chords in changes.items()
            if name in ACTIONS
        }
        self._actions: dict[str, str] = {}
        for name, bound in (chosen | self._defaults | chosen).items():
            for chord in bound:
                self._actions.setdefault(chord, name)
        self._aliases = {"shift+=": "="}
        if self._layout.azerty:
            self._aliases |= {f"shift+{digit}": str(digit) for digit in range(10)}

    def chord_of(self, event: pygame.Event) -> str:
        """The chord of a key event; empty for a modifier alone or a key with no name."""
        name = "" if event.key in _MODIFIER_KEYS else self._layout.name(event.key)
        held = getattr(event, "mod", 0)
        chord = name and "".join(w for w, (bit, _) in _modifiers().items() if held & bit) + name
        # SDL names a French keyboard's top row for its digits, which take Shift.
        return "-" if chord == "6" and self._minus_is_under_six else chord

    def action(self, chord: str) -> str | None:
        return self._actions.get(chord) or self._actions.get(self._aliases.get(chord, ""))

    def chords(self, action: str) -> tuple[str, ...]:
        return tuple(chord for chord, name in self._actions.items() if name == action)

    def label(self, action: str) -> str:
        """The action's first key, for a hint; empty if it has none."""
        return next(map(self.spell, self.chords(action)), "")

    def spell(self, chord: str) -> str:
        """A chord as the player reads it: 'Ctrl+Z'."""
        held, key = split(chord)
        modifiers = "".join(label for bit, label in _modifiers().values() if held & bit)
        if len(key) > 2 and key.startswith("["):
            key = f"num {key[1:-1]}"
        printed = self._layout.printed(key)
        capital = printed.title() if len(printed.title()) == len(printed) else printed  # not ß
        return modifiers + _SPELLINGS.get(key, capital)

    def rebound(self, action: str, slot: int, chord: str | None) -> dict[str, tuple[str, ...]]:
        """The changes to store once `chord` is the action's key number `slot`. None clears it."""
        bound = {name: [each for each in self.chords(name) if each != chord] for name in ACTIONS}
        own = list(self.chords(action))
        own[slot : slot + 1] = [chord] if chord else []
        bound[action] = list(dict.fromkeys(own))
        return {
            name: tuple(chords)
            for name, chords in bound.items()
            if tuple(chords) != self._defaults[name]
        }

    @property
    def _minus_is_under_six(self) -> bool:
        return self._layout.azerty and not self._layout.has("-")

    def _default_chords(self, all_by_place: bool) -> dict[str, tuple[str, ...]]:
        def here(chord: str, by_place: bool) -> str:
            if all_by_place and len(chord) == 1:
                return self._here(chord, by_place=True)
            return "+" if chord == "=" and self._layout.has("+") else self._here(chord, by_place)

        return {
            name: tuple(here(chord, action.by_place) for chord in action.chords)
            for name, action in ACTIONS.items()
        }

    def _here(self, chord: str, by_place: bool = False) -> str:
        """The chord on this keyboard: by its letter if some key has that, or else by its place."""
        key = split(chord)[1]
        if not by_place and (self._layout.has(key) or (chord == "-" and self._layout.azerty)):
            return chord
        return chord.removesuffix(key) + self._layout.at(key)
