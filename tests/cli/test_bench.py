import json

from click.testing import CliRunner

from game.cli.benchmarks import play
from game.cli.main import main
from game.files.scenario import load_scenario


def test_the_tour_pans_and_zooms_a_battle_with_its_overlays_on():
    app, scene = play.about_to_move(load_scenario("crossroads"))
    camera, views = scene.table.map.camera, set()
    for events in play.tour(camera.viewport.center):
        for event in events:
            scene.handle(event)
        scene.table.map.controls.apply_zoom(scene.table.map.camera)
        views.add((camera.step, camera.origin))
    app.close()
    assert len({step for step, _ in views}) >= 6
    assert len(views) > 200
    assert scene.marks().selected
    assert scene.marks().regions


def test_figures_are_json_or_a_table_and_may_be_unknown(monkeypatch):
    figures = {"blit_ms": 1.23456, "peak_mb": None, "peak_mb_by_battle": [120.4, 121.0]}
    monkeypatch.setattr("game.cli.benchmarks.window.measure", lambda: figures)
    as_json = CliRunner().invoke(main, ["bench", "--only", "window", "--json"]).stdout
    assert json.loads(as_json) == figures | {"blit_ms": 1.235}
    table = CliRunner().invoke(main, ["bench", "--only", "window"]).stdout.splitlines()
    assert [line.split("  ")[-1].strip() for line in table] == ["1.23", "unknown", "120 121"]
