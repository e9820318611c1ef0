import pytest

from game.battle import orders as o
from game.battle.position import Position, SidePosition, TeamPosition, lay_out
from game.battle.record.journal import Journal
from game.board.hex_map import Cell, HexMap
from game.board.hexes import Hex, Layout
from game.referee.match import Match
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice
from game.ui.battle.local.opening import open_battle
from game.world.components import Phase
from tests.notation import RULES
from tests.ui.player import Person


@pytest.fixture
def sit(drive):
    """A hotseat battle on open ground, 14 by 14, with woods at 3,6. Side 0 is at the bottom.

    A team is `(kind, side, col, row)`, perhaps with a dict of its other facts.
    """

    def make(
        teams,
        phase="movement",
        dice=(),
        ap=(10, 10),
        turn=2,
        sides=("human", "human"),
        support=0,
        **more,
    ):
        rows = [[Cell("open")] * 14 for _ in range(14)]
        rows[6][3] = Cell("woods")
        battlefield = Battlefield(RULES, HexMap("", Layout.FLAT_ODD, tuple(map(tuple, rows))))
        written = {
            name: TeamPosition(kind, side, None if col is None else Hex(col, row), **dict(*facts))
            for name, (kind, side, col, row, *facts) in teams.items()
        }
        both = tuple(
            SidePosition(action_points=each, turn=turn, barrages=support, smoke=support)
            for each in ap
        )
        world = lay_out(battlefield, Position(written, both, phase=Phase(phase), **more))
        journal = Journal.start(battlefield, world, ScriptedDice([*dice, *[1] * 40]))
        match = Match("Test", sides, 1, journal)
        game = drive()
        game.app.change(speed="instant", edge_panning=False)
        game.app.push(open_battle(game.app, match, autosave=False))
        person = Person(game)
        person.wait()
        return person

    return make


@pytest.fixture
def enemy(monkeypatch):
    """A list of the orders that it is to give, each as soon as it is legal."""
    orders = []

    def choose(battle):
        if orders and orders[0] in battle.legal_orders():
            return orders.pop(0)
        return battle.legal_orders().only(o.EndPhase, o.Decline)[0]

    player = type("Player", (), {"choose": staticmethod(choose)})
    monkeypatch.setattr("game.ui.battle.local.venue.make_player", lambda name, seed: player())
    return orders
