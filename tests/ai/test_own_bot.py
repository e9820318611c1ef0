import re
import shlex
import sys
from pathlib import Path

from click.testing import CliRunner

from game.cli.main import main

PAGE = (Path(__file__).parents[2] / "docs" / "opponents.md").read_text(encoding="utf-8")


def test_the_manuals_bot_plays_with_the_manuals_command(tmp_path, monkeypatch):
    (code,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (command,) = re.findall(r"^headsdown (.*sniper:Sniper.*)$", PAGE, re.MULTILINE)
    (tmp_path / "sniper.py").write_text(code, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    result = CliRunner().invoke(main, [*shlex.split(command), "--jobs", "1"])
    assert result.exit_code == 0, result.output
    assert re.search(r"\(sniper:Sniper\) +2 +0 +100\.0%", result.stdout)
