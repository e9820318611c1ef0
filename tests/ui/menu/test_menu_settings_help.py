import pytest

from game.ui.help.scene import HelpScene
from game.ui.settings.scene import SettingsScene
from game.ui.shell.keys import ACTIONS, Keymap


@pytest.mark.parametrize(
    ("size", "scale"), [((1280, 720), 100), ((1600, 900), 200), ((2560, 1440), 200)]
)
def test_nothing_is_cut_off_or_overlaps(drive, size, scale):
    game = drive(None, size, scale)
    assert game.faults() == []
    for name in ("Settings", "Change keys", "page: Counters and markers"):
        game.click(name)
        assert game.faults() == []


def test_settings_last_and_a_capped_scale_is_explained(drive):
    game = drive(SettingsScene)
    for name in ("Hex grid", "speed: Fast", "scale: +"):
        game.click(name)
    assert "room for 100%" in game.text()
    settings = drive().app.settings
    assert (settings.hex_grid, settings.speed, settings.scale) == (False, "fast", 125)


def test_a_key_is_taken_from_another_action_only_after_asking(drive):
    game = drive(HelpScene)
    game.click("hint 1")
    game.press("w")
    assert "Pan up" in game.text()
    game.click("Cancel")
    assert game.app.settings.keys == {}
    game.click("hint 1")
    game.press("w", "return")
    assert game.app.settings.keys == {"hint": ("w",), "pan_up": ("up",)}


def test_no_two_actions_share_a_default_key():
    chords = [chord for action in ACTIONS.values() for chord in action.chords]
    assert len(chords) == len(set(chords))


def test_a_chosen_key_beats_a_default_and_unknown_actions_are_ignored():
    keys = Keymap({"undo": ("Space",), "fly": ("w",)})
    assert (keys.action("space"), keys.action("w"), keys.label("end_phase")) == (
        "undo",
        "pan_up",
        "",
    )
