"""Each layout is what its keys type, by their places on a US keyboard."""
# ruff: noqa: RUF001

import pygame
import pytest

from game.ui.shell.keyboard_layout import KeyboardLayout
from game.ui.shell.keys import Keymap

US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./-="
LAYOUTS = {
    "us": US,
    "russian": "йцукенгшщзхъфывапролджэячсмитьбю.-=",
    "greek": ";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./-=",
    "hebrew": "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.-=",
    "french": "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=",
    "german": "qwertzuiopü+asdfghjklöäyxcvbnm,.-ß´",
    "dvorak": "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]",
}


def keymap(layout, changes=None):
    return Keymap(changes or {}, KeyboardLayout(dict(zip(US, LAYOUTS[layout], strict=True))))


def does(keys, typed, mod=0):
    return keys.action(keys.chord_of(pygame.Event(pygame.KEYDOWN, key=ord(typed), mod=mod)))


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_panning_is_under_the_left_hand_and_labelled_as_the_keys_are(layout):
    keys = keymap(layout)
    for place, action in zip("wasd", ("pan_up", "pan_left", "pan_down", "pan_right"), strict=True):
        typed = LAYOUTS[layout][US.index(place)]
        assert does(keys, typed) == action
        assert keys.label(action) == typed.upper()


@pytest.mark.parametrize(
    ("layout", "typed", "action"),
    [
        ("russian", "ы", "save"),
        ("greek", "σ", "save"),
        ("hebrew", "ז", "undo"),
        ("french", "z", "undo"),
        ("german", "z", "undo"),
        ("dvorak", "s", "save"),
    ],
)
def test_a_shortcut_goes_by_its_letter_or_failing_that_by_its_place(layout, typed, action):
    assert does(keymap(layout), typed, pygame.KMOD_LCTRL) == action


def test_plus_and_minus_zoom():
    assert does(keymap("us"), "=", pygame.KMOD_LSHIFT) == "zoom_in"
    assert does(keymap("german"), "+") == "zoom_in"
    french = keymap("french")
    assert does(french, "6") == "zoom_out"
    assert does(french, "6", pygame.KMOD_LSHIFT) == "card_6"


def test_a_binding_holds_when_the_language_changes():
    russian = keymap("russian")
    chord = russian.chord_of(pygame.Event(pygame.KEYDOWN, key=ord("г"), mod=0))
    changes = russian.rebound("undo", 0, chord)
    assert does(keymap("russian", changes), "г") == does(keymap("us", changes), "u") == "undo"


def test_on_a_mac_command_is_the_shortcut_key_and_control_is_not_dropped(monkeypatch):
    monkeypatch.setattr("game.ui.shell.keys.MAC", True)
    keys = keymap("us")
    assert (does(keys, "s", pygame.KMOD_LGUI), keys.label("save")) == ("save", "Cmd+S")
    assert (does(keys, "f"), does(keys, "f", pygame.KMOD_LCTRL)) == ("dig_in", None)
