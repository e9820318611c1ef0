"""Plays the installed game in its window, after checking that it has just the shipped files."""

import sys
import time
from pathlib import Path

from game.files.folders import shipped
from game.files.scenario import load_scenario
from game.ui.battle.scene import BattleScene
from game.ui.menu.scene import ENTRIES
from game.ui.result.scene import ResultScene
from game.ui.screens import scene_for
from game.ui.shell import sound
from game.ui.shell.app import App
from game.ui.shell.routes import ToBattle

checkout = Path(sys.argv[1])
assert checkout not in shipped().parents and shipped() != checkout, "this is the checkout's copy"


def files_in(root: Path, *folders: str) -> set[Path]:
    found = (path for folder in folders for path in (root / folder).rglob("*"))
    return {path.relative_to(root) for path in found if path.is_file()}


wanted = {Path("docs/rules.md")} | {
    path
    for path in files_in(checkout, "assets", "maps")
    if "tools" not in path.parts and not path.name.startswith(".")
}
installed = files_in(shipped(), ".")
assert not wanted - installed, f"the wheel lacks {wanted - installed}"
assert not installed - wanted, f"the wheel shouldn't hold {installed - wanted}"

app = App(scene_for)
app.change(speed="instant")
for name in sound.NAMES:
    app.play(name)
for entry in ENTRIES:
    app.push(entry.route)
    app.step(0.1)
    # A dialog is a fault, unless it is a battle's briefing or says that there is none to continue.
    opened = not app.scene.modal or isinstance(app.stack[1], BattleScene)
    assert entry.unavailable or opened or entry.label == "Continue", entry.label
    del app.stack[1:]

match = load_scenario("crossroads").start(1, ("recruit", "recruit"))
assert match.picture, "the map's own tiles weren't found"
app.push(ToBattle(match))
while isinstance(app.scene, BattleScene):
    app.step(0.1)
    time.sleep(0.01)  # as between real frames: without it the AI's thread hardly gets to run
assert isinstance(app.scene, ResultScene)
app.step(0.1)
app.quit()
print(f"The installed game opened every screen and played {len(match.journal.entries)} orders.")
