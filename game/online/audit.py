"""The check of a finished battle: were the dice fair, and was the player told the truth?"""

from collections.abc import Iterator, Sequence

from game.battle.record.replay import DivergedError, verify
from game.online import messages as m
from game.online.fair_dice import part_of, seed_of
from game.online.link import hashed
from game.online.tickets import Ticket
from game.referee.match import Match
from game.rules.dice import SeededDice
from game.rules.events import AnyEvent, TurnBegan
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness


def verdict(doubt: str) -> str:
    if doubt:
        return f"The battle doesn't check out: {doubt}."
    return (
        "The battle checks out: every die came from the agreed seed, and you were told the truth."
    )


def doubts(
    ticket: Ticket, opened: m.Opened, shown: Sequence[AnyEvent], ended: m.Ended, match: Match
) -> Iterator[str]:
    """Each completes "The battle doesn't check out:"."""
    agreed, journal = ticket.agreed, match.journal
    tabletop, side = journal.battle.tabletop, agreed.side
    if hashed(ended.secret) != agreed.commitment:
        yield "the referee's part of the seed isn't the one that he promised"
    if ended.parts[side] != part_of(ticket.key):
        yield "your part of the seed was left out"
    dice, thrown = tabletop.dice, journal.count_dice()
    due = seed_of(ended.secret, ended.parts), thrown - agreed.old_dice
    if not isinstance(dice, SeededDice) or (dice.seed, dice.rolled) != due:
        yield "the dice didn't come from the agreed seed"
    if (tabletop.rules, bool(tabletop.world.fog)) != (agreed.rules, agreed.fog):
        yield "it was played under other rules than you agreed to"
    began = world_seen_by(journal.first_world, side), tabletop.board.map
    if began != (opened.terms.first_view, opened.map):
        yield "it began with another map, or other companies, than you were shown"
    try:
        verify(journal)
    except DivergedError as error:
        yield f"order {error.number} doesn't give the recorded result: {error.how[:300]}"
    turn, seen = 0, Witness(journal.first_world, side).sees(journal.events())
    for number, (told, recorded) in enumerate(zip((*shown, None), (*seen, None), strict=False), 1):
        if told != recorded:
            place = f"in turn {turn}, at event {number}"
            yield f"{place}, you were shown {told}, but the record has {recorded}"
        turn = told.turn if isinstance(told, TurnBegan) else turn
