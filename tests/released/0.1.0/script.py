"""A user's script: it uses each Python name and each command that the 0.1.0 manual offered."""

import json
import subprocess
import sys

from game.ai.player import whim
from game.ai.roster import make_player
from game.battle.decisions import (
    ChargeTeams, Decision, FireTeams, MoveTeams, OfferAmbush, OfferCounter, OfferDodge,
    OfferDodgeMove, OfferFreeMoves, PickEdge, PickPlatoon, PickReserves, PlaceTeams,
)
from game.battle.orders import (
    BringOn, Charge, ChooseEdge, CounterFire, Decline, DefensiveFire, DigIn, Dodge, Drive, Embark,
    EndPhase, Fire, HoldBack, Leave, Move, Order, Place, SpringAmbush, Steady, StepDown, Suppress,
)
from game.battle.preview import preview
from game.rules.dice import SeededDice


class Inspector:
    """Plays as a recruit, after asking all that a bot may ask. It prints what it learns."""

    def __init__(self, seed):
        self.seed, self.recruit = seed, make_player("recruit", seed)

    def choose(self, battle):
        decision, world, legal = battle.decision, battle.world, battle.legal_orders()
        assert isinstance(decision, Decision) and decision.side in (0, 1)
        assert whim(self.seed, battle).random() == whim(self.seed, battle).random()
        assert all(move.team == "A1a" for move in legal.only(Move, team="A1a"))
        assert all(die.points > 0 for die in world.baby_die.values())
        assert set(world.state) <= {*world.position, *world.aboard}
        assert not set(world.burning) & set(world.position.values()) and len(world.dug_in) < 99
        assert all(its.action_points >= 0 <= its.recce_points for its in world.companies)
        assert battle.check(DigIn("nobody")).reason
        for shot in legal.only(Fire)[:2]:
            for shift in preview(battle.top, shot).sum.shifts:
                print(f"shift: {shift.name} {shift.value}")
        for shot in legal.only(Suppress)[:1]:
            print(f"term: {preview(battle.top, shot).sum.terms[0].name}")
        for counter in legal.only(CounterFire, DefensiveFire, Dodge)[:1]:
            assert sum(preview(battle.top, counter, battle.decision).odds.outcomes.values()) == 1
        order = self.recruit.choose(battle)
        assert battle.check(order).total <= world.companies[decision.side].action_points
        battle.copy(SeededDice(3)).give(order)
        return order


def run(*words, module="game", stdin=None):
    command = [sys.executable, "-m", module, *words]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=True)


def play(*sides):
    done = run("simulate", "crossroads", "--games", "1", "--seed", "4", "--jobs", "1", "--swap",
               "--json", "--sides", *sides)
    game = json.loads(done.stdout)
    assert game.keys() >= {
        "seed", "sides", "swapped", "first", "turns", "orders", "ending", "broken", "winner",
        "recce_points", "platoons_lost", "score", "counts", "digest", "seconds",
        "slowest_turn_seconds",
    }
    assert game["counts"].keys() >= {
        "he_shots", "suppressive_shots", "counters", "charges", "pins", "retreats", "routs",
        "surrenders", "eliminations", "fires", "reinforcements",
    }
    assert game["ending"] in ("recce", "morale", "destroyed", "turn_limit")
    assert (game["seed"], game["sides"]) == (4, list(sides))
    return done.stderr


if __name__ == "__main__":
    learnt = play("script:Inspector", "sniper:Sniper")
    assert "shift: long range -1" in learnt and "term: RAT − DEF" in learnt
    play("game.ai.tricks:Rush", "game.ai.tricks:SitStill")
    play("game.ai.tricks:Ambusher", "regular:no-suppression")
    case = '{"kind": "he", "column": 5, "terrain": "woods"}'
    assert json.loads(run("odds", "--batch", stdin=case).stdout) == {
        "outcomes": {"eliminated": "1/12", "steady:0": "11/18", "steady:1": "11/36"},
        "fire": "1/36",
    }
    table = run("--games", "1", "advance-guard", "fighting-patrol", module="game.ai.league").stdout
    assert table.startswith("| Company | Against the field | 1 | 2 |")
    print("All is as the manual said.")
