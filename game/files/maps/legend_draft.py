"""A legend that is being made for one map, tile by tile."""

from collections.abc import Collection
from pathlib import Path

from game.files.maps.legend import Legend, Meaning, read_legend, write_legend
from game.files.maps.tiled.meaning import meaning_of
from game.files.maps.tiled.read import legend_of, legend_places, read_tiles
from game.files.maps.tiled.tiles_in_use import NeedsLegendError, TileInUse
from game.files.problems import FileError


class LegendDraft:
    def __init__(self, path: Path, terrains: Collection[str]) -> None:
        """Start from what the tiles, and any legend that the map has, say. Raises FileError."""
        self.path, self._file = path, legend_of(path)
        self.picture, self.tiles, self.warnings = read_tiles(path)
        self._legend = read_legend(self._file, terrains) if self._file else Legend()
        self.meanings = [self._said(tile, terrains) for tile in self.tiles]
        """The meaning of each of `tiles`, or None while nothing names that tile."""
        self._at_first = list(self.meanings)

    @property
    def changed(self) -> bool:
        return self.meanings != self._at_first

    @property
    def has_terrain(self) -> bool:
        return any(meaning and meaning.terrain for meaning in self.meanings)

    def next_unnamed(self, after: int) -> int | None:
        order = (*range(after + 1, len(self.tiles)), *range(after + 1))
        return next((index for index in order if self.meanings[index] is None), None)

    def save(self) -> Path:
        """Write the legend beside the map, or else among the player's maps. Raises FileError."""
        both = zip(self.tiles, self.meanings, self._at_first, strict=True)
        lines = {tile.key: now or Meaning() for tile, now, was in both if not now or now != was}
        beside, own = legend_places(self.path)
        target = self._file or beside
        try:
            write_legend(target, lines)
        except FileError:
            if self._file:
                raise
            write_legend(target := own, lines)
        return target

    def _said(self, tile: TileInUse, terrains: Collection[str]) -> Meaning | None:
        try:
            return meaning_of(tile.facts, terrains, self._legend)
        except NeedsLegendError:
            return None
