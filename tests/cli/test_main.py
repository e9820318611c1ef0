"""What holds for every command: its help, its streams and its start."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from game.cli.main import COMMANDS, main
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from tests.files.maps.tiled.maps import OPEN, layer, tmx, write

GAME = [sys.executable, "-m", "game"]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_has_an_example_that_the_command_accepts(name):
    text = CliRunner().invoke(main, [name, "--help"], terminal_width=200).stdout
    examples = re.findall(rf"headsdown {name} ([^<\n]*)", text.partition("Example")[2])
    assert examples
    for example in examples:
        main.get_command(click.Context(main), name).make_context(name, example.split())


@pytest.mark.parametrize("words", ["--help", "odds he --column 4"])
def test_it_starts_without_pygame(words):
    command = [sys.executable, "-X", "importtime", "-m", "game", *words.split()]
    imported = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"game.cli.main" in imported
    assert b"pygame" not in imported


@pytest.mark.parametrize("words", ["", "play", "play a.json", "replay a.json", "demo dodge"])
def test_with_no_display_it_says_so(tmp_path, monkeypatch, words):
    from game.ui.shell.display import NoDisplayError

    def no_window(_screens, _first):
        raise NoDisplayError

    monkeypatch.setattr("game.ui.shell.app.App", no_window)
    monkeypatch.chdir(tmp_path)
    write_save(tmp_path / "a.json", load_scenario("crossroads").start(1, ("human", "human")))
    result = CliRunner().invoke(main, words.split())
    assert result.exit_code == 1
    assert "no display" in result.stderr
    assert [name for name in COMMANDS if f" {name}" not in result.stderr] == ["play"]


@pytest.mark.parametrize(
    ("charset", "line"),
    [("utf-8", "Łé: 2×2"), ("cp1252", r"\u0141é: 2×2"), ("cp437", r"\u0141é: 2x2")],
)
def test_a_narrow_encoding_gets_what_it_can_hold(tmp_path, charset, line):
    path = write(tmp_path, tmx(layer(*[OPEN] * 4)), "Łé.tmx")
    result = CliRunner(charset).invoke(main, ["check", str(path)])
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, f"{line}, 4 hexes")


def test_a_narrow_encoding_gets_plain_bars():
    result = CliRunner("cp1252").invoke(
        main, ["odds", "he", "--column", "4", "--rules", "second-edition"]
    )
    assert re.search(r"eliminated +8\.3% +1/12 +##", result.stdout)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        run = subprocess.run([*GAME, "--version"], stdout=full, stderr=subprocess.PIPE)
    assert run.returncode == 1
    assert re.fullmatch(rb"Error: .*Errno 28.*\n", run.stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="closes streams between fork and exec")
def test_closed_streams_are_like_empty_ones():
    run = subprocess.run(
        [*GAME, "odds", "--batch"], stderr=subprocess.PIPE, preexec_fn=lambda: os.closerange(0, 2)
    )
    assert (run.returncode, run.stderr) == (0, b"")
