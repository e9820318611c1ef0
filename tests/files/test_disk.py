import errno
import os
import sys
from pathlib import Path

import pytest

from game.files import disk
from game.files.problems import FileError
from game.files.saves.retention import file_name


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A file that another program has open, as on Windows, for so many tries to replace it."""

    def hold(tries):
        refusals, replace = iter(range(tries, -1, -1)), Path.replace

        def replace_if_free(draft, path):
            if next(refusals):
                raise PermissionError(13, "Access is denied")
            return replace(draft, path)

        monkeypatch.setattr(disk, "_WAITS", (0, 0))
        monkeypatch.setattr(Path, "replace", replace_if_free)
        (tmp_path / "save").write_bytes(b"old")
        return tmp_path / "save"

    return hold


def test_a_file_that_is_held_for_a_moment_is_still_replaced(held):
    disk.write_whole(path := held(2), b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_held_is_left_as_it_was(held):
    with pytest.raises(FileError, match="Access is denied"):
        disk.write_whole(path := held(3), b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


@pytest.mark.parametrize("name", ["CONIN$", "aux .x", "nul", "COM¹", "lpt1.txt"])
def test_a_name_that_windows_keeps_for_a_device_is_changed(name):
    assert file_name(name) == f"_{name}.json"


@pytest.mark.parametrize(
    ("step", "number", "mend"),
    [
        ("replace", errno.EACCES, "open in another program"),
        ("open", errno.EACCES, "a folder that you may write to"),
        ("open", errno.ENOSPC, "Free some space"),
    ],
)
def test_a_failed_write_is_blamed_on_its_real_cause(tmp_path, monkeypatch, step, number, mend):
    def fail(*_):
        raise OSError(number, "No")

    monkeypatch.setattr(Path, step, fail)
    with pytest.raises(FileError, match=mend):
        disk.write_whole(tmp_path / "battle.json", b"new")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_unicode_reads_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "force.toml").write_bytes('name = "Рота"\r\n'.encode(encoding))
    assert disk.read_text(path) == 'name = "Рота"\n'


@pytest.mark.parametrize(("name", "page"), [("Рота", "cp1251"), ("Forêt", "cp1252")])
def test_a_code_page_is_refused_with_its_line(tmp_path, name, page):
    (path := tmp_path / "force.toml").write_bytes(f'format = 2\r\nname = "{name}"'.encode(page))
    with pytest.raises(FileError, match=r"line 2: .* Save it as UTF-8"):
        disk.read_text(path)


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
def test_a_link_s_target_is_written_but_never_a_pipe_or_a_device(tmp_path):
    (target := tmp_path / "real").write_bytes(b"old")
    (link := tmp_path / "link").symlink_to(target)
    disk.write_whole(link, b"new")
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")
    target.unlink()
    os.mkfifo(target)
    with pytest.raises(FileError, match="isn't an ordinary file"):
        disk.write_whole(link, b"new")
    assert target.is_fifo()


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "kept").write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # the superuser may write to any file
    with pytest.raises(FileError, match="read-only"):
        disk.write_whole(path, b"new")
    assert path.read_bytes() == b"old"
