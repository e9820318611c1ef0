import pytest

from tests.ui.driver import Driver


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
