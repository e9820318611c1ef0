"""What the player's keyboard has at each place. A place is named for its key on a US keyboard."""

from collections.abc import Mapping
from string import ascii_lowercase

import pygame

PLACES = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""The name of each place on the keyboard, by scancode."""

_CHARACTERS = range(ord("!"), 0x2000)


class KeyboardLayout:
    """A key is named for what it types if that is ASCII, and otherwise for its place.

    So the key that types ы is `s`, and a binding holds when the player changes language.
    """

    def __init__(self, typed: Mapping[str, str] | None = None) -> None:
        """`typed` has each place's character without Shift, where it isn't the US one."""
        typed = typed or {}
        self._typed = {place: typed.get(place, place) for place in PLACES.values()}
        self.azerty = typed.get("q") == "a"
        taken = set(typed.values())
        self._names = {
            place: char if char.isascii() or place in taken else place
            for place, char in self._typed.items()
        }
        self._by_character = {char: self._names[place] for place, char in typed.items()}

    @classmethod
    def current(cls) -> "KeyboardLayout":
        # pygame has no call for this, but indexing its table of held keys looks a key's place up.
        scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        found = ((PLACES.get(scancodes[code]), chr(code)) for code in _CHARACTERS)
        return cls({place: char for place, char in found if place})

    def name(self, key: int) -> str:
        """The name of the key to which pygame gives this code."""
        char = chr(key) if key in _CHARACTERS else ""
        return self._by_character.get(char) or pygame.key.name(key) or char

    def has(self, name: str) -> bool:
        return name in self._names.values()

    def at(self, place: str) -> str:
        """The name of the key at a place. Keys such as `up` are the same everywhere."""
        return self._names.get(place, place)

    def printed(self, name: str) -> str:
        """The character that is printed on the key with this name."""
        return next((self._typed[at] for at, named in self._names.items() if named == name), name)
