"""`headsdown generate`: a new map, or a rough one repainted."""

import re
from pathlib import Path

import click
from click.core import ParameterSource

from game.board.generator.generate import COUNTRIES, SIDES
from game.board.generator.generate import generate as generate_map
from game.cli.options import PATH, warn
from game.cli.replacing import check_replaceable, force_option
from game.files.problems import printable

_LIMITS = f"from {SIDES[0]} to {SIDES[-1]}"
_FOR_A_NEW_MAP = ("seed", "size", "country")


def _size(ctx: click.Context, option: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*", text.lower())
    if not found:
        raise click.BadParameter("give columns and rows, such as 36x24.")
    width, height = int(found[1]), int(found[2])
    if width not in SIDES or height not in SIDES:
        raise click.BadParameter(f"each side must be {_LIMITS} hexes.")
    return width, height


def _tmx(ctx: click.Context, option: click.Parameter, path: Path) -> Path:
    if path.suffix.lower() != ".tmx":
        raise click.BadParameter("the map's name must end in .tmx.")
    return path


@click.command(epilog="Example: headsdown generate --seed 7 --size 36x24 -o valley.tmx")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same map.")
@click.option(
    "--size",
    default="36x24",
    show_default=True,
    metavar="WxH",
    callback=_size,
    help=f"Columns and rows, each {_LIMITS}.",
)
@click.option(
    "--country",
    type=click.Choice(list(COUNTRIES), case_sensitive=False),
    help="The kind of country. Without it, the seed picks one.",
)
@click.option(
    "--repaint",
    type=PATH,
    metavar="MAP",
    help="Instead of a new map: this map's terrain in our tiles, all joined up.",
)
@click.option(
    "--legend", type=PATH, metavar="FILE", help="Names the terrain of the map to repaint."
)
@click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="OUT.tmx",
    required=True,
    callback=_tmx,
    help="The map to write. A folder of tiles goes beside it.",
)
@force_option
@click.pass_context
def generate(
    ctx: click.Context,
    seed: int | None,
    size: tuple[int, int],
    country: str | None,
    repaint: Path | None,
    legend: Path | None,
    output: Path,
    force: bool,
) -> None:
    """Make a new map that opens in Tiled."""
    from game.files.maps.painter.write import map_file, write_map

    if repaint:
        from game.files.maps.tiled.read import read_map
        from game.files.rules.read import standard_rules

        for name in _FOR_A_NEW_MAP:
            if ctx.get_parameter_source(name) is not ParameterSource.DEFAULT:
                raise click.UsageError(f"--{name} is for a new map, so can't go with --repaint.")
        if output.resolve() == repaint.resolve():
            raise click.UsageError("Repainting keeps only the terrain: write to another file.")
        loaded = read_map(repaint, standard_rules().terrain, legend)
        warn(loaded.warnings)
        hex_map = loaded.hex_map
    elif legend:
        raise click.UsageError("--legend goes with --repaint.")
    elif seed is None:
        raise click.UsageError("Missing option '--seed'.")
    else:
        hex_map = generate_map(seed, *size, country)
    if not force:
        check_replaceable(output, lambda old: old == map_file(hex_map, output))
    write_map(hex_map, output)
    summary = f"Wrote {output}: {hex_map.name}, {hex_map.width}x{hex_map.height} hexes."
    click.echo(printable(summary))
