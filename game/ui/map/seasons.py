"""The game's own tiles are drawn in summer. In any other season, each colour is changed."""

import re
from collections.abc import Callable
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.board.hex_map import Season

_OURS = re.compile(r"([a-z_]+)-[0-6s]+-[a-z]\.svg")
_COLOUR = re.compile(rb"#[0-9a-f]{6}\b")
_LEAVES = {"woods", "bocage", "brush"}
_CROPS = {"wheat", "barley"}


class _Shade(NamedTuple):
    hue: float
    """In degrees."""
    light: float
    strength: float

    @property
    def green(self) -> bool:
        return 57 < self.hue < 150 and self.strength > 0.11

    @property
    def blue(self) -> bool:
        return 170 < self.hue < 205 and self.strength > 0.15


def in_season(svg: bytes, file: Path, season: Season) -> bytes:
    """A tile's picture as it looks in a season. Tiles that aren't the game's stay as drawn."""
    if season is Season.SUMMER or not (ours := _OURS.fullmatch(file.name)):
        return svg
    return _COLOUR.sub(lambda found: _changed(found[0], ours[1], season), svg)


@lru_cache(maxsize=4096)
def _changed(code: bytes, family: str, season: Season) -> bytes:
    hue, light, strength = rgb_to_hls(*(part / 255 for part in bytes.fromhex(code[1:].decode())))
    hue, light, strength = _CHANGES[season](_Shade(360 * hue, light, strength), family)
    parts = hls_to_rgb(hue / 360, max(0, min(1, light)), min(1, strength))
    return b"#" + bytes(round(255 * part) for part in parts).hex().encode()


def _dry(was: _Shade, family: str) -> _Shade:
    if family in _CROPS:
        return _Shade(42, was.light * 1.06, was.strength * 0.9)
    if family == "road":
        return was._replace(light=was.light * 1.08)
    if not was.green:
        return was
    if family in _LEAVES:
        return _Shade(was.hue - 22, was.light * 1.03, was.strength * 0.85)
    return _Shade(49 + (was.hue - 72) / 4, was.light * 1.08, was.strength * 1.05)


def _autumn(was: _Shade, family: str) -> _Shade:
    if family in _CROPS:
        return _Shade(34, was.light * 0.8, 0.27)
    if not was.green:
        return was
    if family in _LEAVES and was.light < 0.56:
        # Greens that differ a little become rust, amber and gold. Hedges turn less.
        hue = max(14, min(48, 135 - 1.15 * was.hue)) + 22 * (family != "woods")
        return _Shade(hue, was.light * 1.12, was.strength * (1.45 if family == "woods" else 1.2))
    return _Shade(was.hue - 13, was.light * 0.95, was.strength * 0.78)


def _snow(was: _Shade, family: str) -> _Shade:
    if family in _CROPS:
        return _Shade(42, 0.36 + was.light * 0.62, 0.18)  # stubble shows through
    if family == "slope":
        return _Shade(214, 0.98 if was.light > 0.6 else was.light, 0.25)
    if family == "road":
        return _Shade(32, 0.98 - was.light * 0.46, 0.1)  # churned to slush
    if was.blue:
        return _Shade(206, was.light * 0.86, 0.22)
    if not was.green:
        return was
    if family in {*_LEAVES, "ditch"} and was.light < 0.42:
        return _Shade(150, was.light * 0.92, 0.13)
    return _Shade(210, min(0.95, 0.58 + was.light * 0.47), 0.2)


_CHANGES: dict[Season, Callable[[_Shade, str], _Shade]] = {
    Season.DRY: _dry,
    Season.AUTUMN: _autumn,
    Season.SNOW: _snow,
}
