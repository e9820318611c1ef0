from random import Random

import pytest
from msgspec.json import encode

from game.ai import hints
from game.ai.roster import make_player
from game.battle import decisions as d
from game.battle import orders as o
from game.battle.record.journal import Journal
from game.battle.record.replay import verify
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.referee.connection import Follower
from game.referee.match import HUMAN, Match
from game.referee.referee import Referee
from game.referee.standing_orders import Standing, StandingOrders
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.events import TurnBegan
from game.rules.fog.view import world_seen_by
from game.rules.missions.stock import MissionName
from game.rules.refusal import RefusedError
from game.world.components import Ending, Phase
from tests.fog_twins import with_other_secrets
from tests.notation import assault, at, movement

APART = "a: riflemen 4,20; B: riflemen 20,2"


class Sitting:
    """Two people, each at a connection."""

    def __init__(self, battle, dice=None, match=None):
        journal = Journal(battle.world.copy(), (), (), battle.copy(dice or SeededDice(1)))
        self.match, self.kept = match or Match("Test", (HUMAN, HUMAN), 1, journal), []
        self.referee = Referee(self.match, hints, {}, self.kept.append)
        self.people = [
            Follower(self.referee.connect(side), battle.tabletop.battlefield) for side in (0, 1)
        ]
        self.heard = [[person.latest] for person in self.people]

    @property
    def battle(self):
        return self.match.journal.battle

    def give(self, side, order):
        self.people[side].give(order)
        self.listen()

    def listen(self):
        for heard, person in zip(self.heard, self.people, strict=True):
            heard += person.receive()


def test_only_the_side_that_must_decide_is_asked_and_obeyed():
    sitting = Sitting(movement(APART).battle)
    assert [bool(person.question) for person in sitting.people] == [True, False]
    with pytest.raises(RefusedError, match="isn't your decision"):
        sitting.give(1, o.EndPhase())
    with pytest.raises(RefusedError, match="isn't your decision"):
        sitting.referee.connect(None).give(o.Concede())
    assert sitting.match.journal.entries == []


@pytest.mark.parametrize("side", [0, 1])
def test_either_side_concedes_at_any_moment_and_the_save_verifies(side, tmp_path):
    match = load_scenario("crossroads").start(1, (HUMAN, HUMAN))
    sitting = Sitting(match.journal.battle, match=match)
    sitting.give(side, o.Concede())
    result = sitting.people[1 - side].latest.view.result
    assert (result.ending, result.broken) == (Ending.CONCEDED, side)
    write_save(tmp_path / "conceded.json", match)
    verify(read_save(tmp_path / "conceded.json").journal)
    with pytest.raises(RefusedError, match="is over"):
        sitting.give(1 - side, o.Concede())


def test_an_order_is_kept_before_anyone_is_told_of_it():
    sitting, told = Sitting(movement(APART).battle), []
    referee = Referee(sitting.match, hints, {}, lambda entry: told.append(connection.updates()))
    (connection := referee.connect(0)).updates()
    connection.give(o.Concede())
    assert told == [[]]
    assert connection.updates()[-1].view.result


def test_a_side_undoes_its_own_order_and_not_the_enemys():
    sitting = Sitting(movement(APART).battle)
    sitting.give(0, move := o.Move("a", at("4,18")))
    assert [person.latest.to_undo for person in sitting.people] == [move, None]
    with pytest.raises(RefusedError, match="Nothing to undo"):
        sitting.people[1].connection.undo()
    sitting.people[0].connection.undo()
    sitting.listen()
    assert sitting.people[0].latest.to_redo == move
    for person in sitting.people:
        assert (person.events, person.latest.view.position["a"]) == ([], at("4,20"))


def test_standing_orders_answer_at_once():
    sitting = Sitting(movement("a: jeep 4,10; B: medium_tank 4,4", ap=(5, 5)).battle)
    sitting.people[1].connection.set_standing(StandingOrders(Standing.AUTOMATIC))
    sitting.give(0, o.Move("a", at("4,8")))
    assert isinstance(sitting.kept[1].order, o.Counter)
    assert not any(update.agenda for update in sitting.heard[1])


def test_under_fog_a_counter_that_is_offered_and_declined_leaves_no_trace():
    def heard(ap):
        text = "woods 4,10; a: truck 4,20; B: heavy_machine_gun 4,10"
        sitting = Sitting(movement(text, ap=(5, ap), fog=True).battle)
        sitting.give(0, o.Move("a", at("6,19")))
        assert isinstance(sitting.battle.decision, d.OfferCounter) == bool(ap)
        if ap:
            sitting.give(1, o.Decline())
        return encode(sitting.heard[0])

    assert heard(5) == heard(0)


def test_under_fog_the_enemys_start_looks_the_same_whether_his_reserves_come_or_not():
    def heard(die):
        text = "woods 0,12..23,12; a: riflemen 4,20; B: riflemen 20,2; C: riflemen"
        sitting = Sitting(assault(text, fog=True).battle, ScriptedDice([die, *[1] * 20]))
        sitting.give(0, o.EndPhase())
        assert (sitting.battle.world.phase is Phase.START) == (die == 6)
        while not isinstance(sitting.battle.decision, d.MoveTeams):
            sitting.give(1, sitting.battle.legal_orders()[0])
        waiting = encode(sitting.heard[0])
        assert isinstance(sitting.people[0].events[-1], TurnBegan)
        sitting.give(1, o.EndPhase())
        assert sitting.people[0].latest.view.phase is Phase.FIRE
        return waiting, encode(sitting.heard[0])

    assert heard(6) == heard(1)


@pytest.mark.parametrize("mission", [None, MissionName.ASSAULT])
def test_through_a_battle_under_fog_each_side_is_told_what_it_knows_and_no_more(mission):
    match = load_scenario("crossroads", mission=mission, fog=True).start(3, (HUMAN, HUMAN))
    sitting, player = Sitting(match.journal.battle, match=match), make_player("recruit", 1)
    while not sitting.battle.result:
        side, battle = sitting.battle.decision.side, sitting.battle
        question = sitting.people[side].question
        assert list(question.legal_orders().kinds()) == list(battle.legal_orders().kinds())
        if len(match.journal.entries) % 25 == 0 and isinstance(battle.decision, d.PhaseDecision):
            twin = with_other_secrets(battle, Random(1))
            assert encode(Sitting(twin).heard[side]) == encode(Sitting(battle).heard[side])
        assert not any(person.latest.truth for person in sitting.people)
        sitting.give(side, player.choose(question))
    for side, person in enumerate(sitting.people):
        assert [update.number for update in sitting.heard[side]] == [
            *range(person.latest.number + 1)
        ]
        assert person.latest.view.position == world_seen_by(sitting.battle.world, side).position
        assert person.latest.truth.events == tuple(match.journal.events())
        assert (
            Follower(sitting.referee.connect(side), battle.tabletop.battlefield).events
            == person.events
        )
