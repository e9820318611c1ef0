"""One side's updates: what it is told, and when.

Under fog, when it is told matters too. An update that came whenever the enemy had a decision would
give away his reserves and his hidden guns, so what it sees is held back until that is no secret.
"""

from copy import deepcopy

from msgspec.structs import replace

from game.battle.decisions import AnyOffer, PhaseDecision
from game.battle.orders import Decline
from game.battle.record.journal import Entry
from game.referee.match import Match
from game.referee.updates import Truth, Update
from game.rules import effects
from game.rules.events import AnyEvent, Left, Moved, SkillChecked, TurnBegan
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness
from game.world.components import Phase, Side


class Feed:
    def __init__(self, match: Match, side: Side | None) -> None:
        self._match, self._journal, self._side = match, match.journal, side
        self._fogged = side is not None and match.journal.first_world.umpired
        self._witness = Witness(match.journal.first_world, side)
        self._shown = world_seen_by(match.journal.first_world, side)
        self._held: list[AnyEvent] = []
        self._due = 0
        """How many of the held events lead up to the side's own last order, or the enemy's turn."""
        self._seen_in_play = False
        """Whether any later held event came of an order given after the enemy's Start phase."""
        self._taken_back = self._sent = 0
        self._let_pass: list[AnyEvent] = []
        self._hold(match.journal.opening, side)
        for entry in match.journal.entries:
            self.note(entry)

    def note(self, entry: Entry) -> None:
        """Hold what the side sees of one order's events, until it may be told."""
        before = len(self._held)
        self._hold(entry.events, entry.side)
        if isinstance(entry.order, Decline) and entry.side == self._side:
            teams, seen = self._witness.view.teams, self._held[before:]
            deeds = [event for event in seen if isinstance(event, Moved | Left | SkillChecked)]
            self._let_pass += [it for it in deeds[:1] if teams[it.team].side != self._side]

    def _hold(self, events: tuple[AnyEvent, ...], giver: Side | None) -> None:
        in_play = self._witness.view.phase not in (Phase.SET_UP, Phase.START)
        if own := giver == self._side:
            self._due = len(self._held)
        for event in self._witness.sees(events):
            self._held.append(event)
            if isinstance(event, TurnBegan) and event.side != self._side:
                self._due, in_play, own = len(self._held), False, False
            elif own:
                self._due = len(self._held)
            self._seen_in_play = in_play

    def take_back(self, entry: Entry) -> None:
        """Forget an order that the journal has just undone."""
        world = self._journal.battle.world
        seen = len(Witness(world, self._side).sees(entry.events))
        self._witness, self._taken_back = Witness(world, self._side), max(0, seen - len(self._held))
        del self._held[max(0, len(self._held) - seen) :]
        if self._taken_back:
            self._shown = world_seen_by(world, self._side)

    def next_update(self) -> Update | None:
        """Ask after each change. None if the side is to learn nothing of it yet."""
        journal, battle = self._journal, self._journal.battle
        awaited = None if battle.result else battle.decision.side
        open_to_it = not self._fogged or awaited in (None, self._side)
        plain = open_to_it or (self._seen_in_play and isinstance(battle.decision, PhaseDecision))
        if self._sent and not plain and isinstance(battle.decision, AnyOffer):
            return None
        events = self._release(len(self._held) if plain else self._due)
        if self._sent and not (open_to_it or events or self._taken_back):
            return None
        update = Update(
            self._sent, self._taken_back, events,
            (self._shown if self._fogged else battle.world).copy(),
            deepcopy(self._match.standing[self._side or 0]),
            awaited=awaited if open_to_it else None, let_pass=self._passed_among(events),
        )  # fmt: skip
        self._sent, self._taken_back = self._sent + 1, 0
        if awaited is None and self._fogged:
            return replace(update, truth=Truth(journal.first_world, tuple(journal.events())))
        if awaited is None or awaited != self._side:
            return update
        view, last = battle.view(), journal.entries[-1].order if journal.can_undo else None
        return replace(
            update, view=view.world, agenda=view.agenda, to_undo=last, to_redo=journal.redo_order
        )

    def _passed_among(self, events: tuple[AnyEvent, ...]) -> tuple[int, ...]:
        passed, sent = set(map(id, self._let_pass)), set(map(id, events))
        self._let_pass = [event for event in self._let_pass if id(event) not in sent]
        return tuple(place for place, event in enumerate(events) if id(event) in passed)

    def _release(self, count: int) -> tuple[AnyEvent, ...]:
        events, self._held, self._due = tuple(self._held[:count]), self._held[count:], 0
        for event in events if self._fogged else ():
            effects.apply(self._shown, event)
        return events
