# PyInstaller's recipe. `python -m tools.download.build` runs it.
import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from game import __version__

root = Path(SPECPATH).parents[1]
icon = str(root / "build" / "icon.png") if sys.platform != "linux" else None
shipped = [root / "docs" / "rules.md"] + [
    path
    for folder in ("assets", "maps")
    for path in (root / folder).rglob("*")
    if path.is_file() and "tools" not in path.relative_to(root).parts and path.name[0] != "."
]

# These are imported by name, or from compiled code, so PyInstaller can't see it.
unseen = collect_submodules("game") + collect_submodules("rich._unicode_data")
unseen += [file.name.split(".")[0] for file in files("tomli") if "__mypyc." in file.name]

found = Analysis(
    [str(Path(SPECPATH) / "start.py")],
    pathex=[str(root)],
    datas=[(str(path), str("game/_shipped" / path.relative_to(root).parent)) for path in shipped],
    hiddenimports=unseen,
    # Libraries would use these if they were there, and the game doesn't need them.
    excludes=["numpy", "PIL", "tkinter", "readline", "setuptools"],
)
if sys.platform == "linux":
    # The player's own graphics and sound drivers need the player's own system libraries.
    found.exclude_system_libraries(list_of_exceptions=["libffi*"])
code = PYZ(found.pure)
command, window = (
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("headsdown", True), ("Heads Down", False))
)
folder = COLLECT(window, command, found.binaries, found.datas, name="Heads Down")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Heads Down.app",
        icon=icon,
        version=__version__,
        info_plist={
            "CFBundleExecutable": "Heads Down",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
