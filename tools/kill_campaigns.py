"""Kill the game at random moments of its campaigns, and check that each result counts just once.

A child process plays in the real window's scenes, always starting from Continue. After each kill,
every campaign must open, hold all the results that it held before, and agree with the service
record about which battles were fought.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from game.ai.roster import make_player
from game.files.campaigns.folder import progress_files, unfinished_campaign
from game.files.campaigns.store import open_progress
from game.files.saves import retention
from game.ui.screens import scene_for
from game.ui.shell import routes

CAMPAIGN = """
format = 3
name = "Kills"
company = "advance-guard"
[[battles]]
name = "One"
scenario = "the-trench-line"
platoons = 2
next = "Two"
[[battles]]
name = "Two"
scenario = "the-trench-line"
platoons = 2
replacements = 20
"""


def play_for_ever(campaign: Path) -> None:
    from game.ui.battle.scene import BattleScene
    from game.ui.result.scene import ResultScene
    from game.ui.shell.app import App

    app, player = App(scene_for), make_player("recruit", 0)
    app.change(speed="instant", volume=0)
    print("ready", flush=True)
    while True:
        app.step(0.05)
        scene, widgets = app.scene, app.scene.ui.widgets
        wanted = (
            "OK", "Begin", "To the ending", "buy 1.1", "buy barrage", "To battle",
            "Go on with the battle", "Go on",
        )  # fmt: skip
        button = next(
            (widgets[it] for it in wanted if it in widgets and not widgets[it].disabled), None
        )
        if len(app.stack) == 1:
            begun = unfinished_campaign()
            app.push(routes.ToNewestSave() if begun else routes.ToCampaigns(campaign))
        elif isinstance(scene, BattleScene):
            if scene.briefing:
                scene.actions()["confirm"]()
            elif scene.decision_panel:
                scene.give(player.choose(scene.decision_panel.mode.battle))
        elif isinstance(scene, ResultScene):
            widgets["Back to the campaign"].press()
        elif button:
            button.press()
            app.redraw()  # as a real click does, or the same button would be pressed again
        else:
            app.to_menu()


def results_kept(before: dict[str, list[str]]) -> dict[str, list[str]]:
    ended = {its.battle for its in retention.autosaves() if its.over}
    now = {key: [its.key for its in open_progress(key).fought] for key in progress_files()}
    counted = [battle for battles in now.values() for battle in battles]
    assert len(counted) == len(set(counted)), "a result is counted twice"
    assert all(now[key][: len(its)] == its for key, its in before.items()), "a result is lost"
    recorded = {path.stem for _, path in retention.service_record()}
    assert set(counted) == recorded >= ended, "a finished battle isn't counted"
    return now


@click.command(help=__doc__)
@click.option("--kills", default=50, show_default=True)
@click.option("--child", type=Path, hidden=True)
def main(kills: int, child: Path | None) -> None:
    if child:
        play_for_ever(child)
    with TemporaryDirectory() as home:
        os.environ.update(HEADSDOWN_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        (path := Path(home, "kills.toml")).write_text(CAMPAIGN, encoding="utf-8")
        chance, kept, between = Random(1), {}, 0
        command = [sys.executable, "-m", "tools.kill_campaigns", "--child", str(path)]
        for _ in range(kills):
            with subprocess.Popen(command, stdout=subprocess.PIPE) as game:
                game.stdout.readline()
                time.sleep(chance.uniform(0.2, 3))
                assert game.poll() is None, "the game stopped by itself"
                game.kill()
            kept = results_kept(kept)
            between += not any(open_progress(key).under_way for key in kept)
    battles = sum(map(len, kept.values()))
    assert battles, "no battle was finished, so nothing was tried"
    click.echo(f"{kills} kills, {between} of them between battles: {battles} results, each once.")


if __name__ == "__main__":
    main()
