import tomllib
from statistics import median

import pygame
import pytest

from game.board.terrain import Cover
from game.files.folders import shipped
from game.files.rules.read import standard_rules
from game.ui.art.counters import CounterLook, counter, silhouette_of
from game.ui.art.dice import die
from game.ui.art.pictures import silhouettes
from game.ui.kit import theme
from game.ui.shell import sound
from game.world.components import BabyDie
from game.world.nations import Nation


def test_every_kind_of_team_has_a_silhouette():
    teams = tomllib.loads(shipped("assets", "rules.toml").read_text(encoding="utf-8"))["teams"]
    wanted = {kind.get("silhouette", key) for key, kind in teams.items()}
    assert wanted | {"command", "paratroopers"} <= silhouettes()


@pytest.mark.parametrize("size", [42, 160])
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


@pytest.mark.parametrize("palette", theme.PALETTES)
@pytest.mark.parametrize("size", [12, 22, 42, 150])
def test_in_grey_every_counter_of_one_side_is_lighter_than_any_of_the_other(palette, size):
    def grey(look):
        image = pygame.transform.grayscale(counter(look, size, theme.PALETTES[palette]))
        face = image.get_rect().inflate(size - image.width, size - image.height)
        values = [image.get_at((x, y)).r for x in range(face.left, face.right, 1 + size // 30)
                  for y in range(face.top, face.bottom, 1 + size // 30)]  # fmt: skip
        return median(values)

    light, dark = (
        [grey(CounterLook(side, name, acted=acted)) for name in silhouettes() for acted in (0, 1)]
        for side in (0, 1)
    )
    assert min(light) > max(dark)


def test_a_token_still_shows_its_state_and_its_baby_die():
    plain = CounterLook(0, "riflemen")
    looks = [plain, *(plain._replace(**{it: 1}) for it in ("pinned", "retreating", "points"))]
    assert len({pygame.image.tobytes(counter(look, 22), "RGBA") for look in looks}) == 4


@pytest.mark.parametrize("nation", Nation)
def test_each_nation_has_its_own_tanks_and_cars(nation):
    for key in ("medium_tank", "heavy_tank", "armoured_car"):
        assert silhouette_of(key, standard_rules().teams[key], nation) == f"{nation}_{key}"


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
