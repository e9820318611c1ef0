import tomllib

import pygame
import pytest

from game.board.terrain import Cover
from game.files.folders import shipped
from game.ui import sound
from game.ui.art.counters import CounterLook, counter
from game.ui.art.dice import die
from game.ui.art.pictures import silhouettes
from game.world.components import BabyDie


def test_every_kind_of_team_has_a_silhouette():
    teams = tomllib.loads(shipped("assets", "rules.toml").read_text(encoding="utf-8"))["teams"]
    wanted = {kind.get("silhouette", key) for key, kind in teams.items()}
    assert wanted | {"command", "paratroopers"} <= silhouettes()


@pytest.mark.parametrize("size", [28, 160])
def test_every_state_looks_different_without_colour(size):
    plain = CounterLook(0, "riflemen")
    changes = [{name: True} for name, value in plain._asdict().items() if value is False]
    changes += [{"cover": cover} for cover in Cover]
    changes += [
        {"side": 1},
        {"platoon": 2},
        {"quality": 5},
        {"leader": 0},
        {"points": 6},
        {"points": 7},
    ]
    greys = [pygame.transform.grayscale(counter(plain._replace(**c), size)) for c in changes]
    assert len({pygame.image.tobytes(grey, "RGBA") for grey in greys}) == len(changes)


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_has_as_many_pips_as_its_value(value):
    pips = pygame.mask.from_threshold(die(value, 64), (32, 36, 31), (20, 20, 20, 255))
    assert len(pips.connected_components()) == value


def test_a_second_baby_die_shows_points_past_six():
    assert [list(BabyDie(points).faces) for points in (0, 6, 7, 12)] == [[], [6], [6, 1], [6, 6]]


def test_every_sound_has_a_file():
    assert {path.stem for path in shipped("assets", "sounds").glob("*.wav")} == set(sound.NAMES)


def test_no_audio_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound.Sounds().play("click", 50)
    assert pygame.mixer.get_init() is None
