"""The player's settings, which last from one run to the next."""

import os
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.files.disk import read_text, set_aside, write_whole
from game.files.folders import home
from game.files.problems import FileError, Problem, as_key
from game.files.toml.typed import KeyPath, tidy

FORMAT = 2
SCALES = (100, 300)
DEFAULT_PORT = 47474

PaletteName = Literal["standard", "red_green", "blue_yellow"]
Speed = Literal["slow", "normal", "fast", "instant"]

_PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}


class Settings(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)] = FORMAT
    scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[1])] | None = None
    """The interface's scale in per cent, or None for the display's own."""
    full_screen: bool = False
    palette: PaletteName = "standard"
    speed: Speed = "normal"
    reduced_motion: bool = False
    full_dice: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    edge_panning: bool = True
    follow_enemy: bool = True
    ask_before_ending: bool = True
    hex_grid: bool = True
    fog: bool = False
    name: Annotated[str, Meta(max_length=100)] = ""
    """`fog` and `name` are the player's last choices on the new-battle screen."""
    lessons_won: Annotated[int, Meta(ge=0)] = 0
    """How far the player has got in the course of first battles."""
    listen_on: Annotated[str, Meta(max_length=100)] = "0.0.0.0"
    port: Annotated[int, Meta(ge=1, le=65535)] = DEFAULT_PORT
    address: Annotated[str, Meta(max_length=300)] = ""
    """These three are for hosting. Invitations give `address`, if one has been chosen."""
    keys: dict[str, tuple[str, ...]] = {}
    """The keys for each action, but only for those that the player has changed."""

    @property
    def pace(self) -> float:
        """What to multiply an animation's length by; 0 skips it."""
        return _PACE[self.speed]


class _Version(Struct):
    format: int = 1


class SettingsFile:
    """The settings on disk. `problem` is what the player must be told about reading them."""

    def __init__(self) -> None:
        self.path = home("settings.json")
        self.problem: Problem | None = None
        try:
            stored = self._stored()
        except FileError as error:
            stored, self.problem = {}, error.problem
        self.settings = self._sound_part(stored)

    def change(self, **changes: object) -> None:
        """Change settings, for this run even if the file can't be written. Raises FileError.

        The rest of the file stays, since its owner or another copy of the game may have changed it.
        """
        self.settings = msgspec.structs.replace(self.settings, **changes)
        kept = {key: value for key, value in self._stored().items() if as_key(key) not in changes}
        stored = {"format": FORMAT} | kept | changes
        write_whole(self.path, msgspec.json.format(msgspec.json.encode(stored)) + b"\n")

    def _stored(self) -> dict[str, Any]:
        """The file's keys, in today's format. A damaged file is set aside. Raises FileError."""
        if not os.path.exists(self.path):  # noqa: PTH110
            return {}
        try:
            text = read_text(self.path)
            version = msgspec.json.decode(text, type=_Version, strict=False).format
            stored = msgspec.json.decode(text, type=dict[str, Any]) | {"format": FORMAT}
        except (FileError, msgspec.DecodeError, RecursionError) as error:
            why = error.problem.cause if isinstance(error, FileError) else error
            mend = f"The file was set aside as {set_aside(self.path).name}."
            raise FileError(self.path, "", f"the settings are damaged ({why})", mend) from None
        if version > FORMAT:
            cause = "these settings are from a newer Heads Down, so they are left as they are"
            mend = "The defaults are in use, and changes last until you quit. Update the game."
            raise FileError(self.path, "", cause, mend)
        if version == 1 and stored.get("scale") == 100:
            del stored["scale"]  # format 1 wrote this for a player who had chosen none
        return stored

    def _sound_part(self, stored: dict[str, Any]) -> Settings:
        """The settings that are valid. A bad value, or one action's bad keys, spoils no others."""
        keys = stored.pop("keys") if isinstance(stored.get("keys"), dict) else {}
        parts = [{key: value} for key, value in stored.items()]
        parts += [{"keys": {action: chords}} for action, chords in keys.items()]
        sound: dict[str, Any] = {"keys": {}}
        faults = []
        for part in parts:
            try:
                part = tidy(part, Settings, KeyPath(str(self.path)))
            except FileError as error:
                faults.append(error.problem)
            else:
                sound |= part | {"keys": sound["keys"] | part.get("keys", {})}
        if faults:
            places = ", ".join(fault.place for fault in faults[:10])
            mend = f"{faults[0].mend} Until then it is as it came, and your other settings hold."
            self.problem = faults[0]._replace(place=places, mend=mend)
        return msgspec.convert(sound, Settings)
