"""Unpack the newest zip in `dist`, and use its command line with no Python on the path.

python -m tools.download.try_out
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.download.build import ROOT, SYSTEM


def try_out(archive: Path, scratch: Path) -> None:
    if SYSTEM == "windows":
        shutil.unpack_archive(archive, scratch)
    else:
        # Python's own unpacking would forget which files are programs.
        subprocess.run(["unzip", "-q", archive, "-d", scratch], check=True)
    program = next(scratch.rglob("headsdown.exe" if SYSTEM == "windows" else "headsdown"))
    settings = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    settings |= {"PATH": "", "HEADSDOWN_HOME": str(scratch / "home")}

    def run(*arguments: str) -> list[str]:
        done = subprocess.run(
            [program, *arguments], input=b"", capture_output=True, cwd=scratch, env=settings
        )
        if done.returncode:
            sys.exit(f"headsdown {' '.join(arguments)} failed:\n{done.stderr!r}")
        return done.stdout.decode(errors="replace").splitlines()

    print(run("--version")[0], run("demo", "--verify")[-1], sep="\n")
    run("render", "crossroads", "--output", "map.png")
    games = run("simulate", "crossroads", "--games", "2", "--jobs", "2", "--json")
    assert [json.loads(line)["seed"] for line in games] == [1, 2], games
    print(f"{archive.name} drew a map, and played two games at once.")


if __name__ == "__main__":
    newest = max((ROOT / "dist").glob(f"*-{SYSTEM}-*.zip"), key=lambda path: path.stat().st_mtime)
    with tempfile.TemporaryDirectory() as folder:
        try_out(newest, Path(folder))
