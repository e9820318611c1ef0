import pygame

from game.board.hexes import Hex
from game.files.scenario import load_scenario
from game.ui.map.portrait import portrait
from tests.files.saves.battles import skirmish


def test_a_team_is_drawn_on_its_own_hex_and_leaves_no_trace_on_the_next_picture():
    match = skirmish()
    world = match.journal.battle.world
    for size in (120, 900):
        world.position = {"A0": Hex(11, 0)}
        with_team = portrait(match, (size, size))
        world.position = {}
        empty = portrait(match, (size, size))
        changed = pygame.mask.from_threshold(with_team, 0, (8, 8, 8, 255), empty)
        changed.invert()
        x, y = changed.centroid()
        assert max(empty.size) == size
        assert x > 0.85 * empty.width
        assert y < 0.15 * empty.height


def test_an_objective_has_a_flag_in_its_holders_colour():
    match = load_scenario("the-trench-line").start(1, ("human", "human"))
    defended = portrait(match, (600, 600))
    match.journal.battle.world.holders = {0: 0}
    changed = pygame.mask.from_threshold(portrait(match, (600, 600)), 0, (8, 8, 8, 255), defended)
    changed.invert()
    assert changed.count() > 20
    assert changed.centroid()[1] < defended.height / 3  # it is in row 3 of 14
