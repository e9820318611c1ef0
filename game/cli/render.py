"""`headsdown render`: a picture of a file, with no window."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.board.picture import Picture
from game.cli.options import PATH, legend_option, rules_option, warn
from game.cli.replacing import check_replaceable, force_option
from game.files.disk import write_whole
from game.files.problems import FileError, printable

if TYPE_CHECKING:
    from pygame import Surface

_FORMATS = {".png": b"\x89PNG", ".jpg": b"\xff\xd8", ".jpeg": b"\xff\xd8", ".bmp": b"BM"}
"""The bytes that a picture in each format begins with."""

_Size = tuple[int, int] | None
_Drawn = tuple[Picture | None, "Surface"]
"""The map's own look, and the drawing."""


def _map(path: Path, legend: Path | None, house_rules: Path | None, size: _Size) -> _Drawn:
    from game.files.maps.painter.paint import paint
    from game.files.maps.tiled.read import read_map, read_tiles
    from game.files.maps.tiled.tiles_in_use import NoTerrainError
    from game.files.rules.read import load_rules
    from game.ui.map.scenery import snapshot

    terrains = load_rules(house_rules).terrain
    try:
        loaded = read_map(path, terrains, legend)
    except NoTerrainError:
        # A stranger's map can be looked at before it has a legend.
        picture, _, warnings = read_tiles(path)
        if legend or not picture:
            raise
        warn([*warnings, "no hex has a terrain. `headsdown check` lists a legend."])
        return picture, snapshot(picture, size)
    warn(loaded.warnings)
    return loaded.picture, snapshot(loaded.picture or paint(loaded.hex_map, terrains), size)


def _scenario(path: Path, legend: Path | None, house_rules: Path | None, size: _Size) -> _Drawn:
    from game.files.scenario import load_scenario
    from game.ui.map.portrait import scenario_portrait

    scenario = load_scenario(path, legend=legend, house_rules=house_rules)
    warn(scenario.warnings)
    return scenario.picture, scenario_portrait(scenario, size)


def _save(path: Path, legend: Path | None, house_rules: Path | None, size: _Size) -> _Drawn:
    from game.files.saves.read import read_save
    from game.ui.map.portrait import portrait

    if legend:
        raise click.UsageError("A save has its own terrain: drop --legend.")
    if house_rules:
        raise click.UsageError("A save has its own rules: drop --rules.")
    match = read_save(path)
    return match.picture, portrait(match, size)


def _artwork(picture: Picture | None) -> set[Path]:
    layers = picture.layers if picture else ()
    files = {tile.image for layer in layers for tile in layer.tiles.values()}
    files |= {stamp.tile.image for layer in layers for stamp in layer.stamps}
    return {file.resolve() for file in files}


PICTURES: dict[str, Callable[[Path, Path | None, Path | None, _Size], _Drawn]] = {
    "map": _map,
    "scenario": _scenario,
    "save": _save,
}


@click.command(epilog="Example: headsdown render valley.tmx -o valley.png --fit 1600")
@click.argument("file", type=PATH)
@click.option("-o", "--output", required=True, type=PATH, help="The picture file to write.")
@legend_option
@rules_option
@click.option(
    "--fit",
    type=click.IntRange(16, 8192),
    metavar="PIXELS",
    help="The picture's longer side. By default it is as large as in Tiled.",
)
@force_option
def render(
    file: Path,
    output: Path,
    legend: Path | None,
    house_rules: Path | None,
    fit: int | None,
    force: bool,
) -> None:
    """Draw a map, scenario or save to a picture file."""
    if output.suffix.lower() not in _FORMATS:
        raise click.BadParameter(f"it must end in {', '.join(_FORMATS)}", param_hint="--output")
    import pygame

    from game.files.catalogue import identify

    kind, file = identify(file)
    if kind not in PICTURES:
        raise FileError(file, "", f"a {kind.noun} has no picture", "Name a map, scenario or save.")
    picture, surface = PICTURES[kind](file, legend, house_rules, (fit, fit) if fit else None)
    if not force:
        # The map's own artwork is in a picture format too, but mustn't be replaced.
        sign, art = _FORMATS[output.suffix.lower()], output.resolve() in _artwork(picture)
        check_replaceable(output, lambda old: old.startswith(sign) and not art)
    data = io.BytesIO()
    pygame.image.save(surface, data, output.suffix.lower())
    write_whole(output, data.getvalue())
    click.echo(printable(f"Wrote {output}, {surface.width}×{surface.height} pixels."))
