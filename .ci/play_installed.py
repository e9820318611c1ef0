"""Plays the installed game in its window, after checking that it has all the shipped files."""

import sys
from pathlib import Path

from game.files.folders import shipped
from game.files.scenario import load_scenario
from game.ui import scenes, sound
from game.ui.app import App
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import ENTRIES
from game.ui.scenes.result import ResultScene

checkout = Path(sys.argv[1])
assert checkout not in shipped().parents and shipped() != checkout, "this is the checkout's copy"
for folder in ("assets", "maps"):
    for path in (checkout / folder).rglob("*"):
        if path.is_file() and not {"tools", "__pycache__"} & set(path.relative_to(checkout).parts):
            assert shipped(*path.relative_to(checkout).parts).is_file(), (
                f"{path} isn't in the wheel"
            )

app = App()
app.change(speed="instant")
for name in sound.NAMES:
    app.play(name)
for entry in ENTRIES:
    app.push(scenes.load(entry.scene)(app))
    app.step(0.1)
    assert entry.unavailable or not app.scene.modal or "battle" in entry.scene, entry.label
    del app.stack[1:]

match = load_scenario("crossroads").start(1, ("recruit", "recruit"))
assert match.picture, "the map's own tiles weren't found"
app.push(BattleScene(app, match))
while isinstance(app.scene, BattleScene):
    app.step(0.1)
assert isinstance(app.scene, ResultScene)
app.step(0.1)
app.quit()
print(f"The installed game opened every screen and played {len(match.journal.entries)} orders.")
