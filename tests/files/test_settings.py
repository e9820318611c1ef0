import pytest

from game.files.settings import Settings, SettingsFile


def stored(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    return SettingsFile()


def test_settings_last():
    SettingsFile().save(Settings(scale=150, keys={"undo": ("u",)}))
    again = SettingsFile()
    assert (again.settings.scale, again.settings.keys, again.problem) == (
        150,
        {"undo": ("u",)},
        None,
    )


def test_a_file_saved_by_notepad_reads(home):
    assert stored(home, '{"volume": 5}\r\n'.encode("utf-16")).settings.volume == 5


@pytest.mark.parametrize("data", [b"", b'{"scale": 1', b'{"scale": 900}', b"[]", b"\0\1\2\0\0"])
def test_a_damaged_file_is_set_aside(home, data):
    file = stored(home, data)
    assert file.settings == Settings()
    assert "settings.damaged-1.json" in str(file.problem)
    assert "settings.damaged-2.json" in str(stored(home, b"?").problem)
    assert (home / "settings.damaged-1.json").read_bytes() == data


def test_a_newer_file_is_never_overwritten(home):
    newer = b'{"format": 2, "scale": "huge"}'
    file = stored(home, newer)
    file.save(Settings(volume=0))
    assert "newer" in str(file.problem)
    assert file.settings.volume == 0
    assert (home / "settings.json").read_bytes() == newer
