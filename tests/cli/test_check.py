import json

import pytest
from click.testing import CliRunner

from game.cli.main import main
from tests.files.maps.tiled.maps import OPEN, WATER, layer, tmx, write


def check(folder, gids, width, *flags):
    path = write(folder, tmx(layer(*gids), width=width, height=len(gids) // width))
    return CliRunner().invoke(main, ["check", str(path), *flags])


def test_a_good_map(tmp_path):
    result = check(tmp_path, [WATER] + [OPEN] * 863, 36, "--json")
    expected = {"ok": True, "kind": "map", "problems": [], "width": 36, "height": 24, "hexes": 864}
    assert json.loads(result.stdout).items() >= expected.items()
    assert json.loads(result.stdout)["terrain"] == {"open": 863, "water": 1}


@pytest.mark.parametrize(
    ("gids", "width", "warning"),
    [
        ([OPEN] * 4, 2, "too small"),
        ([OPEN] * 432 + [WATER] * 36 + [OPEN] * 396, 36, "can't cross"),
        (([WATER] * 9 + [OPEN] * 27) * 4 + [OPEN] * 720, 36, "room in arrival area 5."),
    ],
)
def test_an_unsuitable_map_reads_with_a_warning(tmp_path, gids, width, warning):
    result = check(tmp_path, gids, width)
    assert result.exit_code == 0
    assert warning in result.stdout


def test_a_bad_map(tmp_path):
    result = check(tmp_path, [99], 1, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["ok"]) == (1, False)
    assert [problem["severity"] for problem in answer["problems"]] == ["error"]


def test_a_folder(tmp_path):
    result = CliRunner().invoke(main, ["check", str(tmp_path)])
    assert result.exit_code == 1
    assert "this is a folder" in result.stderr
