import os
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from game.board.generator.generate import generate
from game.cli.main import main
from game.files.folders import shipped
from game.files.maps.tiled.read import read_map
from game.files.rules.read import standard_rules


def run(*words):
    return CliRunner().invoke(main, ["generate", *map(str, words)])


def read(path):
    return read_map(path, standard_rules().terrain).hex_map


def test_it_writes_the_map_of_the_seed(tmp_path):
    out = tmp_path / "new folder" / "Map.TMX"
    result = run("--seed", 7, "--size", "20X16", "--country", "Forest", "-o", out)
    assert result.exit_code == 0
    assert "Forest 7, 20x16 hexes" in result.output
    assert read(out) == generate(7, 20, 16, "forest")


def test_repainting_keeps_the_terrain(tmp_path):
    rough = shipped("docs", "examples", "mill.tmx")
    assert run("--repaint", rough, "-o", tmp_path / "a.tmx").exit_code == 0
    assert read(tmp_path / "a.tmx") == read(rough)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("--seed 1 --size 36 -o a.tmx", 2, "such as 36x24"),
        ("--seed 1 --size 15x24 -o a.tmx", 2, "from 16 to 128"),
        ("--seed 1 --size 36x129 -o a.tmx", 2, "from 16 to 128"),
        ("--seed 1 -o a.png", 2, "must end in .tmx"),
        ("-o a.tmx", 2, "Missing option '--seed'"),
        ("--seed 1 --legend l.toml -o a.tmx", 2, "goes with --repaint"),
        ("--seed 1 --repaint b.tmx -o a.tmx", 2, "can't go with --repaint"),
        ("--repaint a.tmx -o ./a.tmx", 2, "write to another file"),
        ("--repaint b.tmx -o a.tmx", 1, "b.tmx: there is no such file"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(
    tmp_path, monkeypatch, words, status, message
):
    monkeypatch.chdir(tmp_path)
    result = run(*words.split())
    assert result.exit_code == status
    assert message in result.output
    assert not list(tmp_path.iterdir())


def test_a_denied_folder_is_tried_once(tmp_path, monkeypatch):
    """On Windows, tempfile takes a refusal to mean that the name is taken, and tries for ever."""
    tried = []

    def deny(path, *_, **__):
        tried.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr("os.mkdir", deny)
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert "Access is denied" in run("--seed", 1, "-o", tmp_path / "map.tmx").output
    assert len(tried) == 1
