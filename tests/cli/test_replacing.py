"""Without `--force`, a command replaces only what it would write again, or its own kind."""

import pytest
from click.testing import CliRunner

from game.cli.main import main
from tests.files.maps.tiled.maps import layer, tmx, write

COMMANDS = {
    "map.tmx": "generate --seed 1 -o map.tmx",
    "map.png": "render crossroads --fit 32 -o map.png",
    "table.csv": "standings --entrants entrants.txt --csv table.csv",
    "game-2.json": "simulate crossroads --games 2 --jobs 1 --sides recruit recruit --record .",
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "entrants.txt").write_text("Ann\nBo\n")


def run(command):
    return CliRunner().invoke(main, command.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_a_file_of_the_user_s_stays_and_nothing_is_written_until_it_is_forced(tmp_path, name):
    (path := tmp_path / name).write_bytes(b"my own work")
    refused = run(COMMANDS[name])
    assert (refused.exit_code, "--force" in refused.stderr) == (1, True)
    assert {file.name for file in tmp_path.iterdir()} == {name, "entrants.txt"}
    assert path.read_bytes() == b"my own work"
    assert run(f"{COMMANDS[name]} --force").exit_code == 0
    assert path.read_bytes() != b"my own work"


@pytest.mark.parametrize("name", ["map.tmx", "map.png", "table.csv"])
def test_the_same_command_can_be_run_again(name):
    assert [run(COMMANDS[name]).exit_code for _ in range(2)] == [0, 0]


def test_a_map_s_own_artwork_is_not_drawn_over(tmp_path):
    write(tmp_path, tmx(layer(1, 1, 1, 1)))
    assert run("render field.tmx -o sheet.png").exit_code == 1
