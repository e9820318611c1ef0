"""The licences of everything in the download that isn't ours."""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)


def copy_licences(root: Path, target: Path) -> None:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # PyInstaller's own code starts the programs.
    libraries = [*_needed(project["dependencies"]), distribution("pyinstaller")]
    texts = {f"{one.name} {one.version}": _texts(one) for one in libraries}
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts["Python"] = [path for place in places for path in place.glob("LICENSE*.txt")][:1]
    texts["Noto Sans"] = [root / "assets" / "fonts" / "LICENSE.txt"]
    texts["What pygame holds"] = [Path(__file__).with_name("pygame-libraries.txt")]
    # Version 3 of the LGPL is a list of additions to the GPL, and asks for both texts.
    pytmx = next(name for name in texts if name.lower().startswith("pytmx"))
    texts[pytmx].append(Path(__file__).with_name("GPL-3.0.txt"))
    for name, paths in texts.items():
        if not paths:
            raise SystemExit(f"No licence was found for {name}.")
        (target / name).mkdir(parents=True)
        for path in paths:
            shutil.copy(path, target / name)


def _needed(requirements: Iterable[str]) -> Iterator[Distribution]:
    for wanted in map(Requirement, requirements):
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            yield (library := distribution(wanted.name))
            yield from _needed(library.requires or ())


def _texts(library: Distribution) -> list[Path]:
    named = (file for file in library.files or () if _LICENCE.search(file.name))
    return [Path(file.locate()) for file in named if file.suffix not in (".py", ".pyc", ".html")]
