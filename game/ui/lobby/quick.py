"""Quick battle: a fresh map, mission and enemy, under fog, in one click."""

from pathlib import Path
from random import Random

from game.board.generator.generate import generate
from game.files.catalogue import COMPANIES
from game.files.scenario import fresh_map_seed, fresh_seed, load_scenario
from game.referee.match import HUMAN, Match
from game.rules.missions.stock import STOCK
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell


def quick_battle() -> Match:
    chance = Random(fresh_seed())
    first, second = map(Path, chance.sample(COMPANIES, 2))
    scenario = load_scenario(
        map_file=generate(fresh_map_seed()), forces=(first, second), mission=chance.choice(STOCK)
    )
    sides = (HUMAN, "regular") if chance.random() < 0.5 else ("regular", HUMAN)
    return scenario.changed(fog=True).start(fresh_seed(), sides)


def open_quick_battle(app: Shell) -> Scene:
    return app.scene_for(routes.ToBattle(quick_battle()))
