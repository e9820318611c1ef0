"""An opener for each screen, so that no screen imports another to open it.

Each imports its screen when it is first called, which lets the menu come up fast.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ai.review.turning_points import TurningPoint
    from game.files.match import Match
    from game.rules.data import RulesData
    from game.ui.app import App
    from game.ui.kit import Callback
    from game.ui.lobby.players import PlayMode
    from game.world.force import Force


def menu(app: "App") -> Scene:
    from game.ui.menu.scene import MenuScene

    return MenuScene(app)


def lobby(
    app: "App", mode: "PlayMode" = "solo", *, file: Path | None = None, force: "Force | None" = None
) -> Scene:
    from game.ui.lobby.scene import NewBattleScene

    return NewBattleScene(app, mode, file=file, force=force)


def quick_battle(app: "App") -> Scene:
    from game.ui.lobby.quick import quick_battle

    return battle(app, quick_battle())


def battle(app: "App", match: "Match", *, way_back: str = "") -> Scene:
    """With a `way_back`, its menu leads to the screen beneath."""
    from game.ui.battle.opening import scene_for

    scene = scene_for(app, match)
    scene.way_back = way_back
    return scene


def resume(app: "App", match: "Match") -> Scene:
    from game.files.first_battle import is_first_battle
    from game.ui.battle.opening import resume
    from game.ui.first_battle.scene import FirstBattleScene

    return FirstBattleScene(app, match=match) if is_first_battle(match) else resume(app, match)


def continue_battle(app: "App") -> Scene:
    from game.ui.load.scene import continue_battle

    return continue_battle(app)


def load(app: "App") -> Scene:
    from game.ui.load.scene import LoadScene

    return LoadScene(app)


def service_record(app: "App") -> Scene:
    from game.ui.load.scene import LoadScene

    return LoadScene(app, "record")


def campaigns(app: "App", file: Path | None = None) -> Scene:
    from game.ui.campaign.list_scene import CampaignsScene

    return CampaignsScene(app, file)


def campaign(app: "App", key: str) -> Scene:
    """One that has begun."""
    from game.files.campaigns.store import open_progress
    from game.ui.campaign.scene import CampaignScene

    return CampaignScene(app, open_progress(key))


def legend(app: "App", path: Path, rules: "RulesData", then: "Callback") -> Scene:
    from game.ui.legend.scene import LegendScene

    return LegendScene(app, path, rules, then)


def result(app: "App", match: "Match") -> Scene:
    from game.ui.result.scene import ResultScene

    return ResultScene(app, match)


def replay(app: "App", match: "Match", point: "TurningPoint | None" = None) -> Scene:
    from game.ui.replay.scene import ReplayScene

    return ReplayScene(app, match, point)


def first_battle(app: "App") -> Scene:
    from game.ui.first_battle.scene import FirstBattleScene

    return FirstBattleScene(app)


def demos(app: "App") -> Scene:
    from game.ui.demos.list_scene import DemosScene

    return DemosScene(app)


def demo(app: "App", name: str | Path) -> Scene:
    from game.ui.demos.scene import open_demo

    return open_demo(app, name)


def sandbox(app: "App") -> Scene:
    from game.ui.sandbox.scene import SandboxScene

    return SandboxScene(app)


def odds_lab(app: "App") -> Scene:
    from game.ui.odds_lab.scene import OddsLabScene

    return OddsLabScene(app)


def force_builder(app: "App") -> Scene:
    from game.ui.force_builder.scene import ForceBuilderScene

    return ForceBuilderScene(app)


def rulebook(app: "App", number: str | None = None) -> Scene:
    from game.ui.rulebook.scene import RulesScene

    return RulesScene(app, number)


def settings(app: "App") -> Scene:
    from game.ui.settings.scene import SettingsScene

    return SettingsScene(app)


def keys(app: "App") -> Scene:
    from game.ui.help.scene import HelpScene

    return HelpScene(app)
