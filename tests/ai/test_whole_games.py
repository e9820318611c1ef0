"""What holds for every level, from the first roll-off to the score."""

from functools import cache
from itertools import islice

import pytest
from msgspec.structs import replace

from game.ai.ai_seats import play_out
from game.ai.hints import hint
from game.ai.roster import LEVELS, make_player
from game.battle.orders import CounterFire, Suppress
from game.battle.record.journal import Journal
from game.board.generator.generate import generate
from game.board.hex_map import Cell, HexMap
from game.board.hexes import Layout
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice
from game.rules.refusal import Refusal
from game.world.force import muster
from tests.ai.field import scenario

SHORT = "crossroads"


def players(names, seed=1):
    return [make_player(name, seed) for name in names]


@cache
def played(name, *sides, seed=1):
    match = scenario(name).start(seed, sides)
    play_out(match.journal, players(sides, seed))
    return match.journal


def positions(name, *sides):
    """Each position of a game, with the order that was given there."""
    battle = scenario(name).start(1, sides).journal.battle
    for entry in played(name, *sides).entries:
        yield battle, entry.order
        battle.give(entry.order)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_on_neither_the_dice_to_come_nor_anything_remembered(level):
    for number, (battle, order) in islice(enumerate(positions(SHORT, level, level)), 0, None, 2):
        assert make_player(level, 1).choose(battle.copy(SeededDice(1000 + number))) == order


@pytest.mark.parametrize("level", LEVELS)
def test_a_saved_battle_goes_on_as_the_unsaved_one_did(level, tmp_path):
    whole, match = played(SHORT, level, level), scenario(SHORT).start(1, (level, level))
    for entry in whole.entries[: len(whole.entries) // 2]:
        match.journal.give(entry.order)
    write_save(tmp_path / "half.json", match)
    loaded = read_save(tmp_path / "half.json", picture=False).journal
    play_out(loaded, players((level, level)))
    assert loaded.digest() == whole.digest()


def test_every_hint_is_one_line_and_leaves_the_battle_as_it_was():
    for battle, order in islice(positions("probing-attack", "master", "master"), 0, None, 7):
        before = battle.world.copy()
        advice = hint(battle)
        assert advice.order == order
        assert 10 < len(advice.reason) <= 140
        assert "\n" not in advice.reason
        assert battle.world == before


def test_there_is_a_legal_hint_in_any_muddle():
    for battle, _ in islice(positions("probing-attack", "random", "random"), 0, None, 9):
        assert not isinstance(battle.check(hint(battle).order), Refusal)


@pytest.mark.parametrize("level", LEVELS)
def test_without_suppression_it_neither_suppresses_nor_counter_fires(level):
    journal = played(SHORT, f"{level}:no-suppression", f"{level}:no-suppression")
    assert not [each for each in journal.entries if isinstance(each.order, Suppress | CounterFire)]


@pytest.mark.parametrize("name", ["hull-down", "the-three-rides"])
def test_they_play_other_maps_and_forces(name):
    assert played(name, "veteran", "regular").battle.result


def _plain(width, height, terrain=lambda col, row: "open", layout=Layout.POINTY_EVEN):
    rows = (tuple(Cell(terrain(col, row)) for col in range(width)) for row in range(height))
    return HexMap("Odd", layout, tuple(rows))


ODD_MAPS = {
    "generated": lambda: generate(5, 24, 16, None),
    "tall": lambda: _plain(10, 18),
    "cramped": lambda: _plain(5, 4),
    "cut by a river": lambda: _plain(16, 12, lambda col, row: "water" if row == 6 else "open"),
    "all marsh": lambda: _plain(14, 10, lambda col, row: "marsh"),
}


@pytest.mark.parametrize("sides", [("veteran", "recruit"), ("random", "regular")])
@pytest.mark.parametrize("name", ODD_MAPS)
def test_they_finish_on_awkward_ground(name, sides):
    rules = scenario().rules
    rules = replace(rules, mission=replace(rules.mission, turn_limit=6))
    battlefield = Battlefield(rules, ODD_MAPS[name]())
    world = muster(scenario().forces, rules.teams, battlefield.edges)
    journal = Journal.start(battlefield, world, SeededDice(2))
    play_out(journal, players(sides))
    assert journal.battle.result


def test_they_play_under_house_rules_with_only_short_weapons():
    rules = scenario(SHORT).rules
    weapons = {key: replace(weapon, range=(1, 3)) for key, weapon in rules.weapons.items()}
    battlefield = Battlefield(replace(rules, weapons=weapons), scenario(SHORT).hex_map)
    journal = Journal.start(battlefield, scenario(SHORT).muster(), SeededDice(1))
    play_out(journal, players(("veteran", "regular")))
    assert journal.battle.result


def test_recruit_beats_random():
    winners = [
        played(SHORT, "recruit", "random", seed=seed).battle.result.winner for seed in range(6)
    ]
    assert winners.count(0) >= 5
