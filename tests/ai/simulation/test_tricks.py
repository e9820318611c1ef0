from pathlib import Path

import pytest

from game.ai.roster import make_player
from game.battle.orders import DigIn, EndPhase, Move
from game.files.scenario import load_scenario
from tests.ai.field import field, ours, theirs

TRICKS = Path(__file__).parents[3] / "docs" / "examples" / "tricks"


@pytest.mark.parametrize(("name", "recce"), [("all-recce", True), ("all-tanks", False)])
def test_a_tricks_company_is_legal_and_has_one_idea(name, recce):
    world = load_scenario(TRICKS / f"{name}.toml").muster()
    assert {team.kind.recce for team in world.teams.values() if team.side == 0} == {recce}


def test_sitting_still_digs_in_and_moves_nobody():
    sitter = make_player("game.ai.simulation.tricks:SitStill", 1)
    battle = field(men=ours("riflemen", 2, 19), car=ours("jeep", 4, 19), foe=theirs("truck", 20, 0))
    assert sitter.choose(battle) == DigIn("men")
    battle.give(DigIn("men"))
    assert sitter.choose(battle) == EndPhase()


def test_a_rush_doubles_across_a_tanks_sights():
    battle = field(car=ours("jeep", 4, 19), foe=theirs("medium_tank", 16, 6))
    order = make_player("game.ai.simulation.tricks:Rush", 1).choose(battle)
    assert isinstance(order, Move)
    assert order.double
