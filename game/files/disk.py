"""Reading files however they were saved, and writing them whole or not at all."""

import errno
import json
import os
import re
import secrets
import stat
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.files.problems import FileError

MEGABYTE = 1024 * 1024

_WAITS = (0.01, 0.03, 0.1, 0.3) if sys.platform == "win32" else ()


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


def decode(data: bytes, errors: str = "strict") -> str:
    """Decode UTF-8, -16 or -32, and make every line end a line feed. Raises UnicodeDecodeError."""
    text = data.decode(json.detect_encoding(data), errors)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_binary(text: str) -> bool:
    return bool(re.search(r"[\x00-\x06]", text))


def is_document(data: bytes) -> bool:
    """Whether a word processor saved these bytes: as rich text, .docx, .odt or .doc."""
    return data.startswith((b"{\\rtf", b"\xd0\xcf\x11\xe0")) or (
        data.startswith(b"PK") and any(sign in data[:100] for sign in (b"[Content_", b"mimetype"))
    )


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    if is_document(data := read_bytes(path, limit)):
        mend = "Save it as plain text. In TextEdit, choose Format, Make Plain Text."
        raise FileError(path, "", "this is rich text, as a word processor saves it", mend)
    if is_binary(decode(data, "replace")):
        mend = "Check that it is the right file."
        raise FileError(path, "", "this is binary data, not text", mend)
    try:
        text = decode(data)
    except UnicodeDecodeError as error:
        line = decode(error.object[: error.start], "replace").count("\n") + 1
        cause = "the file isn't Unicode, so a letter here can't be read"
        raise FileError(path, f"line {line}", cause, "Save it as UTF-8.") from None
    if not text.strip():
        raise FileError(path, "", "the file is empty", "Check that it was saved.")
    return text


def stamp(path: Path) -> tuple[int, int] | None:
    """A value that changes whenever the file does. None if it isn't there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, under a name that is free. Raises FileError."""
    names = (path.with_stem(f"{path.stem}.damaged-{n}") for n in count(1))
    try:
        return path.rename(next(name for name in names if not os.path.lexists(name)))
    except OSError as error:
        cause = f"the file is damaged, and can't be moved aside ({error.strerror})"
        raise FileError(path, "", cause, "Move it or delete it.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one as it was.

    A link stays a link: its target is written.
    """
    target = Path(os.path.realpath(path))
    # tempfile isn't used, since on Windows it tries names for ever in a folder that is denied.
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        if replacing := os.path.lexists(target):
            _check_replaceable(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replacing and sys.platform != "win32":
            draft.chmod(target.stat().st_mode)
        _replace(draft, target)
    except OSError as error:
        mend = _mend_for(error, drafted=os.path.exists(draft))  # noqa: PTH110
        with suppress(OSError):
            draft.unlink()
        cause = f"the file can't be written ({error.strerror or error})"
        raise FileError(path, "", cause, mend) from None


def _check_replaceable(path: Path) -> None:
    """Renaming over a file ignores its permissions, and would even replace a device."""
    if path.is_dir():
        raise FileError(path, "", "this is a folder, not a file", "Name a file inside it.")
    if not path.is_file():
        raise FileError(path, "", "this isn't an ordinary file", "Pick another name.")
    if not os.access(path, os.W_OK):
        raise FileError(path, "", "the file is read-only", "Pick another name.")


def _mend_for(error: OSError, drafted: bool) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Free some space, or pick another folder."
    if isinstance(error, PermissionError) and drafted:
        return "It is open in another program, or read-only. Close it there, or pick another name."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "Pick a folder that you may write to."
    return "Pick another name or folder."


def _replace(draft: Path, path: Path) -> None:
    """Rename the draft, retrying on Windows, where a virus scanner may briefly hold it open."""
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)
