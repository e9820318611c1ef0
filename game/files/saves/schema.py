"""The fields of a save, in three parts by how often they change.

The engine's own types are stored as they are, so a change to one of them that stops the saves
kept in the tests from opening needs a new format, and a function in `migrations`.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from game.battle.decisions import Agenda
from game.battle.record.journal import Entry
from game.board.hex_map import HexMap
from game.files.rules.validate import NAME_LENGTH
from game.referee.standing_orders import StandingOrders
from game.rules.data import RulesData
from game.rules.events import AnyEvent
from game.world.force import EDITION
from game.world.store import World

Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8}\Z")]
PlayerName = Annotated[str, Meta(max_length=NAME_LENGTH)]


class Seeded(Struct, frozen=True, tag="seeded", forbid_unknown_fields=True):
    seed: int
    rolled: Annotated[int, Meta(ge=0)]


class Scripted(Struct, frozen=True, tag="scripted", forbid_unknown_fields=True):
    faces: tuple[Annotated[int, Meta(ge=1, le=6)], ...]


class Moment(Struct, frozen=True, forbid_unknown_fields=True):
    """The parts that change as the battle goes on."""

    title: str
    saved: Annotated[datetime, Meta(tz=True)]
    sides: tuple[str, str]
    standing: tuple[StandingOrders, StandingOrders]
    dice: Seeded | Scripted
    agenda: Agenda
    world: World
    names: tuple[PlayerName, PlayerName] = ("", "")
    dice_known: bool = False
    absent: Annotated[int, Meta(ge=0, le=1)] | None = None


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    """The parts that are fixed when the battle begins."""

    version: str
    """The version of the game that wrote the save."""
    key: Key
    seed: int
    briefings: tuple[str, str]
    map_file: str | None
    legend: str | None
    map: HexMap
    rules: RulesData
    first_world: World
    opening: tuple[AnyEvent, ...]
    first_agenda: Agenda | None = None
    scenario: Annotated[str, Meta(max_length=255)] = ""
    campaign: Key | None = None
    edition: Annotated[int, Meta(ge=1, le=EDITION)] = 2
    scenario_settings: tuple[str, ...] = ()


class Save(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    format: int
    setting: Setting
    now: Moment
    entries: list[Entry]
