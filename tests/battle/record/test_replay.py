import pytest
from msgspec.structs import replace

from game.battle.orders import SpringAmbush
from game.battle.record.replay import DivergedError, Replay, cut, verify
from game.battle.state_machine import Battle
from game.rules.dice import ScriptedDice
from game.rules.events import ActionPointsRolled
from tests.files.saves.battles import mission, play, skirmish


@pytest.fixture(scope="module")
def played():
    """A journal, and the battle as it stood after each order."""
    match = mission()
    stood = [match.journal.battle]
    stood += [play(match, 1, seed=n).journal.battle for n in range(200)]
    return match.journal, stood


def test_the_world_after_any_order_comes_from_the_events_alone(played, monkeypatch):
    journal, stood = played
    monkeypatch.delattr(Battle, "give")
    replay = Replay(journal)
    for orders in reversed(range(replay.end + 1)):
        assert replay.world_after(orders) == stood[orders].world


def test_each_turn_is_marked_where_it_began(played):
    journal, stood = played
    marks = Replay(journal).turns
    assert [mark.turn for mark in marks[:4]] == [1, 1, 2, 2]
    for place, side, turn in marks:
        assert stood[place - 1].world.companies[side].turn < turn
        assert stood[place].world.companies[side].turn >= turn


@pytest.mark.parametrize("orders", [0, 7, 123, 200])
def test_a_cut_journal_has_the_decision_and_the_dice_as_they_stood(played, orders):
    journal, stood = played
    taken, then = cut(journal, orders), stood[orders]
    assert (taken.battle.world, taken.battle.agenda) == (then.world, then.agenda)
    assert taken.battle.tabletop.dice.rolled == then.tabletop.dice.rolled
    assert not taken.can_undo
    taken.give(taken.battle.legal_orders()[0])
    assert len(journal.entries) == 200


def test_scripted_dice_are_wound_back_too():
    faces = [3, 5, 1, 6, 2, 4, 4] * 40
    journal = play(skirmish(dice=ScriptedDice(faces)), 25).journal
    verify(journal)
    assert cut(journal, 0).battle.tabletop.dice.faces == faces != journal.battle.tabletop.dice.faces


def test_verify_names_the_first_order_whose_result_differs():
    journal = play(skirmish(), 60).journal
    verify(journal)
    changed = []
    for number, entry in enumerate(journal.entries, 1):
        events = [
            replace(event, total=99) if isinstance(event, ActionPointsRolled) else event
            for event in entry.events
        ]
        if tuple(events) != entry.events:
            changed.append(number)
            journal.entries[number - 1] = replace(entry, events=tuple(events))
    assert len(changed) > 1
    with pytest.raises(DivergedError) as caught:
        verify(journal)
    assert caught.value.number == changed[0]
    assert "total=99" in caught.value.how
    assert len(cut(journal, changed[0] - 1).entries) == changed[0] - 1


def test_verify_finds_a_refused_order_and_a_position_that_the_orders_don_t_lead_to():
    journal = play(skirmish(), 10).journal
    journal.battle.world.located += ("A0", "A0")
    with pytest.raises(DivergedError, match="saved position"):
        verify(journal)
    journal.entries[4] = replace(journal.entries[4], order=SpringAmbush())
    with pytest.raises(DivergedError, match="refused") as caught:
        verify(journal)
    assert caught.value.number == 5
