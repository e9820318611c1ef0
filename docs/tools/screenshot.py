"""Takes the manual's screenshots from the real game: `python docs/tools/screenshot.py [SEED]`."""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from msgspec.structs import replace

from game.ai.campaign.play_through import fight, made_ready
from game.ai.roster import make_player
from game.battle.orders import Suppress
from game.files.campaigns.offer import NewCampaign
from game.files.catalogue import find
from game.files.folders import home, shipped
from game.files.kinds import FileKind
from game.files.rules.read import standard_rules
from game.files.scenario import load_scenario
from game.referee.match import HUMAN, Match
from game.ui.battle.local.opening import open_battle
from game.ui.campaign.scene import CampaignScene
from game.ui.screens import scene_for
from game.ui.shell import routes
from game.ui.shell.app import App

IMAGES = Path(__file__).parent.parent / "images"
SIZE, SMALL, HEX = (1600, 900), (1280, 720), 74


def crowded_shot(seed: int) -> tuple[Match, Suppress]:
    """The moment of a simulated battle at which a machine gun has the most going on around it."""
    match = load_scenario().start(seed, (HUMAN, HUMAN))
    journal, player, moments = match.journal, make_player("regular", seed), []
    while not (battle := journal.battle).result:
        world, board = battle.world, battle.tabletop.board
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


def save(app: App, name: str, frames: int = 3) -> None:
    for _ in range(frames):
        app.redraw()
        app.step(0)
    pygame.image.save(app.display.surface, IMAGES / f"{name}.png")
    app.close()


def battle(seed: int) -> None:
    match, order = crowded_shot(seed)
    app = App(scene_for, size=SIZE)
    app.push(scene := open_battle(app, match, autosave=False))
    while scene.decision_panel is None:
        app.step(0.1)
    scene.decision_panel.mode.pick(team=order.team, target=order.target)
    camera = scene.table.map.camera
    ends = [
        camera.geometry.centre(match.journal.battle.world.where(team))
        for team in (order.team, order.target)
    ]
    camera.zoom_to(HEX)
    camera.look_at(((ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2))
    save(app, "battle", 300)


def campaign(seed: int) -> None:
    """After three battles that an AI has fought."""
    progress = NewCampaign(find(FileKind.CAMPAIGN, "the-road-inland"), seed).begun("regular")
    for _ in range(3):
        progress = fight(made_ready(progress, seed), "master", seed)
    progress = replace(progress, debrief_due=False)
    app = App(scene_for, size=SMALL)
    app.push(CampaignScene(app, progress))
    save(app, "campaign")


def legend() -> None:
    """Our own example map, with its tiles' classes taken off."""
    tileset = shipped("maps", "tiles", "flat", "headsdown.tsx")
    tiles = shutil.copytree(tileset.parent, home("tiles"))
    meanings = re.compile(r' (type|class)="\w+"|<properties>.*?</properties>', re.DOTALL)
    (tiles / tileset.name).write_text(meanings.sub("", tileset.read_text()))
    text = (IMAGES.parent / "examples" / "mill.tmx").read_text()
    (path := home("mill.tmx")).write_text(text.replace("../../maps/tiles/flat", "tiles"))
    app = App(scene_for, routes.ToLegend(path, standard_rules(), print), SMALL)
    app.step(0)
    for name in ("Open", "Road", "No terrain of its own"):
        app.scene.ui.widgets[name].press()
    save(app, "legend")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HEADSDOWN_HOME"]:
        chosen = int(sys.argv[1]) if len(sys.argv) > 1 else 2
        battle(chosen)
        campaign(chosen)
        legend()
