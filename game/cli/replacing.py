"""What a command may replace without `--force`."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from game.files.disk import MEGABYTE, read_bytes
from game.files.problems import FileError

_LARGEST = 512 * MEGABYTE

force_option = click.option("--force", is_flag=True, help="Replace a file that is there already.")


def check_replaceable(path: Path, is_ours: Callable[[bytes], bool] = lambda _: False) -> None:
    """Raises FileError if there is a file, unless its bytes show that nothing would be lost."""
    if os.path.exists(path) and not is_ours(read_bytes(path, _LARGEST)):  # noqa: PTH110
        mend = "Pick another name, or give --force to replace it."
        raise FileError(path, "", "there is a different file there already", mend)
