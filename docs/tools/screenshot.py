"""Takes the README's screenshot from a real battle: `python docs/tools/screenshot.py [SEED]`."""

import os
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from game.ai.roster import make_player
from game.battle.orders import Suppress
from game.files.match import HUMAN, Match
from game.files.scenario import load_scenario
from game.ui.app import App
from game.ui.battle.scene import BattleScene

OUT = Path(__file__).parent.parent / "images" / "battle.png"
SIZE, HEX = (1600, 900), 74


def crowded_shot(seed: int) -> tuple[Match, Suppress]:
    """The moment of a simulated battle at which a machine gun has the most going on around it."""
    match = load_scenario().start(seed, (HUMAN, HUMAN))
    journal, player, moments = match.journal, make_player("regular", seed), []
    while not (battle := journal.battle).result:
        world, board = battle.world, battle.top.board
        for order in battle.legal_orders().only(Suppress):
            if isinstance(order, Suppress) and world.teams[order.team].key == "machine_gun_team":
                there = world.where(order.target)
                near = [
                    team for team, at in world.position.items() if board.distance(at, there) < 7
                ]
                close = board.distance(world.where(order.team), there) < 8
                interest = close * sum(1 + (team in world.baby_die) for team in near)
                moments.append((interest, len(journal.entries), battle, order))
        journal.give(player.choose(battle.without_dice()))
    _, given, journal.battle, order = max(moments, key=lambda moment: moment[:2])
    del journal.entries[given:]
    return match, order


def main() -> None:
    match, order = crowded_shot(int(sys.argv[1]) if len(sys.argv) > 1 else 2)
    app = App(lambda app: BattleScene(app, match, autosave=False), SIZE)
    scene = app.scene
    assert isinstance(scene, BattleScene)
    while scene.decision_panel is None:
        app.step(0.1)
    scene.decision_panel.mode.pick(team=order.team, target=order.target)
    camera = scene.view.map.camera
    ends = [
        camera.geometry.centre(match.journal.battle.world.where(team))
        for team in (order.team, order.target)
    ]
    camera.zoom_to(HEX)
    camera.look_at(((ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2))
    for _ in range(300):
        app.redraw()
        app.step(0)
    pygame.image.save(app.display.surface, OUT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HEADSDOWN_HOME"]:
        main()
