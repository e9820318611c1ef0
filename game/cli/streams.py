"""Standard streams that can be relied on, whatever the console, pipe or file behind them."""

import codecs
import io
import os
import sys
from pathlib import Path

_HANDLER = "headsdown-plainly"
_PLAINLY = str.maketrans({"×": "x", "−": "-", "–": "-", "’": "'", "…": "...", "·": "-", "█": "#"})


def prepare() -> None:
    """A stream that is closed becomes a null one, and no character stops one from printing."""
    codecs.register_error(_HANDLER, _plainly)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def drop_unwritten() -> None:
    """Drop output that couldn't be written, or Python would try it again on exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end].translate(_PLAINLY)
    return text.encode("ascii", "backslashreplace").decode(), error.end
