import gc
from functools import lru_cache

import pytest
from msgspec.json import decode, encode

from game.online.hosting import own_referee
from game.referee.referee import LocalConnection
from game.referee.updates import Update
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


@pytest.fixture(autouse=True)
def updates_go_through_json(monkeypatch):
    """So that no screen can lean on anything that a wire wouldn't carry."""
    updates = LocalConnection.updates
    monkeypatch.setattr(
        LocalConnection, "updates", lambda self: decode(encode(updates(self)), type=list[Update])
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


@pytest.fixture(autouse=True)
def hosting_on_the_loopback(monkeypatch):
    """Whatever a test clicks, its referee listens to this machine alone, on a free port."""
    start = own_referee.start
    monkeypatch.setattr(own_referee, "start", lambda *_: start("127.0.0.1", 0))
    monkeypatch.setattr(
        "game.ui.online.links.LinkForm.link", lambda form: form._link._replace(host="127.0.0.1")
    )
    yield
    own_referee.stop()


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    """Whatever a test clicks, no browser opens."""
    monkeypatch.setattr("webbrowser.open", lambda _: True)
