from msgspec.structs import replace

from game.files.scenario import load_scenario
from game.ui.picker.companies import strength


def test_one_platoon_is_not_called_platoons():
    force = load_scenario().forces[0]
    assert strength(replace(force, platoons=force.platoons[:1])).startswith("1 platoon, ")
