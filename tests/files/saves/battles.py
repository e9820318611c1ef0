"""Battles for the tests of saves and replays."""

import json
import random
from functools import cache
from hashlib import sha256

from game.battle.orders import Decline, EndPhase
from game.battle.position import Position, SidePosition, TeamPosition, lay_out
from game.battle.record.journal import Journal
from game.board.hex_map import Cell, HexMap
from game.board.hexes import Hex, Layout
from game.files.rules.read import standard_rules
from game.files.scenario import load_scenario
from game.referee.match import Match
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice


@cache
def _scenario():
    return load_scenario()


@cache
def _meadow():
    rows = [[Cell("open")] * 12 for _ in range(12)]
    rows[5][2] = rows[6][9] = Cell("woods")
    return Battlefield(standard_rules(), HexMap("Meadow", Layout.FLAT_ODD, tuple(map(tuple, rows))))


def mission(seed=1, sides=("human", "human")):
    """The default scenario, before set-up."""
    return _scenario().start(seed, sides)


def skirmish(seed=1, sides=("human", "human"), dice=None):
    """Four teams a side within range of each other, on a small map."""
    teams = {
        f"{'AB'[side]}{n}": TeamPosition(
            kind, side, Hex(4 + n, (4, 8)[side]), platoon=f"{'ab'[side]}{n // 3}"
        )
        for side in (0, 1)
        for n, kind in enumerate(("riflemen", "machine_gun_team", "riflemen", "medium_tank"))
    }
    position = Position(teams, (SidePosition("Ash"), SidePosition("Birch")))
    world = lay_out(_meadow(), position)
    return Match("Skirmish", sides, seed, Journal.start(_meadow(), world, dice or SeededDice(seed)))


def any_order(battle, chance):
    """Each kind of order is as likely as the next, so that there is shooting as well as moving."""
    legal = battle.legal_orders()
    kinds = list(dict.fromkeys(group.kind for group in legal.groups))
    weights = [0.3 if kind in (EndPhase, Decline) else 1 for kind in kinds]
    return chance.choice(legal.only(*chance.choices(kinds, weights)))


def play(match, orders=10_000, until=lambda battle: False, seed=0):
    journal, chance = match.journal, random.Random(seed)
    for _ in range(orders):
        if journal.battle.result or until(journal.battle):
            break
        journal.give(any_order(journal.battle, chance))
    return match


def tamper(path, change):
    """Edit a save, and give it the checksum that docs/saves.md defines."""
    document = json.loads(path.read_text(encoding="utf-8"))
    del document["checksum"]
    change(document)
    content = json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()
    path.write_text(json.dumps(document | {"checksum": sha256(content).hexdigest()}))
