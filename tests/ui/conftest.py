import gc
from functools import lru_cache

import pytest

from game.ui.map import sprites
from tests.ui.driver import Driver

_draw_svg = sprites._from_svg
_draw_svg_once = lru_cache(maxsize=3000)(_draw_svg)


@pytest.fixture(autouse=True)
def without_earlier_tests_work(monkeypatch):
    """Each map view collects garbage and draws its tiles, which would take a third of the time."""
    gc.collect()
    gc.freeze()
    monkeypatch.setattr(
        sprites,
        "_from_svg",
        lambda image, size: (_draw_svg_once if max(size) < 160 else _draw_svg)(image, size),
    )


@pytest.fixture
def drive():
    """Makes drivers, `drive(first_scene, size, scale)`, and closes their windows afterwards."""
    made = []

    def make(*args, **options):
        made.append(Driver(*args, **options))
        return made[-1]

    yield make
    for driver in made:
        driver.close()
