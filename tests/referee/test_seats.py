from game.battle.orders import EndPhase
from game.referee.seats import run
from game.rules.dice import ScriptedDice
from tests.files.saves.battles import skirmish


def test_it_asks_the_side_that_must_decide_and_stops_at_a_seat_with_no_order():
    journal = skirmish().journal
    assert run(journal, [lambda battle: EndPhase(), lambda battle: None], journal.give) == 1
    assert [entry.side for entry in journal.entries] == [0, 0, 0]


def test_it_stops_when_told_to_and_at_the_end():
    journal, seats = skirmish().journal, [lambda battle: EndPhase()] * 2
    assert run(journal, seats, journal.give, lambda: len(journal.entries) < 2) is None
    assert len(journal.entries) == 2
    assert run(journal, seats, journal.give) is None
    assert journal.battle.result.ending == "turn_limit"


def test_a_seat_gets_no_dice_and_cannot_change_the_battle():
    journal, shown = skirmish().journal, []
    run(
        journal,
        [lambda battle: shown.append(battle) or battle.world.position.clear()],
        journal.give,
    )
    assert isinstance(shown[0].tabletop.dice, ScriptedDice) and not shown[0].tabletop.dice.faces
    assert len(journal.battle.world.position) == 8
