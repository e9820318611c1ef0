"""Reading files however they were saved, and writing them whole or not at all."""

import codecs
import errno
import os
import secrets
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from game.files.problems import FileError, Problem

MEGABYTE = 1024 * 1024

_LARGEST_TEXT = 64 * MEGABYTE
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
    encoding = _marked_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError:
        if encoding:
            raise
        text = data.decode("cp1252", "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _marked_encoding(data: bytes) -> str | None:
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and len(data) > 3 and data[:4].count(0) == 2:
        return "utf-16-le" if data[0] else "utf-16-be"
    return encoding


def is_document(data: bytes) -> bool:
    """Whether a word processor saved it: as rich text, .docx, .odt or .doc."""
    return data.startswith((b"{\\rtf", b"\xd0\xcf\x11\xe0")) or (
        data.startswith(b"PK") and any(sign in data[:100] for sign in (b"[Content_", b"mimetype"))
    )


def not_unicode(*paths: Path | None) -> list[Problem]:
    """A warning for each text file whose letters had to be guessed at. It shows the guess."""
    warnings = []
    for path in filter(None, paths):
        try:
            data = read_bytes(path, _LARGEST_TEXT)
            data.decode(_marked_encoding(data) or "utf-8")
        except FileError:
            continue
        except UnicodeError:
            lines = enumerate(map(str.strip, decode(data).split("\n")), 1)
            guessed = [(line[0] == "#", n, line) for n, line in lines if not line.isascii()]
            _, number, line = min(guessed, default=(False, 1, ""))
            cause = f"the file isn't Unicode, and this was read as: {line[:100]}"
            warnings.append(Problem(path, f"line {number}", cause, "Save it as UTF-8."))
    return warnings


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    if is_document(data := read_bytes(path, limit)):
        mend = "Save it as plain text. In TextEdit, choose Format, Make Plain Text."
        raise FileError(path, "", "this is rich text, as a word processor saves it", mend)
    try:
        text = decode(data)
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
    # Not by tempfile, which on Windows tries names for ever in a folder that is denied.
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if sys.platform != "win32" and path.is_file():
            draft.chmod(path.stat().st_mode)
        _replace(draft, path)
    except OSError as error:
        mend = _mend_for(error, drafted=os.path.exists(draft))  # noqa: PTH110
        with suppress(OSError):
            draft.unlink()
        cause = f"the file can't be written ({error.strerror or error})"
        raise FileError(path, "", cause, mend) from None


def _mend_for(error: OSError, drafted: bool) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Free some space, or pick another folder."
    if isinstance(error, PermissionError) and drafted:
        return "It is open in another program, or read-only. Close it there, or pick another name."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "Pick a folder that you may write to."
    return "Pick another name or folder."


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while either is open, as a virus scanner has a new file for a moment."""
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)
