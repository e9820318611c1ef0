"""A tile layer's ids, from any of Tiled's encodings."""

import base64
import struct
import zlib
from array import array
from collections.abc import Iterator
from typing import Any, NamedTuple

import zstandard

from game.files.maps.tiled import limits
from game.files.maps.tiled.node import Node, quoted

_ZSTD_WINDOW = 1 << 27


class Block(NamedTuple):
    """A rectangle of tile ids: a whole layer, or one chunk of an infinite map."""

    col: int
    row: int
    width: int
    gids: "array[int]"

    def rows(self) -> Iterator[tuple[int, "array[int]"]]:
        """Each row that holds a tile, with its number."""
        first, stop = span(self.gids)
        for start in range(first - first % self.width, stop, self.width):
            if any(gids := self.gids[start : start + self.width]):
                yield self.row + start // self.width, gids


def span(gids: "array[int]") -> tuple[int, int]:
    """The index of the first tile that isn't empty, and the index just after the last."""
    packed = gids.tobytes()
    leading = len(packed) - len(packed.lstrip(b"\0"))
    return leading // gids.itemsize, -(-len(packed.rstrip(b"\0")) // gids.itemsize)


def check_size(node: Node, width: int, height: int) -> None:
    if max(width, height) > limits.SIDE:
        cause = f"the map is {width}×{height} hexes, past the limit of {limits.SIDE}×{limits.SIDE}"
        raise node.fault(cause, "Make it smaller, or erase any stray tiles far from the rest.")


def check_cells(node: Node, cells: int) -> None:
    if cells > limits.CELLS:
        cause = f"the layers are past the limit of {limits.CELLS:,} cells in all"
        raise node.fault(cause, "Merge some layers.")


def pieces(layer: Node, size: tuple[int, int] | None) -> list[tuple[Node, int, int]]:
    """The elements that hold a layer's ids, each with its width and height.

    `size` is the map's, or None if it is infinite.
    """
    data = layer.first("data")
    if data is None:
        raise layer.fault("the layer has no data")
    if chunks := list(data.all("chunk")):
        return [(one, one.whole("width", low=1), one.whole("height", low=1)) for one in chunks]
    if size is None and not data.cells and not data.text.strip():
        return []
    width, height = size or (None, None)
    return [(data, layer.whole("width", width, low=1), layer.whole("height", height, low=1))]


def read_block(layer: Node, piece: Node, width: int, height: int) -> Block:
    count = width * height
    data = layer.first("data") or piece
    if piece.cells is not None:
        gids = _numbers(layer, piece.cells)
    elif data.choice("encoding", "csv", "base64") == "base64":
        gids = _unpacked(layer, piece.text, data.choice("compression", *_COMPRESSIONS), count)
    else:
        text = piece.text.strip().removesuffix(",")
        _check_count(layer, text.count(",") + bool(text), width, height)
        gids = _numbers(layer, text.split(","))
    _check_count(layer, len(gids), width, height)
    far = 1 << 24
    return Block(piece.whole("x", 0, -far), piece.whole("y", 0, -far), width, gids)


def _check_count(layer: Node, found: int, width: int, height: int) -> None:
    if found != width * height:
        fault = "too short" if found < width * height else "too long"
        needs = f"{width}×{height} needs {width * height}"
        raise layer.fault(f"the layer's data is {fault}: it has {found} tiles, and {needs}")


def _numbers(layer: Node, items: list[Any]) -> "array[int]":
    gids = array("I")
    try:
        gids.extend(int(item) if type(item) is str else item for item in items)
    except (ValueError, TypeError, OverflowError):
        wrong = quoted(str(items[len(gids)]).strip())
        cause = f"item {len(gids) + 1} of the layer's data is {wrong}, which is not a tile id"
        raise layer.fault(cause) from None
    return gids


_COMPRESSIONS = ("none", "gzip", "zlib", "zstd")


def _unpacked(layer: Node, text: str, compression: str, count: int) -> "array[int]":
    room = 4 * count
    try:
        packed = base64.b64decode(text.translate(dict.fromkeys(b" \t\r\n")), validate=True)
        data = _inflated(packed, compression, room + 1)
    except (ValueError, zlib.error, zstandard.ZstdError):
        form = "Base64" if compression == "none" else f"Base64 or {compression}"
        raise layer.fault(f"the layer's {form} data is damaged or cut short") from None
    if len(data) > room:
        raise layer.fault(f"the layer's data unpacks to more than the {count} tiles that it holds")
    return array("I", struct.unpack_from(f"<{len(data) // 4}I", data))


def _inflated(packed: bytes, compression: str, most: int) -> bytes:
    """No more than `most` bytes are ever unpacked."""
    if compression == "none":
        return packed
    if compression == "zstd":
        unpacker = zstandard.ZstdDecompressor(max_window_size=_ZSTD_WINDOW)
        return unpacker.stream_reader(packed, read_across_frames=True).read(most)
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    data = inflater.decompress(packed, most)
    if len(data) < most and not inflater.eof:
        raise ValueError("cut short")
    return data
