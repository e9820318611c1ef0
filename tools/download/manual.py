"""The manual, as it goes into the download."""

import shutil
from pathlib import Path


def copy_manual(root: Path, folder: Path) -> None:
    """With all that it links to, and the tileset that its examples name."""
    for name in (
        "README.md",
        "CHANGELOG.md",
        "LICENSE",
        "assets/rules.toml",
        "assets/missions.toml",
        "assets/weights.toml",
        "assets/house-rules/second-edition.toml",
        "assets/fonts/LICENSE.txt",
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(root / name, folder / name)
    shutil.copytree(root / "maps" / "tiles", folder / "maps" / "tiles")
    shutil.copytree(root / "docs", folder / "docs", ignore=shutil.ignore_patterns("tools"))
