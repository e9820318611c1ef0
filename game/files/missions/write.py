"""Writing a draft as a scenario's file, and keeping what its author typed there by hand."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tomlkit.exceptions import TOMLKitError

from game.files.disk import write_whole
from game.files.folders import shipped
from game.files.missions.draft import Draft
from game.files.missions.opening import draft_of
from game.files.missions.tables import LEAST_LEADER, Table, tables_of
from game.files.problems import FileError
from game.files.scenario import load_scenario
from game.files.toml.patching import patched, with_comments_of
from game.files.toml.writing import toml_document
from game.world.components import SIDES, State
from game.world.objectives import COMMANDER

MapFiles = tuple[Path, Path | None]
"""A Tiled map, and any legend."""


class OpenedFile(NamedTuple):
    """The file that a draft came from, as it was then."""

    path: Path
    text: str
    stamp: object
    draft: Draft
    map_files: MapFiles | None


def write_scenario(
    path: Path, draft: Draft, map_files: MapFiles | None = None, opened: OpenedFile | None = None
) -> None:
    """Without `map_files`, the map goes in as a sketch. In a file that was `opened`, only the keys
    that were edited change, so its comments and the files that it names are kept.

    Raises FileError, writing nothing, if the file couldn't be read back.
    """
    alone = toml_document(tables := tables_of(draft))
    with as_a_file(alone, path) as trial:
        meant = _meaning(trial)
    tables = _on_map(tables, map_files, path.parent)
    texts = [toml_document(tables)] if map_files else []
    if opened:
        before = _on_map(tables_of(opened.draft), opened.map_files, path.parent)
        with suppress(TOMLKitError):
            texts.insert(0, patched(opened.text, before, tables))
    # A file's name may mean another file in this folder, and an old key clash with a new one.
    text = next((text for text in texts if _meaning_beside(path, text) == meant), alone)
    text = with_comments_of(opened.text, text) if opened else text
    write_whole(path, text.encode(errors="replace"))


def standing_alone(draft: Draft) -> str:
    """A scenario's text that names no other file, and so no folder of this machine."""
    tables = tables_of(draft)
    for kind in tables.get("rules", {}).get("teams", {}).values():
        kind.pop("picture", None)
    return toml_document(tables)


@contextmanager
def as_a_file(text: str, name: Path | str) -> Iterator[Path]:
    """A scenario's text in a file that is soon gone. A fault in it is told as one in `name`."""
    with TemporaryDirectory() as folder:
        write_whole(trial := Path(folder, "trial.toml"), text.encode(errors="replace"))
        try:
            yield trial
        except FileError as error:
            file, _, cause, mend = error.problem
            if file != trial:
                raise
            raise FileError(name, "", f"it can't be played, as {cause}", mend) from None


def _meaning(path: Path) -> Table:
    return tables_of(draft_of(load_scenario(path), path))


def _meaning_beside(path: Path, text: str) -> Table | None:
    """What a text would mean as this file, which isn't touched."""
    write_whole(trial := path.with_name(f".{path.stem}.trial"), text.encode(errors="replace"))
    try:
        return _meaning(trial)
    except FileError:
        return None
    finally:
        trial.unlink()


def _on_map(tables: Table, map_files: MapFiles | None, folder: Path) -> Table:
    def named(path: Path) -> str:
        if path.parent == shipped("maps"):
            return path.stem
        path, here = path.absolute(), folder.absolute()
        return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()

    if not map_files:
        return tables
    file, legend = map_files
    return tables | {"map": named(file)} | ({"legend": named(legend)} if legend else {})


def left_out(draft: Draft) -> list[str]:
    """A sentence for each thing in a draft's position that a scenario's file can't hold."""
    position, teams = draft.position, draft.position.teams.values()
    units = [draft.units(side) for side in SIDES]
    qualities = [[it.quality for it in unit.values()] for side in units for unit in side.values()]
    set_ups = [draft.set_up_shown(side) for side in SIDES]
    markers = (*(it.barrages_at + it.smoke_at for it in position.sides), position.burning)
    facts = {
        "Every team starts steady.": any(laid.state is not State.STEADY for laid in teams),
        "Teams that are lost or have left are left out.": any(laid.fate for laid in teams),
        "Fires, foxholes, smoke and marked barrages are left out.": any(markers) or position.dug_in,
        "Each platoon has one quality, but for its leader.": any(
            len({*unit[1:]}) > 1 for unit in qualities
        ),
        "No leader is green.": any(unit[0] < LEAST_LEADER for unit in qualities),
        "A side with no company commander is given one.": not all(COMMANDER in it for it in units),
        "A side that has wire or mines on the map places no more of them.": any(
            hexes and it.to_place.get(key) for it in set_ups for key, hexes in it.laid.items()
        ),
        "A platoon in ambush arrives like any other.": position.ambush,
        "Exits that have been made, and recce scores, are left out.": (
            any(position.exits.values()) or any(side.recce_points for side in position.sides)
        ),
        "With no objectives, the mission says where teams and works go.": not position.objectives,
    }
    return [sentence for sentence, holds in facts.items() if holds]
