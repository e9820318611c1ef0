import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HEADSDOWN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_fresh_seeds(monkeypatch):
    """The seeds that the game draws for itself are the same in every run of a test."""
    monkeypatch.setattr("game.files.scenario.secrets.randbelow", Random(1).randrange)


@pytest.fixture
def club(monkeypatch):
    """A referee on the loopback. His secrets, and so his dice, are the same in every run."""
    from tests.online.club import Club

    chance = Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda length: chance.randbytes(length).hex())
    yield (club := Club())
    club.close()
