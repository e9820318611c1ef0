"""Displays, wheels and input methods."""

import tomllib

import pygame
import pytest

from game.ui.kit.fonts import undrawn
from game.ui.lobby.scene import NewBattleScene
from game.ui.menu.scene import ENTRIES
from game.ui.shell import routes
from game.ui.shell.desktop_scale import x11_scale


@pytest.mark.parametrize(
    ("resources", "gdk", "height", "percent"),
    [
        ("", "", 1080, 100),
        ("Xft.dpi:\t144\n", "", 1080, 150),
        ("Xft.dpi:\t96\n", "", 2160, 200),
        ("", "2", 1600, 200),
        ("", "1", 2160, 100),
    ],
)
def test_a_linux_desktop_s_scale(resources, gdk, height, percent):
    assert x11_scale(resources, gdk, height) == percent


def test_the_display_s_own_scale_holds_until_the_player_picks_one(drive, monkeypatch):
    monkeypatch.setattr("game.ui.shell.display.desktop_scale", lambda _: 150)
    game = drive(size=(1920, 1080))
    assert game.app.scale == 1.5
    game.app.change(scale=100)
    assert game.app.scale == 1
    assert pygame.display.get_allow_screensaver()


def test_every_screen_fits_a_netbook(drive):
    game = drive(size=(1024, 530))
    for entry in ENTRIES:
        game.app.push(entry.route)
        game.step()
        assert game.faults() == [], entry.label
        game.app.to_menu()


def test_the_click_that_comes_with_a_notch_of_the_wheel_draws_nothing(drive):
    game = drive(routes.ToSettings())
    game.settle()
    frames = game.app.frames
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=(5, 5), button=pygame.BUTTON_WHEELUP)
    game.step()
    assert game.app.frames == frames


def stroke(game, x, y, parts):
    """As SDL and pygame pass on a trackpad: an event comes only as the parts add up to a notch."""
    for part in range(1, parts + 1):
        whole = [int(part * each) - int((part - 1) * each) for each in (x, y)]
        if any(whole):
            game.post(pygame.MOUSEWHEEL, x=whole[0], y=whole[1], precise_x=x, precise_y=y)
    game.settle()


def test_a_trackpad_scrolls_as_far_as_a_wheel_and_pans_sideways(drive):
    game = drive(NewBattleScene)
    rows = game.scene.ui.scrolls["scenario: rows"]
    game.wheel("scenario", -2)
    two_notches, rows.offset = rows.offset, 0
    stroke(game, 0.03125, -0.0625, 32)
    assert rows.offset == two_notches > 0

    game.app.replace(routes.ToSandbox())
    game.step()
    camera = game.scene.table.map.camera
    game.wheel(camera.viewport.center, 6)
    game.settle()
    (x, y), scale = camera.origin, camera.scale
    stroke(game, 0.5, 0.25, 4)
    assert camera.origin[0] < x and (camera.origin[1], camera.scale) == (y, scale)


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [("\u202a12\u200b3", "123"), ("45\r\n", "45"), ("6" * 50, "6" * 18)],
)
def test_a_paste_is_tidied_not_dropped(drive, monkeypatch, pasted, kept):
    monkeypatch.setattr("game.ui.lobby.scene.SEED_DIGITS", 18)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: pasted)
    game = drive(NewBattleScene)
    game.click("seed")
    game.press("ctrl+v")
    assert game.scene.seed == kept


def test_an_input_method_works_only_in_a_box_and_its_word_is_shown(drive, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(f"pygame.key.{name}_text_input", lambda name=name: calls.append(name))
    game = drive(NewBattleScene)
    game.click("seed")
    game.post(pygame.TEXTEDITING, text="ほへい", start=3, length=0)
    game.press("backspace")
    assert "ほへい" in game.text() and game.scene.seed == ""
    game.type("歩兵")
    assert game.scene.seed == "歩兵"
    game.press("tab")
    assert calls == ["stop", "start", "stop"]


def test_the_typeface_has_the_common_scripts():
    assert undrawn("Рота Ελληνικά 歩兵 ほへい 보병 פלוגה سرية กองร้อย गोरखा Żółć Đại") == ""
    assert undrawn("a🙂") == "🙂"


NOT_UTF_8 = UnicodeDecodeError("utf-8", b"For\xeat", 3, 4, "invalid continuation byte")


def test_a_dropped_name_that_is_not_unicode_gets_a_message(drive, monkeypatch):
    def get():
        raise SystemError("returned a result with an exception set") from NOT_UTF_8

    game = drive()
    monkeypatch.setattr("pygame.event.get", get)
    game.step()
    assert "That file's name isn't Unicode" in game.text()


def test_a_paste_that_is_not_unicode_keeps_the_letters_that_are(drive, monkeypatch):
    def get_text():
        raise NOT_UTF_8

    monkeypatch.setattr("pygame.scrap.get_text", get_text)
    game = drive(NewBattleScene)
    game.click("seed")
    game.press("ctrl+v")
    assert game.scene.seed == "For\ufffdt"


def test_the_lowest_pygame_that_is_declared_has_a_window_s_handle(request):
    project = tomllib.loads((request.config.rootpath / "pyproject.toml").read_text("utf-8"))
    (wanted,) = (its for its in project["project"]["dependencies"] if "pygame" in its)
    assert [*map(int, wanted.partition(">=")[2].split("."))] >= [2, 5, 8]
    assert hasattr(pygame.Window, "handle")
