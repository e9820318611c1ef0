"""Games between lists, and the file that keeps them for the fit."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.ai.simulation.series import Series, cores, in_parallel
from game.rules.missions.stock import MissionName
from game.world.force import Force

SETTINGS = (("mirror", None), ("probing-attack", None), ("mirror", MissionName.MEETING))
"""Each is a scenario and its mission. Games go through these in turn, by their seeds."""


class Game(msgspec.Struct, frozen=True):
    forces: tuple[Force, Force]
    seed: int
    player: str
    share: float = 0
    """What the first list took: 1, a half or 0."""


def play(games: Sequence[Game], record: Path | None) -> Iterator[Game]:
    """Each with its result, which is also added to the record."""

    def series(game: Game) -> tuple[Series, int]:
        scenario, mission = SETTINGS[game.seed % len(SETTINGS)]
        listed = Series(scenario, (game.player, game.player), 0, mission=mission)
        return listed._replace(forces=game.forces, any_cost=True), game.seed

    for game, report in zip(games, in_parallel(map(series, games), cores()), strict=True):
        played = replace(game, share=0.5 if report.winner is None else 1 - report.winner)
        if record:
            with record.open("ab") as file:
                file.write(msgspec.json.encode(played) + b"\n")
        yield played


def read(record: Path) -> list[Game]:
    return msgspec.json.Decoder(Game).decode_lines(record.read_bytes())
