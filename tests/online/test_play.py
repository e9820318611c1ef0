"""Playing at a distance: waits, undo, lost connections, and the faults of other games."""

import asyncio
import gc
import sqlite3
from pathlib import Path
from weakref import WeakSet

import pytest
from msgspec.structs import replace

from game.ai.ai_seats import legal_choice
from game.battle.decisions import AnyOffer, MoveTeams
from game.battle.orders import Concede, Move
from game.battle.record.replay import cut, verify
from game.files.catalogue import find
from game.files.forces import read_force
from game.files.kinds import FileKind
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.online import client
from game.online import messages as m
from game.online.calls import enquire
from game.online.error import OnlineError
from game.online.live_battle import LiveBattle
from game.online.offer import brought, offer_to_go_on
from game.online.store import Store
from game.online.terms import terms_in_words
from game.referee.standing_orders import Standing, StandingOrders
from game.rules.forces import force_cost
from tests.online.club import an_offer, later, play, until

BY_FILE = Path(__file__).parents[1] / "released" / "0.2.0" / "turn-by-file.json"


def facing(guests, kind):
    """Play until a guest has a decision of this kind. Gives him first."""
    for guest in guests:
        guest.follower.connection.set_standing(StandingOrders(Standing.ASK))

    def asked():
        return next(
            (g for g in guests if isinstance(g.question and g.question.decision, kind)), None
        )

    guest = play(guests, asked)
    for each in guests:
        each.catch_up()
    return guest, guests[guest is guests[0]]


def unopposed_move(battle):
    for order in battle.legal_orders().only(Move):
        (after := battle.copy()).give(order)
        if after.decision == battle.decision:
            return order
    raise AssertionError("every move can be countered")


def finish(guests):
    guests[0].follower.give(Concede())
    until(lambda: all(guest.remote.record for guest in guests))
    assert [guest.remote.ticket.doubt for guest in guests] == ["", ""]
    return guests[0].remote.record


def own_turn_is_over(guest):
    return guest.follower.latest.view.side != guest.follower.terms.side


def test_a_player_who_leaves_in_mid_choice_neither_stops_the_battle_nor_spoils_it(club):
    leaver, other = facing(club.guests(), AnyOffer)
    leaver.close()
    play([other], lambda: own_turn_is_over(other) and not other.question)
    back = club.guest(leaver.remote.ticket.way_in)
    assert not isinstance(back.question.decision, AnyOffer)
    verify(finish([back, other]).journal)


def test_standing_orders_answer_for_a_player_who_is_too_slow(club, monkeypatch):
    assert m.SECONDS_TO_ANSWER == 20
    monkeypatch.setattr(m, "SECONDS_TO_ANSWER", 2)
    slow, _ = facing(club.guests(), AnyOffer)
    question = slow.question
    until(lambda: slow.question is not question)


def test_under_fog_nobody_is_asked_in_the_enemys_turn(club):
    guests = club.guests(an_offer(fog=True))
    for guest in guests:
        guest.follower.connection.set_standing(StandingOrders(Standing.ASK))
    play(guests)
    told = (m.read_answer(line) for guest in guests for line in guest.heard)
    agendas = [each.update.agenda for each in told if isinstance(each, m.Told)]
    assert not any(isinstance(agenda[0], AnyOffer) for agenda in agendas if agenda)


@pytest.mark.parametrize("watched", [False, True])
def test_a_move_can_be_undone_until_the_other_side_is_shown_it(club, watched):
    mover, other = facing(club.guests(an_offer("mirror")), MoveTeams)
    if not watched:
        other.close()
        until(lambda: not mover.remote.presence)
    before, order = mover.question.world, unopposed_move(mover.question)
    mover.follower.give(order)
    until(lambda: mover.question)
    assert mover.follower.latest.to_undo == (None if watched else order)
    mover.remote.undo()
    if watched:
        assert "Nothing to undo" in until(lambda: mover.remote.mentions)[0]
    else:
        until(lambda: mover.question.world == before)
        finish([mover, club.guest(other.remote.ticket.way_in)])


def test_either_player_may_concede_at_any_moment_and_only_for_himself(club):
    _, waiting = facing(club.guests(), MoveTeams)
    waiting.follower.give(Concede())
    result = until(lambda: waiting.remote.record).journal.battle.result
    assert result.broken == waiting.follower.terms.side


def test_a_restart_of_the_referee_loses_nothing_and_sends_nothing_twice(club):
    mover, other = guests = facing(club.guests(an_offer(fog=True)), MoveTeams)
    events, question = list(other.follower.events), mover.question
    club.stop()
    assert "referee" in until(lambda: mover.remote.trouble)
    club.start()
    until(lambda: mover.question is not question)
    assert mover.question.world == question.world
    until(lambda: other.follower.connection.connected)
    assert other.follower.events == events
    finish(guests)


def test_a_finished_battle_is_filed_once_and_can_be_fetched_later(club):
    first, second = club.guests()
    second.close()
    first.follower.give(Concede())
    (filed,) = until(lambda: list((club.folder / "finished").glob("*.json")))
    filed.unlink()
    late = club.guest(second.remote.ticket.way_in)
    assert until(lambda: late.remote.record).journal.battle.result.winner == 1
    club.stop()
    club.start()
    assert not filed.exists()


def test_a_battle_that_both_have_left_is_freed_without_a_collection(club, monkeypatch):
    journals, keep = WeakSet(), LiveBattle._keep
    monkeypatch.setattr(
        LiveBattle, "_keep", lambda self, match: (journals.add(match.journal), keep(self, match))
    )
    gc.disable()
    try:
        guests = facing(club.guests(), AnyOffer)
        assert len(journals) == 1
        for guest in guests:
            guest.close()
        until(lambda: not journals, seconds=10)
    finally:
        gc.enable()


def test_rejoining_shows_no_more_than_staying_did(club):
    guests = club.guests(an_offer(fog=True))
    play(guests, lambda: guests[0].question and guests[0].question.world.companies[0].turn > 2)
    guests[0].close()
    back = club.guest(guests[0].remote.ticket.way_in)
    assert back.follower.events == guests[0].follower.events
    assert back.follower.latest.view == guests[0].follower.latest.view


def test_a_seat_outlasts_a_change_of_the_referees_address(club):
    first, second = club.guests()
    first.close()
    finish([club.guest(first.remote.ticket.way_in._replace(host="localhost")), second])


@pytest.mark.parametrize(("lost", "said"), [(m.Give, client.LOST), (m.Done, client.ARRIVED)])
def test_a_player_is_told_what_became_of_an_order_that_had_no_answer(club, monkeypatch, lost, said):
    mover, _ = facing(club.guests(an_offer("mirror")), MoveTeams)
    hear, dropped, before = LiveBattle.hear, [], mover.question

    def cut_off(battle, side, wire, request):
        if lost is m.Done:
            battle.visits[side].wire = deaf = wire._replace(send=lambda _: None)
            hear(battle, side, deaf, request)
        dropped.append(request)

    monkeypatch.setattr(LiveBattle, "hear", cut_off)
    mover.follower.give(unopposed_move(before))
    until(lambda: dropped)
    assert mover.remote.sending
    club.stop()
    club.start()
    assert list(until(lambda: mover.remote.mentions)) == [said]
    assert (until(lambda: mover.question).world == before.world) == (lost is m.Give)


def test_a_full_disk_refuses_the_order_with_the_cause_and_the_battle_goes_on(club, monkeypatch):
    mover, _ = guests = facing(club.guests(), MoveTeams)
    before, keep = mover.question, Store.keep_save

    def full(*arguments):
        keep(*arguments)
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "keep_save", full)
        mover.follower.give(legal_choice(mover.player, before))
        assert "disk is full" in until(lambda: mover.remote.mentions)[0]
        until(lambda: "disk is full" in mover.remote.trouble)
    until(lambda: all(guest.follower.connection.connected for guest in guests))
    assert mover.question.world == before.world
    finish(guests)


def test_a_player_who_is_away_can_learn_that_it_is_his_turn(club):
    mover, other = facing(club.guests(), MoveTeams)
    other.close()
    ticket = other.remote.ticket
    assert asyncio.run(enquire(ticket.way_in, ticket.key)).stage == "theirs"
    play([mover], lambda: own_turn_is_over(mover))
    assert asyncio.run(enquire(ticket.way_in, ticket.key)).stage == "yours"


@pytest.mark.parametrize("against_ai", [False, True])
def test_after_a_week_the_other_may_claim_the_battle_or_play_the_ai(club, monkeypatch, against_ai):
    absent, waiting = facing(club.guests(), MoveTeams)
    absent.close()
    side = absent.follower.terms.side
    with later(monkeypatch, 6.9):
        waiting.remote.claim(against_ai=against_ai)
        assert "time isn't up" in until(lambda: waiting.remote.mentions)[0]
    with later(monkeypatch, 7.1):
        waiting.remote.claim(against_ai=against_ai)
        until(lambda: waiting.remote.record or waiting.remote.claim_at is None)
    if against_ai:
        until(lambda: waiting.question)
        waiting.follower.give(Concede())
    record = until(lambda: waiting.remote.record)
    assert (record.absent, waiting.remote.ticket.doubt) == (side, "")
    assert record.sides[side] == ("veteran" if against_ai else "human")
    assert record.journal.battle.result.broken == (1 - side if against_ai else side)


def test_the_terms_give_each_changed_rule_even_if_the_host_calls_it_the_scenarios(club):
    rules = an_offer().rules
    rules = replace(rules, action_points=replace(rules.action_points, counter=3))
    link, _ = club.invitations(
        replace(an_offer(), rules=rules, settings=("action_points.counter",))
    )
    terms = terms_in_words(asyncio.run(enquire(link)), link)
    assert "Action points, counter: 3, not 1. The scenario sets this." in terms["House rules"]
    assert terms["Referee"][0].startswith("A third machine, at 127.0.0.1")


def test_a_guest_brings_a_company_within_the_budget(club):
    offer = an_offer("mirror")
    force = read_force(find(FileKind.FORCE, "motor-company"), offer.rules).force
    first, second = club.invitations(offer)
    too_dear = club.guest(
        second, force=replace(force, platoons=force.platoons + force.platoons[:1])
    )
    assert "budget" in until(lambda: too_dear.remote.failure)
    _, guest = club.guest(first), club.guest(second, force=force)
    assert guest.follower.latest.view.companies[1].name == force.name


@pytest.mark.parametrize("edition", ["first-edition", "second-edition"])
def test_a_company_from_an_older_edition_is_held_to_the_battles_prices(edition):
    rules = an_offer().rules
    path = find(FileKind.FORCE, "rifle-company").parent / edition / "rifle-company.toml"
    force = read_force(path, rules).force
    cost = force_cost(rules, force)
    assert brought(force, rules, cost).name == force.name
    with pytest.raises(OnlineError, match=f"{cost} points"):
        brought(force, rules, cost - 1)


def test_a_battle_by_file_can_be_hosted_with_fresh_dice(club, tmp_path):
    old = read_save(BY_FILE)
    guests = club.guests(offer_to_go_on(old))
    turn = guests[0].follower.latest.view.companies[0].turn
    play(guests, lambda: guests[0].follower.latest.view.companies[0].turn > turn)
    record = finish(guests)
    assert record.journal.entries[:60] == old.journal.entries
    assert record.seed != old.seed
    record.journal = cut(record.journal, 40)
    while len(record.journal.entries) < 80:
        record.journal.give(legal_choice(guests[0].player, record.journal.battle))
    write_save(tmp_path / "taken over.json", record)
    verify(read_save(tmp_path / "taken over.json").journal)
