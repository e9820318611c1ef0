"""Opening a battle, on the screen that suits who plays it."""

from game.ai.roster import is_bot, is_shipped
from game.files.course import lesson_of
from game.files.scenario import fresh_seed
from game.referee.match import Match
from game.ui.battle.local.venue import LocalVenue
from game.ui.battle.scene import BattleScene
from game.ui.battle.shared_screen import SharedScreenScene
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell


def open_battle(
    app: Shell, match: Match, *, way_back: str = "", autosave: bool = True
) -> BattleScene:
    return _open(app, LocalVenue(app, match, autosave=autosave), way_back)


def _open(app: Shell, venue: LocalVenue, way_back: str = "") -> BattleScene:
    kind = SharedScreenScene if venue.match.shares_a_screen_under_fog else BattleScene
    scene = kind(app, venue)
    scene.way_back = way_back
    return scene


def resume(app: Shell, match: Match) -> Scene:
    """A loaded battle, which first plays the enemy's last turn again."""
    if lesson_of(match) is not None:
        return app.scene_for(routes.ToLesson(match=match))
    if match.dice_known and not match.journal.battle.result:
        match = match.with_new_dice(fresh_seed())
        app.toast("This battle by file goes on at one screen, with new dice. Load can host it.")
    # A newer game may have saved an opponent that this one lacks. A bot was named by the player.
    match = match.with_substitutes(lambda name: is_shipped(name) or is_bot(name))
    scene = _open(app, venue := LocalVenue(app, match))
    if not match.shares_a_screen_under_fog:
        scene.replay_last_turn()
    if match.journal.battle.result:
        venue.keeper.record_or_tell()
    for notice in match.notices:
        app.toast(notice)
    return scene
