"""An element of a Tiled file, which knows where it stands and so can say what is wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.board.picture import Colour
from game.files.problems import FileError, as_key, suggest

SAVE_AGAIN = "Open it in Tiled and save it again, or go back to an earlier copy."

_FAR = 1 << 24


def quoted(text: object) -> str:
    """Text from a file, cut to a length that suits a message."""
    text = str(text)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}…"'


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int = 0
    """The element's line, or 0 in a JSON file, whose lines aren't tracked."""
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    cells: list[Any] | None = None
    """Tile ids, where the file lists them one by one."""

    @property
    def place(self) -> str:
        name = self.get("name")
        label = f"{self.tag} {quoted(name) if name else self.get('id')[:12]}".strip()
        return f"line {self.line}, {label}" if self.line else label

    def fault(self, cause: str, mend: str = SAVE_AGAIN) -> FileError:
        return FileError(self.file, self.place, cause, mend)

    def all(self, tag: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Node | None":
        return next(self.all(tag), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def number(
        self, name: str, default: float | None = None, low: float = -_FAR, high: float = _FAR
    ) -> float:
        text = self.get(name).strip()
        if not text:
            if default is None:
                raise self.fault(f'"{name}" is missing')
            return default
        try:
            value = float(text)
        except ValueError:
            raise self.fault(f'"{name}" is {quoted(text)}, which is not a number') from None
        if not low <= value <= high:
            cause = f'"{name}" is {quoted(text)}, outside the limits'
            raise self.fault(cause, f"Make it from {low} to {high}.")
        return value

    def whole(self, name: str, default: int | None = None, low: int = 0, high: int = _FAR) -> int:
        value = self.number(name, default, low, high)
        if value % 1:
            raise self.fault(f'"{name}" is {value:g}, which is not a whole number')
        return int(value)

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.get(name).strip().lower()
        return text not in ("0", "false") if text else default

    def choice(self, name: str, *choices: str) -> str:
        """One of the choices; the first if the file is silent."""
        value = as_key(self.get(name)) or choices[0]
        if value not in choices:
            raise self.fault(f'"{name}" can\'t be {quoted(value)}', suggest(value, choices))
        return value

    def colour(self, name: str) -> tuple[Colour, float] | None:
        """A colour and its opacity, from `#RRGGBB` or `#AARRGGBB`."""
        if not (text := self.get(name).strip().lstrip("#")):
            return None
        try:
            alpha, red, green, blue = bytes.fromhex(text if len(text) == 8 else "ff" + text)
        except ValueError:
            raise self.fault(f'"{name}" is {quoted(text)}, which is not a colour') from None
        return (red, green, blue), alpha / 255

    @property
    def kind(self) -> str:
        """The element's class, which most versions of Tiled save as `type`."""
        return (self.get("class") or self.get("type")).strip()

    def properties(self) -> dict[str, str]:
        """Custom properties by their names as keys, with the members of class-typed ones."""
        own: dict[str, str] = {}
        members: dict[str, str] = {}
        for group in self.all("properties"):
            for item in group.all("property"):
                if item.children:
                    members |= item.properties()
                else:
                    own[as_key(item.get("name")[:80])] = item.get("value", item.text).strip()
        return members | own
