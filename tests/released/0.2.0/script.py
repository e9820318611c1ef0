"""A user's script: it uses the Python names and the commands that the 0.2.0 manual offered."""

import json
import re
import subprocess
import sys

from game.bot import (
    CounterFire, Decision, DefensiveFire, DigIn, Dodge, Fire, Move, SeededDice, Suppress,
    make_player, whim,
)


class Inspector:
    """Plays as a recruit, after asking all that a bot may ask. It prints what it learns."""

    def __init__(self, seed):
        self.seed, self.recruit = seed, make_player("recruit", seed)

    def choose(self, battle):
        decision, world, legal = battle.decision, battle.world, battle.legal_orders()
        assert isinstance(decision, Decision) and decision.side in (0, 1)
        assert whim(self.seed, battle).random() == whim(self.seed, battle).random()
        assert all(move.team == "A1a" for move in legal.only(Move, team="A1a"))
        assert all(world.points(team) >= 0 and world.state_of(team) for team in world.position)
        assert not set(world.fate) & set(world.position)
        assert all(its.action_points >= 0 <= its.recce_points for its in world.companies)
        assert battle.check(DigIn("nobody")).reason
        for shot in legal.only(Fire)[:2]:
            for shift in battle.preview(shot).sum.shifts:
                print(f"shift: {shift.term} {shift.value}")
        for shot in legal.only(Suppress):
            for each in battle.preview(shot).sum.terms:
                print(f"term: {each.term}")
        for counter in legal.only(CounterFire, DefensiveFire, Dodge)[:1]:
            assert sum(battle.preview(counter).odds.outcomes.values()) == 1
        order = self.recruit.choose(battle)
        assert battle.check(order).total <= world.companies[decision.side].action_points
        battle.copy(SeededDice(3)).give(order)
        return order


def run(*words, stdin=None):
    command = [sys.executable, "-m", "game", *words]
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
    assert re.search("shift: (long_range|soft_cover) -1", learnt) and "term: rat_less_def" in learnt
    play("recruit", "regular:no-suppression")
    case = '{"kind": "he", "column": 5, "terrain": "woods"}'
    assert json.loads(run("odds", "--batch", stdin=case).stdout).keys() == {"outcomes", "fire"}
    table = run("league", "--games", "1", "--json", "advance-guard", "fighting-patrol").stdout
    assert json.loads(table.splitlines()[0]).keys() >= {"force", "share", "interval", "against"}
    print("All is as the manual said.")
