"""Whether a picture can be drawn, and how large it is, without unpacking it."""

import re
import struct
import zlib
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from game.files.disk import MEGABYTE, decode, read_bytes
from game.files.problems import FileError

IMAGE_BYTES = 32 * MEGABYTE
IMAGE_PIXELS = 4096 * 4096
SVG_BYTES = 4 * MEGABYTE

_MOST_PARTS = 100_000
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


class Image(NamedTuple):
    data: bytes
    size: tuple[int, int]
    vector: bool = False


def read_image(path: Path) -> Image:
    data = read_bytes(path, IMAGE_BYTES)
    try:
        size = _bitmap_size(data)
        image = Image(data, size) if size else _svg(data)
    except (ValueError, LookupError, OverflowError, struct.error, expat.ExpatError):
        cause = "the picture is damaged, or of a kind that the game can't read"
        raise FileError(path, "", cause, "Save it as PNG, JPEG, GIF, BMP, WebP or SVG.") from None
    width, height = image.size
    if min(width, height) < 1 or width * height > IMAGE_PIXELS:
        cause = f"the picture is {width}×{height} pixels, and the limit is 4096×4096 in all"
        raise FileError(path, "", cause, "Scale it down, or split it.")
    return image


def _bitmap_size(data: bytes) -> tuple[int, int] | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        _check_png(data)
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
        return width, abs(height)
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp_size(data)
    return None


def _check_png(data: bytes) -> None:
    view, at = memoryview(data), 8
    for _ in range(_MOST_PARTS):
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        essential = kind[:1].isupper()
        if essential and struct.unpack_from(">I", data, end)[0] != zlib.crc32(view[at + 4 : end]):
            break
        if kind == b"IEND":
            return
        at = end + 4
    raise ValueError("a part is damaged")


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_MOST_PARTS):
        marker, length = struct.unpack_from(">BH", data, at + 1)
        if 0xC0 <= marker <= 0xC2:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    raise ValueError("no frame")


def _webp_size(data: bytes) -> tuple[int, int]:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        (packed,) = struct.unpack_from("<I", data, 21)
        return (packed & 0x3FFF) + 1, (packed >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF


def _svg(data: bytes) -> Image:
    if len(data) > SVG_BYTES:
        raise ValueError("too large")
    text = decode(data)
    if "<!ENTITY" in text:
        raise ValueError("entities")
    roots: list[dict[str, str]] = []
    parser = expat.ParserCreate()

    def root(tag: str, attributes: dict[str, str]) -> None:
        parser.StartElementHandler = None
        if tag == "svg":
            roots.append(attributes)

    parser.StartElementHandler = root
    parser.Parse(text, True)
    view = roots[0].get("viewBox", "").replace(",", " ").split()

    def length(name: str, index: int) -> int:
        found = re.fullmatch(r"([\d.]+) *([a-z]*)", roots[0].get(name, "").strip())
        return round(float(found[1]) * _UNITS[found[2]] if found else float(view[index]))

    return Image(text.encode(), (length("width", 2), length("height", 3)), vector=True)
