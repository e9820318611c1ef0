"""Whatever arrives, as a message or a link, is read as its type or refused in words."""

from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.battle.orders import EndPhase, Move
from game.board.hexes import Hex
from game.online import messages as m
from game.online.error import OnlineError
from game.online.link import Link, read_link
from game.referee.standing_orders import StandingOrders

SECRET, CERT = "0123456789abcdef" * 2, "fedcba9876543210" * 4
GOOD = [
    m.Create(secret=SECRET, pieces=1), m.Enquire(secret=SECRET), m.Sit(secret=SECRET, key=SECRET),
    m.Give(3, EndPhase()), m.Give(3, Move("a1", Hex(1, 2))), m.Undo(1), m.HoldFire(1), m.Claim(),
    m.SetStanding(StandingOrders()), m.Say("hello"), m.Denied("no"), m.Presence(True, 1.0),
    m.Said(0, "hello"), m.Seated(2), m.Ended(SECRET, (CERT, CERT), "{}"),
]  # fmt: skip
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=40),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=5,
)


@st.composite
def spoilt(draw):
    message = part = msgspec.to_builtins(draw(st.sampled_from(GOOD)))
    key = draw(st.sampled_from([*part, "protocol", "version"]))
    if isinstance(part.get(key), dict) and draw(st.booleans()):
        part, key = part[key], draw(st.sampled_from(list(part[key])))
    part[key] = draw(JSON)
    data = msgspec.json.encode(message)
    cut = draw(st.integers(0, 4 * len(data)))
    return data[:cut] + draw(st.binary(max_size=2)) + data[cut + 1 :] if cut < len(data) else data


@settings(max_examples=500)
@given(spoilt() | st.binary() | st.text())
def test_a_message_is_read_whole_or_refused(data):
    for read in (m.read_greeting, m.read_request, m.read_answer):
        with suppress(OnlineError):
            message = read(data)
            assert read(m.written(message)) == message


@pytest.mark.parametrize(
    "typed",
    ["{0}", "  <{0}>\r\n", '"{0}".', "“{0}”", "{1}\n{2}"],
)
def test_a_link_reads_the_same_however_a_mail_program_passed_it_on(typed):
    link = f"headsdown://[::1]:4000/{SECRET}?cert={CERT}"
    assert read_link(typed.format(link, link[:70], link[70:])) == Link("::1", 4000, SECRET, CERT)


@pytest.mark.parametrize(
    "typed",
    ["", f"https://club:1/{SECRET}", f"headsdown://club:1/{SECRET}?cert={CERT[:60]}",
     f"headsdown://club:99999/{SECRET}", f"headsdown://me@club:1/{SECRET}"],
)  # fmt: skip
def test_a_broken_link_is_refused_without_its_secret(typed):
    with pytest.raises(OnlineError) as refused:
        read_link(typed)
    assert SECRET not in str(refused.value)
