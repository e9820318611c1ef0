"""A player's own maps and scenarios, sound and broken, through each command that takes them."""

import json
import re

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.catalogue import catalogue
from game.files.kinds import FileKind
from tests.files.maps.tiled.maps import OPEN, UNNAMED, WOODS, layer, tileset, tmx, write

GOOD = layer(1, 2, 3, 1)
SCENARIO = 'name = "Mine"\nmap = "farm"\nforces = ["advance-guard", "fighting-patrol"]\n'
BAD = {
    "square.tmx": (tmx(GOOD, orientation="orthogonal"), "line 1.*square.*Hexagonal"),
    "bare.tmx": (tmx(GOOD, '<tileset firstgid="1" source="a.tsx"/>'), "line 2.*missing.*Put it"),
    "cut.tmx": (tmx(GOOD)[:-20], "line 9.*cut short.*save it again"),
    "short.tmx": (tmx(layer(1, 1, 1)), "Ground.*too short.*save it again"),
    "range.tmx": (tmx(layer(1, 1, 1, 9)), "hex 1,1.*out of range.*Paint over"),
    "terrain.tmx": (tmx(GOOD, tileset('<tile id="0" type="wods"/>')), 'land:0.*mean "woods"'),
    "empty.tmx": ("", "empty"),
    "binary.tmx": (bytes(range(256)), "binary"),
    "folder.tmx": (None, "folder"),
    "key.toml": (SCENARIO + "bugdet = 300", 'line 4.*mean "budget"'),
    "empty.toml": ("", "empty"),
    "binary.toml": (bytes(range(256)), "binary"),
    "folder.toml": (None, "folder"),
}


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def refusals(path):
    simulate = ["simulate", "--map"] if path.suffix == ".tmx" else ["simulate"]
    for words in (["check"], ["render", "-o", path.with_suffix(".png")], ["play"], simulate):
        result = run(*words, path)
        assert (result.exit_code, result.stdout) == (1, "")
        yield result.stderr


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_gets_one_message_from_every_command(tmp_path, name):
    text, words = BAD[name]
    if text is None:
        (tmp_path / name).mkdir()
    else:
        write(tmp_path, text, name)
    (message,) = set(refusals(tmp_path / name))
    assert re.fullmatch(f"Error: .*{name}.*{words}.*\n", message)


def test_a_force_over_budget_gets_one_message_from_every_command(tmp_path):
    (message,) = set(refusals(write(tmp_path, SCENARIO + "budget = 10", "mean.toml")))
    assert re.fullmatch("Error: .*advance-guard.toml.*over the budget of 10.*Cut.*\n", message)


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_an_ai_game_finishes_in_each_layout(tmp_path, axis, index):
    battlefield = layer(*(WOODS if number % 7 == 0 else OPEN for number in range(16 * 14)))
    path = write(
        tmp_path, tmx(battlefield, width=16, height=14, staggeraxis=axis, staggerindex=index)
    )
    flags = ["--games", 1, "--sides", "regular", "recruit", "--record", tmp_path, "--json"]
    game = json.loads(run("simulate", "crossroads", "--map", path, *flags).stdout)
    assert game["counts"]["he_shots"]
    assert json.loads(run("check", tmp_path / "game-1.json", "--json").stdout)["over"]
    assert game["digest"] in run("replay", tmp_path / "game-1.json", "--verify").stdout


def test_a_map_finds_the_legend_that_is_named_after_it(home):
    (maps := home / "maps").mkdir(parents=True)
    path = write(maps, tmx(layer(*[UNNAMED] * 4)), "valley.tmx")
    assert '"valley.legend.toml"' in run("check", path).stderr

    write(maps, '[terrain]\nland = "marsh"\ncover = "woods"', "Valley.Legend.toml")
    assert json.loads(run("check", "valley", "--json").stdout)["terrain"] == {"marsh": 4}
    own = [
        entry.path
        for kind in (FileKind.MAP, FileKind.RULES)
        for entry in catalogue(kind)
        if entry.own
    ]
    assert own == [path]

    other = write(home, '[terrain]\nland = "crops"', "other.toml")
    answer = json.loads(run("check", path, "--legend", other, "--json").stdout)
    assert answer["terrain"] == {"crops": 4}


@pytest.mark.parametrize(
    ("name", "shown"),
    [("[red]a[/b]", "[red]a[/b]"), ("a\x1b[2J", r"a\x1b[2J"), ("a\u202eb", r"a\u202eb")],
)
def test_a_name_reaches_the_terminal_as_text(tmp_path, name, shown):
    document = {"type": "map", "orientation": "hexagonal", "width": 1, "height": 1}
    document |= {"tilewidth": 16, "tileheight": 16, "layers": [{"data": [1]}]}
    document["tilesets"] = [{"firstgid": 1, "tiles": [{"id": 0, "type": "open"}]}]
    document["properties"] = [{"name": "name", "value": name}]
    result = run("check", write(tmp_path, json.dumps(document), "named.tmj"))
    assert result.stdout.startswith(f"{shown}: 1×1")
