import pytest

from game.battle.record.journal import Journal, dice_thrown
from game.rules.dice import OutOfDiceError, ScriptedDice, SeededDice
from game.rules.refusal import RefusedError
from tests.notation import movement, set_up

POSITION = "a: riflemen 4,10; b: riflemen 8,20; B: riflemen 4,6"


def opened(dice=None, **options):
    game = movement(POSITION, **options)
    return Journal.start(game.tabletop.battlefield, game.world, dice or SeededDice(1)), game.order


def test_moves_are_undone_one_by_one_with_what_they_cost():
    journal, order = opened()
    journal.give(order("a to 4,11"))
    journal.give(order("b to 8,19"))
    assert journal.undo().order == order("b to 8,19")
    assert journal.battle.world.position["a"] == (4, 11)
    journal.undo()
    assert (journal.battle.world, journal.entries, journal.can_undo) == (
        journal.first_world,
        [],
        False,
    )


def test_redo_gives_the_undone_orders_again_until_another_is_given():
    journal, order = opened()
    for text in ("a to 4,11", "b to 8,19"):
        journal.give(order(text))
    digest = journal.digest()
    journal.undo()
    journal.undo()
    assert journal.digest() != digest
    while journal.redo_order:
        journal.give(journal.redo_order)
    assert journal.digest() == digest
    journal.undo()
    journal.give(order("b to 8,21"))
    assert journal.redo_order is None


def test_nothing_before_a_roll_can_be_undone():
    journal, order = opened()
    for text in ("b to 8,19", "a digs"):
        journal.give(order(text))
    assert not journal.can_undo
    journal.give(order("end"))
    assert journal.undo().order == order("end")
    assert not journal.can_undo


def test_a_move_that_the_enemy_was_asked_about_cannot_be_undone():
    journal, order = opened(ap=(9, 9))
    journal.give(order("a to 4,11"))
    assert not journal.can_undo
    assert journal.give(order("decline")).side == 1
    assert not journal.can_undo


@pytest.mark.parametrize(
    ("text", "error"), [("a to 4,0", RefusedError), ("a digs", OutOfDiceError)]
)
def test_an_order_that_fails_leaves_the_battle_as_it_was(text, error):
    journal, order = opened(ScriptedDice())
    with pytest.raises(error):
        journal.give(order(text))
    assert (journal.battle.world, journal.entries) == (journal.first_world, [])


def test_1_4_every_die_is_told_with_the_side_that_threw_it():
    assert list(dice_thrown(set_up("a: jeep; B: jeep", 3, 3, 2, 5).events)) == [
        (0, 3), (1, 3), (0, 2), (1, 5),
    ]  # fmt: skip
    game = movement(POSITION, ap=(9, 9)).do("a to 4,11").do("B defends 4,10", 3, 4, 6)
    assert list(dice_thrown(game.events)) == [(1, 3), (1, 4), (0, 6)]
