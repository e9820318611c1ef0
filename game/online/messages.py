"""Everything that passes between a player and a referee. docs/online-messages.md explains it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from game import __version__
from game.battle.orders import AnyOrder
from game.board.hex_map import HexMap
from game.files.saves.schema import Key, PlayerName
from game.online.error import OnlineError
from game.referee.standing_orders import StandingOrders
from game.referee.updates import Terms, Update
from game.rules.data import RulesData
from game.rules.events import AnyEvent
from game.world.force import EDITION, Force

PROTOCOL = 2
REQUEST_BYTES = 64 * 1024
OFFER_PIECES, PIECE_BYTES = 256, 32 * 1024
"""An offer is larger than any request, so it is sent in pieces once its sender is known."""
ANSWER_BYTES = 32 * 1024 * 1024
NOTE_LENGTH, MOST_NOTES = 200, 200
"""The second is for each player in a battle."""
MOST_DAYS, DAY = 365, 24 * 60 * 60
SECONDS_TO_ANSWER = 20.0
"""For a counter, a dodge or a free move. Then standing orders answer."""

Secret = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
OneSide = Annotated[int, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=10**7)]
Line = Annotated[str, Meta(max_length=200)]
Days = Annotated[int, Meta(ge=1, le=MOST_DAYS)]
Stage = Literal["open", "waiting", "yours", "theirs", "over"]
"""A seat is `open` until it is taken, and then `waiting` until the other is."""


class Message(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True): ...


class Shown(Struct, frozen=True, forbid_unknown_fields=True):
    """How many of its side's events a player's game has, and the digest of them."""

    events: Count = 0
    digest: Digest = "0" * 64

    def after(self, events: Sequence[AnyEvent]) -> "Shown":
        digest = self.digest
        for event in events:
            digest = sha256(digest.encode() + msgspec.json.encode(event)).hexdigest()
        return Shown(self.events + len(events), digest)


# From a player. A connection begins with a greeting.


class Greeting(Message, frozen=True, kw_only=True):
    secret: Secret
    protocol: int = PROTOCOL
    version: Line = __version__


class Create(Greeting, frozen=True, kw_only=True):
    pieces: Annotated[int, Meta(ge=1, le=OFFER_PIECES)]


class Enquire(Greeting, frozen=True, kw_only=True):
    key: Secret | None = None


class Sit(Greeting, frozen=True, kw_only=True):
    key: Secret
    name: PlayerName = ""
    force: Force | None = None
    shown: Shown = Shown()


class Give(Message, frozen=True):
    answers: Count
    """The number of the update that the order answers."""
    order: AnyOrder


class Undo(Message, frozen=True):
    answers: Count


class HoldFire(Message, frozen=True):
    answers: Count


class SetStanding(Message, frozen=True):
    standing: StandingOrders


class Say(Message, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=NOTE_LENGTH)]


class Claim(Message, frozen=True):
    against_ai: bool = False


Deed: TypeAlias = Give | Undo | HoldFire | Claim
"""Each is answered with `Done` or `Denied`."""
Request: TypeAlias = Create | Enquire | Sit | Deed | SetStanding | Say

# From the referee.


class Denied(Message, frozen=True):
    cause: Annotated[str, Meta(max_length=2000)]
    final: bool = False
    """Whether connecting again would be no use."""


class Created(Message, frozen=True):
    battle: Key
    seats: tuple[Secret, Secret]


class Conditions(Message, frozen=True):
    """What a player agrees to by taking a seat, and how the battle stands. It holds no secret."""

    battle: Key
    side: OneSide
    stage: Stage
    commitment: Digest
    """The hash of the referee's secret part of the seed."""
    title: Line
    mission: Line
    map_name: Line
    companies: tuple[Line, Line]
    names: tuple[PlayerName, PlayerName]
    budget: Count | None
    """None if the player can't bring his own company."""
    rules: RulesData
    edition: Annotated[int, Meta(ge=1, le=EDITION)]
    settings: tuple[Line, ...]
    fog: bool
    hints: bool
    days: Days
    host: OneSide | None
    """The side whose player's machine is the referee, if either's is."""
    old_dice: Count
    """How many dice were rolled before the battle came to this referee."""


class Seated(Message, frozen=True):
    deeds: Count
    """How many of this seat's deeds have been done."""


class Opened(Message, frozen=True):
    terms: Terms
    map: HexMap


class Told(Message, frozen=True):
    update: Update


class Done(Message, frozen=True): ...


class Said(Message, frozen=True):
    side: OneSide
    text: Annotated[str, Meta(max_length=NOTE_LENGTH)]


class Presence(Message, frozen=True):
    there: bool
    """Whether the other player is connected."""
    claim_in: float | None
    """The seconds until the battle may be claimed. None unless the other player is awaited."""


class Ended(Message, frozen=True):
    secret: Secret
    parts: tuple[Digest, Digest]
    save: str


Answer: TypeAlias = (
    Denied | Created | Conditions | Seated | Opened | Told | Done | Said | Presence | Ended
)


class _Versions(Struct):
    protocol: int
    version: Line


_REQUESTS, _ANSWERS = msgspec.json.Decoder[Request](Request), msgspec.json.Decoder[Answer](Answer)
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def read_greeting(data: str | bytes) -> Create | Enquire | Sit:
    """The versions are read first, since another version's greeting may have other keys."""
    try:
        theirs = msgspec.json.decode(data, type=_Versions)
    except _UNREADABLE as error:
        raise OnlineError(f"The greeting can't be read: {str(error)[:200]}.") from None
    if (theirs.protocol, theirs.version) != (PROTOCOL, __version__):
        raise OnlineError(
            f"The referee has Heads Down {__version__} (protocol {PROTOCOL}), and you have "
            f"{theirs.version[:40]} (protocol {str(theirs.protocol)[:9]}). Both need the same."
        )
    greeting = read_request(data)
    assert isinstance(greeting, Create | Enquire | Sit)  # no other message has versions
    return greeting


def read_request(data: str | bytes) -> Request:
    try:
        return _REQUESTS.decode(data)
    except _UNREADABLE as error:
        raise OnlineError(f"The message can't be read: {str(error)[:200]}.") from None


def read_answer(data: str | bytes) -> Answer:
    try:
        return _ANSWERS.decode(data)
    except _UNREADABLE as error:
        raise OnlineError(f"The referee's message can't be read: {str(error)[:200]}.") from None


def written(message: Message) -> str:
    return msgspec.json.encode(message).decode()
