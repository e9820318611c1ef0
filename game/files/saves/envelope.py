"""What every format of save has in common: its kind, its version and its checksum."""

import re
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import __version__
from game.files.disk import MEGABYTE, read_text
from game.files.problems import FileError, printable
from game.files.saves.migrations import MIGRATIONS, Document

KIND = "headsdown-save"
FORMAT = 3
LIMIT = 32 * MEGABYTE


ANOTHER_COPY = "It is left as it is. Use another copy, or an older autosave."

_OPENING = 1024


class NewerGameError(FileError):
    """The file is whole, but a newer game wrote it."""


class Envelope(NamedTuple):
    kind: str
    format: int
    migrations: Mapping[int, Callable[[Document], Document]]
    """The function that turns each older format into the next."""


def _battle() -> Envelope:
    return Envelope(KIND, FORMAT, MIGRATIONS)


def seal(fields: Iterable[bytes], envelope: Envelope | None = None) -> bytes:
    """A whole save from its `"name":value` fields, which have no white space but line breaks."""
    kind, newest, _ = envelope or _battle()
    content = b",\n".join([b'{"kind":"%s","format":%d' % (kind.encode(), newest), *fields])
    checksum = _checksum(content.replace(b"\n", b"") + b"}")
    return b'%s,\n"checksum":"%s"}\n' % (content, checksum.encode())


def unseal(path: Path, envelope: Envelope | None = None) -> Document:
    """A save's fields, found whole and brought up to today's format. Raises FileError."""
    return unsealed(read_text(path, LIMIT), path, envelope)


def unsealed(text: str, path: Path | str, envelope: Envelope | None = None) -> Document:
    """The same for a save's text. `path` is what messages call it."""
    kind, newest, migrations = envelope or _battle()
    document = _parse(text, path, kind)
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise FileError(path, "format", "the save doesn't give its format", ANOTHER_COPY)
    if version > newest:
        raise newer(path, document, f"its format is {version}, and this one reads up to {newest}")
    checksum = document.pop("checksum", None)
    if checksum != _checksum(msgspec.json.encode(document)):
        cause = "the save has been edited or damaged: it doesn't match its checksum"
        raise FileError(path, "", cause, ANOTHER_COPY)
    try:
        for older in range(version, newest):
            document = migrations[older](document)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise unreadable(path, document, f"not of format {version}: {error!r}") from None
    return document


def unreadable(path: Path | str, document: Document, cause: str) -> FileError:
    """The error for a save that is whole, but that this game can't use."""
    if _numbers(_written_by(document)) > _numbers(__version__) or "unknown field" in cause:
        return newer(path, document, cause)
    return FileError(path, "", f"the save makes no sense ({cause})", ANOTHER_COPY)


def newer(path: Path | str, document: Document, sign: str) -> FileError:
    theirs = _written_by(document)
    cause = f"this save is from a newer Heads Down{theirs and f', version {theirs}'} ({sign})"
    mend = f"It is left as it is. This is version {__version__}: update the game to open it."
    return NewerGameError(path, "", cause, mend)


def _written_by(document: Document) -> str:
    setting = document.get("setting", document)
    version = setting.get("version") if isinstance(setting, dict) else None
    return printable(version[:40]) if isinstance(version, str) else ""


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", version)]


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()


def _parse(text: str, path: Path | str, kind: str) -> Document:
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        if kind in text[:_OPENING]:
            cause = f"the save is cut short or damaged ({error})"
            raise FileError(path, "", cause, ANOTHER_COPY) from None
        document = None
    if not isinstance(document, dict) or document.get("kind") != kind:
        mend = "Check that it is the right file."
        raise FileError(path, "", "this isn't a Heads Down save", mend)
    return document
