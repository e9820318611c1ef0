import os
import random
import subprocess
import sys

import pytest

from game.board.edges import home_edges
from game.board.generator.generate import COUNTRIES, generate
from game.board.hex_map import Edge
from game.board.terrain import Mobility
from tests.fair_ground import Survey

CASES = [
    *((seed, 36, 24, country) for seed in (1, 2, 3) for country in COUNTRIES),
    *((seed, 16, 16, country) for seed in (4, -5) for country in COUNTRIES),
    (6, 25, 17, "valley"),
    (7, 17, 30, "valley"),
    (8, 60, 16, "bocage"),
    (9, 48, 40, None),
    (66, 39, 29, None),
]


@pytest.fixture(scope="module", params=CASES, ids=str)
def survey(request):
    return Survey(generate(*request.param))


@pytest.mark.parametrize("mobility", Mobility)
def test_a_whole_platoon_can_arrive_in_every_area_and_cross_to_the_far_edge(survey, mobility):
    assert survey.least_room(mobility) >= 5


def test_both_halves_have_the_same_cover_and_high_ground(survey):
    bare = ("open", "marsh", "water")
    near, far = survey.halves(lambda cell: None if cell.terrain in bare else cell.terrain)
    assert near == far
    near, far = survey.halves(lambda cell: cell.level)
    assert near == far


def test_water_lies_in_low_ground_and_hills_have_no_cliffs(survey):
    cells = survey.board.cells
    for at, cell in cells.items():
        levels = [cells[beside].level for beside in survey.board.neighbours[at]]
        assert max(levels) <= (0 if cell.terrain == "water" else cell.level + 1)


def test_every_road_leads_to_both_home_edges(survey):
    board = survey.board
    roads = board.set_of(at for at, cell in board.cells.items() if cell.road)
    assert roads
    for home in survey.homes:
        linked = roads & home.edge_hexes
        while (grown := board.around(linked) & roads) != linked:
            linked = grown
        assert linked == roads


def test_houses_stand_by_the_road(survey):
    board = survey.board
    houses = [at for at, cell in board.cells.items() if cell.terrain.endswith("building")]
    assert len(houses) >= 4
    assert all(any(board.cells[by].road for by in board.neighbours[at]) for at in houses)


def test_a_valley_has_a_stream_with_three_bridges():
    cells = generate(1, country="valley").cells().values()
    assert sum(cell.terrain == "water" and cell.road for cell in cells) == 3


@pytest.mark.parametrize(
    ("size", "edge"), [((36, 24), Edge.TOP), ((20, 20), Edge.TOP), ((17, 30), Edge.LEFT)]
)
def test_a_map_has_the_size_asked_for(size, edge):
    hex_map = generate(1, *size)
    assert (hex_map.width, hex_map.height) == size
    assert edge in home_edges(Survey(hex_map).board)


@pytest.mark.parametrize("size", [(15, 24), (36, 15), (129, 24), (36, 129), (0, 0)])
def test_a_size_past_the_limits_is_refused(size):
    with pytest.raises(ValueError, match="from 16 to 128"):
        generate(1, *size)


def test_each_seed_has_a_map_of_its_own():
    assert len({generate(seed, 16, 16).rows for seed in range(-3, 4)}) == 7


def test_a_seed_gives_the_same_map_in_any_process_and_leaves_global_chance_alone():
    code = "from game.board.generator.generate import generate; print(generate(7))"
    env = {**os.environ, "PYTHONHASHSEED": "123"}
    other = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    before = random.getstate()
    assert other.stdout.strip() == str(generate(7))
    assert random.getstate() == before
