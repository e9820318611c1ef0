"""The one table from a route to its scene.

No screen is imported until it is wanted, which lets the menu come up fast.
"""

from importlib import import_module

from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell


def _get_ready() -> None:
    """What most screens would have to load first is loaded while the player reads the menu."""
    for screen in ("battle.local.opening", "lobby.scene", "rulebook.scene"):
        import_module(f"game.ui.{screen}")
    import_module("game.files.demos.catalogue").shipped_demos()


def scene_for(app: Shell, route: routes.Route) -> Scene:  # noqa: C901
    match route:
        case routes.ToMenu():
            from game.ui.menu.scene import MenuScene

            return MenuScene(app, _get_ready)
        case routes.ToLobby(mode, file, force):
            from game.ui.lobby.scene import NewBattleScene

            return NewBattleScene(app, mode, file=file, force=force)
        case routes.ToQuickBattle():
            from game.ui.lobby.quick import open_quick_battle

            return open_quick_battle(app)
        case routes.ToLesson(number, match):
            from game.ui.first_battle.scene import open_lesson

            return open_lesson(app, number, match)
        case routes.ToBattle(match, way_back):
            from game.ui.battle.local.opening import open_battle

            return open_battle(app, match, way_back=way_back)
        case routes.ToSavedBattle(match):
            from game.ui.battle.local.opening import resume

            return resume(app, match)
        case routes.ToOnlineBattles():
            from game.ui.online.list_scene import OnlineBattlesScene

            return OnlineBattlesScene(app)
        case routes.ToInvitation(link, name):
            from game.ui.online.opening import open_link

            return open_link(app, link, name)
        case routes.ToHosting(offer, side, name):
            from game.ui.online.opening import host

            return host(app, offer, side, name)
        case routes.ToNewestSave():
            from game.ui.load.scene import continue_battle

            return continue_battle(app)
        case routes.ToSaves(shown):
            from game.ui.load.scene import LoadScene

            return LoadScene(app, shown)
        case routes.ToResult(match, remark):
            from game.ui.result.scene import ResultScene

            return ResultScene(app, match, remark)
        case routes.ToReplay(match, point):
            from game.ui.replay.scene import ReplayScene

            return ReplayScene(app, match, point)
        case routes.ToCampaigns(file, seed):
            from game.ui.campaign.list_scene import CampaignsScene

            return CampaignsScene(app, file, seed)
        case routes.ToCampaign(key):
            from game.ui.campaign.scene import open_campaign

            return open_campaign(app, key)
        case routes.ToDemos(house_rules):
            from game.ui.demos.list_scene import DemosScene

            return DemosScene(app, house_rules)
        case routes.ToDemo(demo):
            from game.ui.demos.scene import open_demo

            return open_demo(app, demo)
        case routes.ToSandbox(scenario):
            from game.ui.sandbox.scene import SandboxScene

            return SandboxScene(app, scenario)
        case routes.ToOddsLab():
            from game.ui.odds_lab.scene import OddsLabScene

            return OddsLabScene(app)
        case routes.ToForceBuilder():
            from game.ui.force_builder.scene import ForceBuilderScene

            return ForceBuilderScene(app)
        case routes.ToLegend(path, rules, then):
            from game.ui.legend.scene import LegendScene

            return LegendScene(app, path, rules, then)
        case routes.ToRules(number):
            from game.ui.rulebook.scene import RulesScene

            return RulesScene(app, number)
        case routes.ToSettings():
            from game.ui.settings.scene import SettingsScene

            return SettingsScene(app)
        case routes.ToKeys():
            from game.ui.help.scene import HelpScene

            return HelpScene(app)
    raise TypeError(f"{route} has no scene")
