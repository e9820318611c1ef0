"""Reading files however they were saved, and writing them whole or not at all."""

import codecs
import os
import stat
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.files.problems import FileError

MEGABYTE = 1024 * 1024

_WAITS = (0.01, 0.03, 0.1, 0.3) if sys.platform == "win32" else ()
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(path, "", "this is a folder, not a file", "Name a file inside it.")
        if not stat.S_ISREG(status.st_mode):
            raise FileError(path, "", "this isn't an ordinary file", "Name a saved file.")
        if status.st_size > limit:
            cause = f"the file is larger than the limit of {limit / MEGABYTE:g} MB"
            raise FileError(path, "", cause, "Check that it is the right file.")
        return path.read_bytes()
    except FileNotFoundError:
        raise FileError(path, "", "there is no such file", "Check the path.") from None
    except (OSError, ValueError) as error:
        cause = f"the file can't be read ({getattr(error, 'strerror', None) or error})"
        raise FileError(path, "", cause, "Check the path and its permissions.") from None


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or Windows-1252, with any line ends. Raises UnicodeError."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and len(data) > 3 and data[:4].count(0) == 2:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError:
        if encoding:
            raise
        text = data.decode("cp1252")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    try:
        text = decode(read_bytes(path, limit))
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise FileError(
            path, "", "this is binary data, not text", "Check that it is the right file."
        )
    if not text.strip():
        raise FileError(path, "", "the file is empty", "Check that it was saved.")
    return text


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one as it was."""
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(
            dir=path.parent, prefix=".", suffix=".part", delete=False
        ) as file:
            draft = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(path.stat().st_mode if path.is_file() else 0o644)
        _replace(draft, path)
    except OSError as error:
        if draft:
            with suppress(OSError):
                draft.unlink()
        cause = f"the file can't be written ({error.strerror or error})"
        raise FileError(path, "", cause, "Free some space, or pick another folder.") from None


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while either is open, as a virus scanner has a new file for a moment."""
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


def beside(file: Path, reference: str) -> Path:
    """The path that a file means by `reference`: relative to itself, with either kind of slash."""
    return file.parent / reference.replace("\\", "/")
