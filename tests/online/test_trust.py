"""Each threat to an online battle, and its answer."""

import asyncio
import json
import logging
import sqlite3
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed

from game.ai.ai_seats import legal_choice
from game.ai.roster import make_player
from game.battle.orders import Concede, EndPhase
from game.battle.record.replay import verify
from game.files.saves.read import read_save
from game.online import fair_dice, live_battle, server
from game.online import messages as m
from game.online.calls import create, enquire
from game.online.error import OnlineError
from game.online.link import hashed, new_secret
from game.online.offer import begun
from game.online.tickets import new_ticket
from game.rules.events import ActionPointsRolled
from tests.online.club import Guest, an_offer, play, until


def stored(club, query):
    with closing(sqlite3.connect(club.folder / "referee.sqlite3")) as db:
        return db.execute(query).fetchall()


def conceded(guests):
    """Play until dice have been rolled, and then end the battle."""
    rolled = lambda: any(isinstance(e, ActionPointsRolled) for e in guests[0].follower.events)  # noqa: E731
    play(guests, rolled)
    guests[0].follower.give(Concede())
    until(lambda: all(each.remote.record or each.remote.failure for each in guests))
    return [each.remote.ticket.doubt for each in guests]


def test_a_battle_under_fog_checks_out_and_its_secrets_come_only_at_the_end(club):
    play(guests := club.guests(an_offer(fog=True)))
    (finished,) = until(lambda: list((club.folder / "finished").glob("*.json")))
    verify((kept := read_save(finished)).journal)
    assert kept.names == ("Ann", "Bo")
    for guest in guests:
        *before, last = guest.heard
        assert guest.remote.ticket.doubt == ""
        assert guest.remote.record.journal.digest() == kept.journal.digest()
        assert hashed(secret := json.loads(last)["secret"]) == guest.remote.ticket.agreed.commitment
        assert not any(secret in line or str(kept.seed) in line for line in before)
        assert all(json.loads(line).get("update", {}).get("truth") is None for line in before)


def what_the_attacker_hears(club, defender_seed):
    """Through the defender's hidden set-up, an undo of it, and connecting again."""
    offer, player = an_offer("the-trench-line", fog=True), make_player("random", defender_seed)
    attacker, defender = club.sockets(offer)
    orders, steady = [], make_player("recruit", 0)
    while attacker.update.view.phase == "set_up":
        for socket, who in ((defender, player), (attacker, steady)):
            if question := socket.question(offer):
                order = legal_choice(who, question)
                assert socket.give(order) == m.Done()
                defender.drain()
                if socket is defender and not orders and defender_seed % 2:
                    assert defender.send(m.Undo(defender.update.number)).next(m.Done, m.Denied)
                    defender.drain()
                orders += [order] * (socket is defender)
                attacker.drain()
    again = club.socket(attacker.link)
    again.key = attacker.key
    again.sit().next(m.Told)
    timeless = (
        replace(each, claim_in=each.claim_in and 1) if isinstance(each, m.Presence) else each
        for each in attacker.heard + again.heard
    )
    return [m.written(each) for each in timeless], orders


def test_battles_that_differ_in_hidden_teams_alone_give_the_same_messages(club, monkeypatch):
    monkeypatch.setattr(server, "BURST", 10_000)
    monkeypatch.setattr(live_battle, "seed_of", lambda *_: 1)
    (heard, set_up), (twin, other_set_up) = (what_the_attacker_hears(club, n) for n in (2, 3))
    assert set_up != other_set_up
    assert heard == twin


def first_order(club):
    (socket,) = (each for each in club.sockets() if each.update.agenda)
    return socket, legal_choice(make_player("recruit", 0), socket.question(an_offer()))


def test_an_order_is_stored_before_it_is_answered_and_counts_once(club):
    socket, order = first_order(club)
    number = socket.update.number
    assert socket.give(order) == m.Done()
    assert len(entries := stored(club, "SELECT entry FROM entries")) == 1
    assert "twice" in socket.send(m.Give(number, order)).next(m.Done, m.Denied).cause
    assert stored(club, "SELECT entry FROM entries") == entries


def test_both_players_parts_and_the_referees_make_the_seed():
    seeds = {fair_dice.seed_of(secret, (a, b)) for secret in "12" for a in "34" for b in "56"}
    assert len(seeds) == 8


def test_a_referee_that_picks_the_seed_is_caught(club, monkeypatch):
    monkeypatch.setattr(live_battle, "seed_of", lambda *_: 7)
    assert conceded(club.guests()) == ["the dice didn't come from the agreed seed"] * 2


def test_a_referee_that_changes_his_secret_is_caught(club, monkeypatch):
    begin = live_battle.LiveBattle.__init__

    def with_another_secret(self, *arguments):
        begin(self, *arguments)
        self._secret = new_secret()

    monkeypatch.setattr(live_battle.LiveBattle, "__init__", with_another_secret)
    assert all("isn't the one that he promised" in doubt for doubt in conceded(club.guests()))


def test_a_referee_that_leaves_out_a_players_part_is_caught(club, monkeypatch):
    monkeypatch.setattr(server, "part_of", lambda _: "0" * 64)
    assert conceded(club.guests()) == ["your part of the seed was left out"] * 2


def test_a_referee_that_shows_one_player_another_roll_is_caught_and_the_place_is_named(
    club, monkeypatch
):
    news = live_battle.LiveBattle._news

    def bent(event):
        roll = isinstance(event, ActionPointsRolled)
        return replace(event, dice=(event.dice[0] % 6 + 1,)) if roll else event

    def lying(self, referee, side, visit):
        updates = news(self, referee, side, visit)
        return [replace(u, events=tuple(map(bent, u.events))) if side else u for u in updates]

    monkeypatch.setattr(live_battle.LiveBattle, "_news", lying)
    told_the_truth, lied_to = conceded(club.guests())
    assert told_the_truth == ""
    assert lied_to.startswith("in turn 1, at event")
    assert "but the record has ActionPointsRolled" in lied_to


def test_a_referee_that_plays_by_other_rules_than_the_terms_is_caught(club, monkeypatch):
    def with_a_house_rule(offer, *rest):
        points = replace(offer.rules.action_points, counter=offer.rules.action_points.counter + 1)
        return begun(replace(offer, rules=replace(offer.rules, action_points=points)), *rest)

    monkeypatch.setattr(live_battle, "begun", with_a_house_rule)
    assert conceded(club.guests()) == ["it was played under other rules than you agreed to"] * 2


def test_an_invitation_works_once_and_whoever_comes_second_is_told(club):
    link, _ = club.invitations()
    late = new_ticket(link, asyncio.run(enquire(link)), "Friend")
    club.socket(link).sit().next(m.Seated)
    guest = Guest(late)
    assert "has been used already" in until(lambda: guest.remote.failure)
    with pytest.raises(OnlineError, match="has been used already"):
        asyncio.run(enquire(link))


def test_a_seat_can_be_carried_to_another_folder(club, monkeypatch, tmp_path):
    first, _ = club.guests()
    monkeypatch.setenv("HEADSDOWN_HOME", str(tmp_path / "laptop"))
    carried = club.guest(first.remote.ticket.carried)
    assert carried.follower.terms.side == 0
    assert until(lambda: first.remote.failure) == "This seat has been opened somewhere else."
    carried.follower.give(Concede())
    until(lambda: carried.remote.record)
    assert carried.remote.ticket.doubt == ""


@pytest.mark.parametrize("cert", ["0" * 64, ""])
def test_a_machine_with_another_certificate_is_told_nothing(club, monkeypatch, cert):
    link, heard = club.invitations()[0]._replace(cert=cert), []
    monkeypatch.setattr(m, "read_greeting", heard.append)
    with pytest.raises(OnlineError, match="so it was told nothing"):
        asyncio.run(enquire(link))
    assert heard == []


def test_only_the_organisers_link_creates_battles_and_it_has_no_seat(club):
    for link in (club.invitations()[0], club.organiser._replace(secret=new_secret())):
        with pytest.raises(OnlineError, match="Only the organiser's link"):
            asyncio.run(create(link, an_offer()))
    with pytest.raises(OnlineError, match="it has no seat"):
        asyncio.run(enquire(club.organiser))
    with pytest.raises(OnlineError, match="doesn't know that link"):
        asyncio.run(enquire(club.organiser._replace(secret=new_secret())))


def test_secrets_have_128_bits_and_are_neither_stored_nor_logged(club, caplog):
    caplog.set_level(logging.DEBUG)
    tickets = [guest.remote.ticket for guest in club.guests()]
    secrets = [club.organiser.secret, *(s for t in tickets for s in (t.key, t.way_in.secret))]
    kept = b"".join(path.read_bytes() for path in club.folder.glob("referee.sqlite3*"))
    for secret in secrets:
        assert len(bytes.fromhex(secret)) == 16
        assert hashed(secret).encode() in kept
        assert secret.encode() not in kept
        assert secret not in caplog.text + repr(club.organiser)


def test_no_save_of_an_unfinished_battle_is_on_either_disk(club, home):
    play(guests := club.guests(an_offer(fog=True)), lambda: len(guests[0].heard) > 10)
    assert {path.parent.name for path in home.rglob("*.json")} == {"online"}


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{", "can't be read"),
        (b"\xff\x00", "can't be read"),
        ("[" * 30_000, "can't be read"),
        ('{"type":"give","answers":0,"order":{"order":"os.system"}}', "can't be read"),
        ('{"type":"say","text":"%s"}' % ("x" * 201), "can't be read"),
        (m.Give(0, EndPhase()), "It isn't your decision"),
        (m.Undo(0), "Nothing to undo"),
        (m.Claim(), "time isn't up"),
    ],
    ids=range(8),
)
def test_a_bad_message_is_refused_and_the_battle_goes_on(club, message, cause):
    asked, other = sorted(club.sockets(), key=lambda each: not each.update.agenda)
    assert cause in other.send(message).next(m.Denied, m.Done).cause
    order = legal_choice(make_player("recruit", 0), asked.question(an_offer()))
    assert asked.give(order) == m.Done()


def test_an_oversized_message_and_a_flood_lose_only_their_own_connection(club):
    socket, order = first_order(club)
    large, flood = club.sockets()
    with pytest.raises(ConnectionClosed, match="1009"):
        large.send("x" * (m.REQUEST_BYTES + 1)).next()
    with pytest.raises(ConnectionClosed):
        for _ in range(10 * server.BURST):
            flood.send("{").next(m.Denied)
    assert socket.give(order) == m.Done()


def test_past_a_limit_of_connections_or_battles_the_refusal_names_it(club, monkeypatch):
    link, _ = club.invitations()
    monkeypatch.setattr(server, "MOST_BATTLES", 1)
    with pytest.raises(OnlineError, match="full, at 1 unfinished battles"):
        club.invitations()
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 0)
    assert "full, at 0 connections" in club.socket(link).next(m.Denied).cause


def test_names_and_messages_stay_text(club):
    name = "');DROP TABLE seats;--"
    first, second = club.guests(names=(name, "Bo"))
    first.remote.say("\x1b[2J<b>{0}</b>\nhello")
    (note,) = until(lambda: second.remote.notes)
    assert "\x1b" not in note.text
    assert note.text.endswith("<b>{0}</b> hello")
    assert second.follower.terms.names == (name, "Bo")


def test_an_offer_may_name_no_file(club):
    rules = an_offer().rules
    teams = rules.teams | {"riflemen": replace(rules.teams["riflemen"], picture="secret.png")}
    with pytest.raises(OnlineError, match="picture"):
        club.invitations(replace(an_offer(), rules=replace(rules, teams=teams)))


def test_another_version_is_refused_with_both_named(club):
    link, _ = club.invitations()
    greeting = msgspec.json.encode({"type": "wave", "protocol": 2, "version": "9.1"})
    cause = club.socket(link).send(greeting).next(m.Denied).cause
    assert "0.3.0 (protocol 2)" in cause
    assert "9.1 (protocol 2)" in cause
