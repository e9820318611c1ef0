import pytest

from game.files.problems import FileError
from game.files.settings import Settings, SettingsFile


def stored(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    return SettingsFile()


def test_settings_last():
    SettingsFile().change(scale=150, keys={"undo": ("u",)})
    again = SettingsFile()
    assert (again.settings.scale, again.settings.keys, again.problem) == (
        150,
        {"undo": ("u",)},
        None,
    )


def test_a_file_saved_by_notepad_reads(home):
    assert stored(home, '{"volume": 5}\r\n'.encode("utf-16")).settings.volume == 5


@pytest.mark.parametrize("data", [b"", b'{"scale": 1', b"[]", b"\0\1\2\0\0"])
def test_a_damaged_file_is_set_aside(home, data):
    file = stored(home, data)
    assert file.settings == Settings()
    assert "settings.damaged-1.json" in str(file.problem)
    assert "settings.damaged-2.json" in str(stored(home, b"?").problem)
    assert (home / "settings.damaged-1.json").read_bytes() == data


def test_a_newer_file_is_never_overwritten(home):
    newer = b'{"format": 3, "scale": "huge"}'
    file = stored(home, newer)
    with pytest.raises(FileError, match="newer"):
        file.change(volume=0)
    assert "newer" in str(file.problem)
    assert file.settings.volume == 0
    assert (home / "settings.json").read_bytes() == newer


def test_one_bad_value_costs_that_value_alone(home):
    file = stored(home, b'{"scale": 900, "volume": 5, "keys": {"undo": ["u"], "redo": 3}}')
    assert file.settings == Settings(volume=5, keys={"undo": ("u",)})
    assert "scale" in file.problem.place and "redo" in file.problem.place


def test_a_word_reads_in_any_case(home):
    file = stored(home, b'{"speed": "FAST"}')
    assert (file.settings.speed, file.problem) == ("fast", None)


@pytest.mark.parametrize(("format", "scale", "now"), [(1, 100, None), (1, 150, 150), (2, 100, 100)])
def test_the_first_format_s_untouched_scale_becomes_the_display_s_own(home, format, scale, now):
    assert stored(home, b'{"format": %d, "scale": %d}' % (format, scale)).settings.scale == now


def test_two_copies_of_the_game_keep_each_other_s_changes():
    one, two = SettingsFile(), SettingsFile()
    one.change(volume=5)
    two.change(scale=150)
    assert SettingsFile().settings == Settings(volume=5, scale=150)


def test_a_misspelt_key_is_named_and_stays_in_the_file_for_its_owner_to_mend(home):
    file = stored(home, b'{"volum": 5}')
    assert 'Did you mean "volume"?' in str(file.problem)
    file.change(scale=150)
    assert b'"volum": 5' in (home / "settings.json").read_bytes()
