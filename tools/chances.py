"""Fit the chance of winning to the saves in FOLDERS, and write it to assets/chances.toml.

With --check, fit nothing, and print how often positions that were given each chance were won.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
import tomlkit

from game.ai.review.chance import Features, chance_of_winning, kind_of, terms
from game.battle.record.replay import Replay
from game.files.folders import shipped
from game.files.saves.read import read_save
from game.rules.tabletop import Tabletop
from tools.logistic import fit

EVERY = 23
"""The orders between the positions that are taken from a battle."""
PULL = 1.0
BANDS = (0.5, 0.7, 0.9, 1.0)


def positions(folders: Sequence[Path]) -> Iterator[tuple[Tabletop, float]]:
    """Each with what the first side took in the end."""
    for path in sorted(path for folder in folders for path in folder.rglob("*.json")):
        journal = read_save(path, picture=False).journal
        tabletop, replay = journal.battle.tabletop, Replay(journal)
        for given in range(replay.turns[0].place, replay.end, EVERY):
            world = replay.world_after(given)
            yield Tabletop(tabletop.battlefield, world, tabletop.dice), chance_of_winning(tabletop)


def _fit(folders: Sequence[Path]) -> None:
    rows = defaultdict[str, list[list[float]]](list)
    for tabletop, share in positions(folders):
        rows[kind_of(tabletop)].append([share, *terms(tabletop)])
    path = shipped("assets", "chances.toml")
    tables = tomlkit.parse(path.read_text("utf-8"))
    for kind, found in rows.items():
        table = np.array(found)
        weights = fit(table[:, 1:], table[:, 0], [PULL] * (table.shape[1] - 1)).reshape(3, -1)
        tables[kind] = dict(zip(Features._fields, weights.round(2).T.tolist(), strict=True))
        click.echo(f"Fitted {kind} to {len(found)} positions.")
    path.write_text(tomlkit.dumps(tables), "utf-8")


def _check(folders: Sequence[Path]) -> None:
    bands = defaultdict[tuple[float, str], list[float]](list)
    for tabletop, share in positions(folders):
        chance = chance_of_winning(tabletop)
        chance, share = (chance, share) if chance >= 0.5 else (1 - chance, 1 - share)
        bands[max(low for low in BANDS[:-1] if low <= chance), kind_of(tabletop)].append(share)
    for (low, kind), shares in sorted(bands.items()):
        band = f"{low:.0%} to {BANDS[BANDS.index(low) + 1]:.0%}"
        click.echo(f"{kind}, given {band}: {np.mean(shares):.1%} of {len(shares)} are won.")


@click.command(help=__doc__)
@click.argument("folders", type=click.Path(path_type=Path, exists=True), nargs=-1, required=True)
@click.option("--check", is_flag=True)
def main(folders: tuple[Path, ...], check: bool) -> None:
    (_check if check else _fit)(folders)


if __name__ == "__main__":
    main()
