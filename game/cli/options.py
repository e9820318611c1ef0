"""The options that several commands share, and the warnings about the files that they name."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from game.files.problems import Problem, as_key
from game.rules.missions.stock import STOCK, MissionName

PATH = click.Path(path_type=Path, readable=False)
"""A path that click doesn't check, since the file's own reader says better what is wrong."""


class _Missions(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(as_key(value), param, ctx)


map_option = click.option(
    "--map", "map_file", type=PATH, metavar="FILE", help="Play on this Tiled map."
)
forces_option = click.option(
    "--forces", nargs=2, type=PATH, metavar="A B",
    help="Other companies, by name or path, in the order of --sides.",
)  # fmt: skip
mission_option = click.option(
    "--mission", type=_Missions([name.value for name in STOCK]), metavar="NAME",
    callback=lambda _, __, name: name and MissionName(name),
    help=f"A stock mission, on the scenario's map with its companies: {', '.join(STOCK)}.",
)  # fmt: skip
fog_option = click.option(
    "--fog/--no-fog",
    default=None,
    help="Fog of war, or none. Without either, as the scenario has it.",
)
legend_option = click.option(
    "--legend", type=PATH, metavar="FILE", help="Names the terrain of the map's tiles."
)
rules_option = click.option(
    "--rules", "house_rules", type=PATH, metavar="FILE",
    help="House rules to lay over the standard ones.",
)  # fmt: skip


def warn(warnings: Iterable[Problem | str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


json_option = click.option("--json", "as_json", is_flag=True, help="One line of JSON.")
