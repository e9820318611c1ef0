"""What every format of save has in common: its kind, its version and its checksum."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from game.files.disk import MEGABYTE, read_text
from game.files.problems import FileError

KIND = "headsdown-save"
FORMAT = 1
LIMIT = 32 * MEGABYTE

Document = dict[str, Any]

MIGRATIONS: dict[int, Callable[[Document], Document]] = {}
"""For each older format, the function that turns its document into the next format's."""

ANOTHER_COPY = "It is left as it is. Use another copy, or an older autosave."

_OPENING = 1024


def seal(fields: Iterable[bytes]) -> bytes:
    """A whole save from its `"name":value` fields, which have no white space but line breaks."""
    content = b",\n".join([b'{"kind":"%s","format":%d' % (KIND.encode(), FORMAT), *fields])
    checksum = _checksum(content.replace(b"\n", b"") + b"}")
    return b'%s,\n"checksum":"%s"}\n' % (content, checksum.encode())


def unseal(path: Path) -> bytes:
    """A save's JSON, found whole and brought up to today's format. Raises FileError."""
    document = _parse(path)
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise FileError(path, "format", "the save doesn't give its format", ANOTHER_COPY)
    if version > FORMAT:
        cause = f"this save is from a newer Heads Down (format {version}; this one reads {FORMAT})"
        raise FileError(path, "", cause, "It is left as it is. Update the game to open it.")
    checksum = document.pop("checksum", None)
    content = msgspec.json.encode(document)
    if checksum != _checksum(content):
        cause = "the save has been edited or damaged: it doesn't match its checksum"
        raise FileError(path, "", cause, ANOTHER_COPY)
    for older in range(version, FORMAT):
        document = MIGRATIONS[older](document)
    return content if version == FORMAT else msgspec.json.encode(document)


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()


def _parse(path: Path) -> Document:
    text = read_text(path, LIMIT)
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        if KIND in text[:_OPENING]:
            cause = f"the save is cut short or damaged ({error})"
            raise FileError(path, "", cause, ANOTHER_COPY) from None
        document = None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise FileError(
            path, "", "this isn't a Heads Down save", "Check that it is the right file."
        )
    return document
