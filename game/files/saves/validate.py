"""Checking that a save's parts agree. Its checksum shows only that nothing changed on the way."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from msgspec import Struct

from game.battle.decisions import Decision
from game.board.hex_map import HexMap
from game.board.hexes import Hex
from game.files.maps.tiled import limits
from game.files.problems import FileError
from game.files.rules.validate import check_rules
from game.files.saves.schema import Save
from game.rules import effects
from game.rules.data import RulesData
from game.rules.events import AnyEvent
from game.world.components import SIDES, Side
from game.world.store import World

MOST_TEAMS = 500

_TEAM_FIELDS = (
    "team", "teams", "target", "spotter", "vehicle", "passenger", "dodger", "command_team",
    "commander", "position", "aboard", "baby_die", "state", "leader", "activity", "fate", "located",
    "known", "last_seen", "enemy", "stopped_by", "suppressed",
)  # fmt: skip
_SIDE_FIELDS = ("side", "attacker", "higher", "broken", "placed_last", "first", "held_by", "owner")


class InvalidSaveError(Exception):
    """`str()` of it says what is wrong, and where."""


@contextmanager
def trying(otherwise: str) -> Iterator[None]:
    """The engine trusts its data, so whatever it raises over a save's is the save's fault."""
    try:
        yield
    except InvalidSaveError:
        raise
    except Exception as error:
        raise InvalidSaveError(f"{otherwise}: {error!r}") from error


def check(save: Save) -> None:
    setting, now = save.setting, save.now
    try:
        check_rules(setting.rules, "rules")
    except FileError as error:
        raise InvalidSaveError(f"rules, {error.problem.place}: {error.problem.cause}") from None
    check_map(setting.map, setting.rules.terrain)
    names = Names(setting.map, setting.first_world, setting.rules)
    for place, world in (("first_world", setting.first_world), ("world", now.world)):
        check_world(world, setting.first_world, place)
        names.check(world, place)
    others = setting.map.areas, setting.map.named, now.standing, now.agenda, setting.first_agenda
    names.check(others, "agenda or standing orders")
    if bool(now.agenda) == bool(now.world.result):
        raise InvalidSaveError("agenda: it must be empty when the battle is over, and only then")
    if now.agenda and not isinstance(now.agenda[0], Decision):
        raise InvalidSaveError("agenda: nobody is to decide")

    world = setting.first_world.copy()
    names.check(setting.opening, "opening")
    _play(world, setting.opening, "opening")
    for number, entry in enumerate(save.entries, 1):
        names.check(entry, f"order {number}")
        _play(world, entry.events, f"order {number}")


def _play(world: World, events: tuple[AnyEvent, ...], place: str) -> None:
    with trying(f"{place}: its events can't have happened"):
        for event in events:
            effects.apply(world, event)


def check_map(hex_map: HexMap, terrains: Container[str]) -> None:
    widths = {len(row) for row in hex_map.rows}
    if len(widths) != 1 or not any(map(any, hex_map.rows)):
        raise InvalidSaveError("map: it needs some hexes, in rows of one length")
    if max(hex_map.width, hex_map.height) > limits.SIDE:
        raise InvalidSaveError(f"map: it is over the limit of {limits.SIDE} hexes a side")
    for cell in {cell for row in hex_map.rows for cell in row if cell}:
        if cell.terrain not in terrains or abs(cell.level) > limits.LEVEL:
            raise InvalidSaveError(f"map: there is no {cell.terrain[:40]!r} at level {cell.level}")


def check_world(world: World, first: World, place: str, viewer: Side | None = None) -> None:
    if len(world.companies) != len(SIDES) or len(world.teams) > MOST_TEAMS:
        raise InvalidSaveError(f"{place}: it needs two companies, and at most {MOST_TEAMS} teams")
    if world.teams != first.teams or world.platoons.keys() != first.platoons.keys():
        raise InvalidSaveError(f"{place}: its teams aren't those that began the battle")
    if world.plan != first.plan or not set(world.holders.values()) <= set(SIDES):
        raise InvalidSaveError(f"{place}: its mission isn't the one that began the battle")
    if (world.fog and (world.fog.viewer,)) != (first.fog and (viewer,)):
        raise InvalidSaveError(f"{place}: its fog isn't that which the battle began with")
    if any(vehicle not in world.position for vehicle in world.aboard.values()):
        raise InvalidSaveError(f"{place}: a passenger's vehicle isn't on the table")
    if any(not 1 <= die.points <= 12 for die in world.baby_die.values()):
        raise InvalidSaveError(f"{place}: a baby die shows from 1 to 12 points")
    for side, company in enumerate(world.companies):
        if company.set_up not in range(len(world.plan.sides[side].set_ups) if world.plan else 1):
            raise InvalidSaveError(f"{place}: a company has a set-up that its mission hasn't")
        counts = company.turn, company.action_points, company.recce_points
        if not all(0 <= count < 1000 for count in counts):
            raise InvalidSaveError(f"{place}: a company's turn or points are out of range")


class Names:
    """Checks that every team, platoon, weapon, side, hex and die named in some data exists."""

    def __init__(self, hex_map: HexMap, world: World, rules: RulesData) -> None:
        self._hexes = hex_map.cells()
        self._words: dict[str, Container[object]] = {
            **dict.fromkeys(_TEAM_FIELDS, world.teams),
            **dict.fromkeys(("platoon", "platoons", "reserve", "ambush"), world.platoons),
            **dict.fromkeys(("weapon", "weapons"), rules.weapons),
        }
        self._numbers: dict[str, Container[object]] = {
            **dict.fromkeys(_SIDE_FIELDS, SIDES),
            "objective": range(len(world.plan.objectives) if world.plan else 0),
            "dice": range(1, 7),
            "turn": range(1000),
            "total": range(-1000, 1000),
            "points": range(1000),
        }

    def check(self, value: object, place: str, field: str = "") -> None:
        kind = type(value)
        if kind is str or kind is int:
            known = (self._words if kind is str else self._numbers).get(field)
            if known is not None and value not in known:
                raise InvalidSaveError(f"{place}: {str(value)[:40]!r} can't stand for `{field}`")
        elif kind is Hex:
            if value not in self._hexes:
                raise InvalidSaveError(f"{place}: hex {value} is off the map")
        elif isinstance(value, Struct):
            for name in value.__struct_fields__:
                self.check(getattr(value, name), place, name)
        elif isinstance(value, dict):
            self.check((*value, *value.values()), place, field)
        elif isinstance(value, tuple | list):
            for item in value:
                self.check(item, place, field)
