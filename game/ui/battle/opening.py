"""Opening a battle, on the screen that suits who plays it."""

from game.ai.roster import is_bot, is_shipped
from game.files.match import Match
from game.files.problems import FileError
from game.files.saves.turn_files import as_received
from game.ui import dialogs
from game.ui.app import App
from game.ui.battle.by_file import ByFileScene
from game.ui.battle.scene import BattleScene
from game.ui.battle.shared_screen import SharedScreenScene
from game.ui.scene import Scene


def scene_for(app: App, match: Match) -> BattleScene:
    shared = SharedScreenScene if match.shares_a_screen_under_fog else BattleScene
    return (ByFileScene if match.by_file else shared)(app, match)


def resume(app: App, match: Match) -> Scene:
    """A loaded battle, which first plays the enemy's last turn again."""
    if match.by_file and match.source:
        try:
            match = as_received(match)
        except FileError as error:
            return dialogs.message(app, "This turn can't be played", str(error))
    # A newer game may have saved an opponent that this one lacks. A bot was named by the player.
    match = match.with_substitutes(lambda name: is_shipped(name) or is_bot(name))
    scene = scene_for(app, match)
    if not match.shares_a_screen_under_fog:
        scene.replay_last_turn()
    if match.journal.battle.result:
        scene.saves.record_or_tell()
    for notice in match.notices:
        app.toast(notice)
    return scene
