import pygame

from game.board.hexes import Hex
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
