"""Changing the map or the rules under a position, and noticing that a map's file has changed."""

from pathlib import Path

from msgspec.structs import replace

from game.board.hex_map import HexMap, Season
from game.files.disk import read_text, stamp
from game.files.maps.painter.paint import paint
from game.files.maps.tiled.read import read_map
from game.files.missions.opening import draft_of
from game.files.missions.write import OpenedFile
from game.files.problems import FileError
from game.files.rules.read import load_rules
from game.files.scenario import load_scenario
from game.rules.battlefield import Battlefield
from game.rules.data import RulesData
from game.ui.sandbox.edit_history import Source, Work

WATCH_EVERY = 1.0
"""Seconds between looks at a map's files. An idle window wakes this often in any case."""

_PICTURES = {".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"}

_Stamps = dict[Path, tuple[int, int] | None]


def bare(rules: RulesData, origin: Path | HexMap, legend: Path | None = None) -> Work:
    """A map with nothing on it. Raises FileError."""
    if isinstance(origin, HexMap):
        return Work(Battlefield(rules, origin), paint(origin, rules.terrain))
    hex_map, picture, _, files = read_map(origin, rules.terrain, legend)
    parts = (path for path in (origin, legend, *files) if path)
    watched = tuple(dict.fromkeys(path for path in parts if path.suffix.lower() not in _PICTURES))
    picture = picture or paint(hex_map, rules.terrain)
    return Work(Battlefield(rules, hex_map), picture, Source(origin, legend, watched))


def with_map(work: Work, origin: Path | HexMap, legend: Path | None = None) -> Work:
    """Raises FileError."""
    new = bare(work.battlefield.rules, origin, legend)
    new = in_season(new, work.battlefield.board.map.season)
    return work.on(new.battlefield, new.picture)._replace(source=new.source, painted=False)


def in_season(work: Work, season: Season) -> Work:
    if (hex_map := work.battlefield.board.map).season is season:
        return work
    battlefield = Battlefield(work.battlefield.rules, replace(hex_map, season=season))
    return work.on(battlefield, work.picture._replace(season=season))


def scenario_at(path: Path) -> Work:
    """A scenario's file as work to edit. Raises FileError."""
    scenario = load_scenario(path := path.absolute())
    battlefield, position, notes = draft = draft_of(scenario, path)
    file, terrains = scenario.map_file, scenario.rules.terrain
    source = bare(scenario.rules, file, scenario.legend).source if file else None
    picture = scenario.picture or paint(battlefield.board.map, terrains)
    work = Work(battlefield, picture, source, position=position, notes=notes)
    return work._replace(
        opened=OpenedFile(path, read_text(path), stamp(path), draft, work.map_files)
    )


def with_rules(work: Work, path: Path | None) -> Work:
    """Raises FileError."""
    rules, hex_map = load_rules(path), work.battlefield.board.map
    if strange := {cell.terrain for cell in hex_map.cells().values()} - {*rules.terrain}:
        cause = f'these rules have no terrain "{min(strange)}", which is on the map'
        raise FileError(path or "The standard rules", "", cause, "Paint over it first.")
    return work.on(Battlefield(rules, hex_map), work.picture)._replace(house_rules=path)


class Watch:
    """Looks at the sizes and dates of a few files, now and then."""

    def __init__(self) -> None:
        self._stamps: _Stamps = {}
        self._wait = 0.0

    def note(self, source: Source | None) -> None:
        """Remember the source's files as they are now, having just been read."""
        self._stamps |= _stamps(source)

    def changed(self, source: Source | None, dt: float) -> bool:
        self._wait -= dt
        if self._wait > 0:
            return False
        self._wait, before, now = WATCH_EVERY * 0.9, self._stamps, _stamps(source)
        self._stamps = before | now
        return any(before.get(path, stamp) != stamp for path, stamp in now.items())


def _stamps(source: Source | None) -> _Stamps:
    return {path: stamp(path) for path in (source.parts if source else ())}
