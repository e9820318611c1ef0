"""Build the download for this system, as a folder and a zip in `dist`.

python -m tools.download.build
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import PyInstaller.__main__

from game import __version__
from game.ui.art.pictures import picture
from tools.download.licences import copy_licences
from tools.download.manual import copy_manual

ROOT = Path(__file__).parents[2]
SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, sys.platform)


def build() -> Path:
    work = ROOT / "build"
    folder = ROOT / "dist" / f"heads-down-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    shutil.rmtree(folder, ignore_errors=True)
    for made in (work, folder.parent):
        made.mkdir(exist_ok=True)
    pygame.image.save(picture("icon", 512), work / "icon.png")
    spec, built = Path(__file__).with_name("download.spec"), work / f"{SYSTEM}-built"
    places = [f"--workpath={work / SYSTEM}", f"--distpath={built}"]
    PyInstaller.__main__.run([str(spec), "--noconfirm", "--log-level=WARN", *places])
    if SYSTEM == "mac":
        folder.mkdir()
        shutil.move(built / "Heads Down.app", folder)
    else:
        shutil.move(built / "Heads Down", folder)
    copy_manual(ROOT, folder)
    copy_licences(ROOT, folder / "licences")
    return _zip(folder)


def _zip(folder: Path) -> Path:
    if SYSTEM != "mac":
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    # An app is held together by links, which Python's zip would replace with copies.
    archive = folder.with_name(f"{folder.name}.zip")
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    return archive


if __name__ == "__main__":
    print(build())
