"""Files as people type and save them."""

import json
import re
import shutil
import unicodedata
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.board.hex_map import Cell
from game.board.hexes import Hex
from game.cli.main import main
from game.files.folders import shipped
from game.files.forces import read_force
from game.files.maps.tiled.read import read_map, read_tiles
from game.files.rules.read import load_rules, standard_rules
from game.files.scenario import load_scenario
from tests.files.maps.tiled.maps import layer, read, terrains, tileset, tmx, write

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
PLATOONS = "".join(f'[[platoons]]\nname = "{n}"\nteams = ["scouts", "scouts"]\n' for n in "abcd")


def force(name='"Mine"', commander='[commander]\nteam = "riflemen"'):
    return f"name = {name}\n{commander}\n{PLATOONS}"


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def check(folder, text, name="mine.toml"):
    return run("check", write(folder, text, name)).output


@pytest.mark.parametrize(
    ("typed", "name"),
    [("'King's Own'", "King's Own"), ("“The “Red” Devils”", "The “Red” Devils")],
)
def test_quotes_may_stand_inside_a_name(tmp_path, typed, name):
    assert check(tmp_path, force(typed)).startswith(f"{name}: 4 platoons")


def test_an_inline_table_may_take_several_lines(tmp_path):
    assert "fine" in check(tmp_path, force(commander='commander = {\n  team = "riflemen",\n}'))


@pytest.mark.parametrize(("name", "encoding"), [("Рота", "cp1251"), ("中隊", "shift_jis")])
def test_a_file_that_is_not_unicode_is_refused_with_its_line(tmp_path, name, encoding):
    said = check(tmp_path, f"\n{force(f'{name!r}')}".encode(encoding))
    assert re.fullmatch(r"Error: .*mine.toml, line 2: .* Save it as UTF-8.\n", said)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (force().replace("[[platoons]]", "[platoons]"), "write [[platoons]]"),
        ("{\\rtf1\\ansi name = 1}", "Save it as plain text"),
        ("format = 1\n# Nothing yet\n", "these house rules change nothing"),
        (force('"Mine 🙂"'), "typeface lacks 🙂"),
    ],
)
def test_the_message_says_what_is_really_wrong(tmp_path, text, words):
    assert words in check(tmp_path, text)


def test_an_ending_that_notepad_added_is_overlooked(home):
    (home / "forces").mkdir(parents=True)
    write(home / "forces", force(), "notepad.toml.txt")
    assert run("check", "notepad").output.startswith("Mine: 4 platoons")
    path = write(home, tmx(layer(7, 7, 7, 7)))
    write(home, '[terrain]\nland = "woods"', "field.legend.toml.txt")
    assert run("check", path).exit_code == 0


def test_a_path_is_found_however_its_accent_is_written(tmp_path):
    write(tmp_path, tmx(layer(1, 1, 1, 1)), unicodedata.normalize("NFD", "Forêt.tmx"))
    assert run("check", tmp_path / "Forêt.tmx").exit_code == 0


def test_a_legend_is_forgiven_what_a_force_is(tmp_path):
    legend = 'format = "1"\n[Terrain]\n“land:6”\xa0= {terrain = “Woods”, road = True}'
    loaded = read(tmp_path, tmx(layer(7, 7, 7, 7)), legend)
    assert loaded.hex_map.rows[0][0] == Cell("woods", 0, True)


def test_a_demonstration_takes_a_force_s_words_and_a_scenario_s_rules(tmp_path):
    demo = """title = "One team"
rules = "heavy-going"
map = "farm"
[position.teams.A1a]
kind = "riflemen"
at = [3, 3]
quality = "elite"
[[steps]]
caption = "Here it is."
"""
    assert "The demonstration is fine" in check(tmp_path, demo)


def test_tiles_are_counted_from_the_picture(tmp_path):
    grown = tileset().replace('tilecount="8"', 'tilecount="2"')
    assert terrains(read(tmp_path, tmx(layer(1, 2, 3, 8), grown)))[2] == "water"


def test_a_capsule_leaves_out_its_box_s_corners(tmp_path):
    def hexes(shape):
        thing = f'<object type="area" name="a" x="0" y="0" width="120" height="88">{shape}</object>'
        body = f"{layer(*[1] * 100)}<objectgroup>{thing}</objectgroup>"
        return set(read(tmp_path, tmx(body, width=10, height=10)).hex_map.named[0].hexes)

    assert hexes("<ellipse/>") < hexes("<capsule/>") < hexes("")
    assert Hex(0, 0) in hexes("") - hexes("<capsule/>")


def test_an_object_s_opacity_is_drawn(tmp_path):
    thing = '<object gid="1" x="4" y="20" width="16" height="16" opacity="0.25"/>'
    path = write(tmp_path, tmx(f"{layer(1, 1, 1, 1)}<objectgroup>{thing}</objectgroup>"))
    assert read_tiles(path).picture.layers[-1].stamps[0].opacity == 0.25


@pytest.mark.parametrize("command", ["check", "render"])
def test_a_map_with_no_legend_names_its_missing_picture(tmp_path, command):
    tiles = '<tile id="0"><image source="gone.png" width="16" height="16"/></tile>'
    loose = f'<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">{tiles}</tileset>'
    path = write(tmp_path, tmx(layer(1, 1, 1, 0), loose))
    said = run(command, path, *["-o", tmp_path / "a.png"] * (command == "render")).output
    assert '"gone.png" isn\'t shown' in said and '"t:0" = ""  # gone.png, 3 hexes' in said


def test_a_map_copied_away_from_our_tileset_still_has_it(tmp_path):
    result = run("check", write(tmp_path, (EXAMPLES / "mill.tmx").read_bytes()))
    assert result.exit_code == 0 and "the game's own of that name is used" in result.output


def test_a_team_that_cannot_cross_a_river_does_not_keep_boarding(tmp_path):
    gids = [3 if row in (7, 8) else 1 for row in range(16) for _ in range(16)]
    path = write(tmp_path, tmx(layer(*gids), width=16, height=16))
    sides = ["--sides", "veteran", "regular", "--forces", "advance-guard", "advance-guard"]
    run("simulate", "crossroads", "--map", path, *sides, "--games", 1, "--record", tmp_path)
    entries = json.loads((tmp_path / "game-1.json").read_bytes())["entries"]
    orders = [entry["order"] for entry in entries if entry.get("order")]
    steps = Counter(order["team"] for order in orders if order["order"] == "step_down")
    assert len(orders) > 50 and max(steps.values(), default=0) <= 2


def raid(folder, *changes):
    """The manual's scenario with sides, changed."""
    text = (EXAMPLES / "mill-raid.toml").read_text("utf-8").replace("mill.tmx", "crossroads")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return write(folder, text, "raid.toml")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[sides.force]", "[Sides.Force]"),
        ('[[objectives]]\nkind = "destroy"', '[[OBJECTIVES]]\nkind = "destroy"'),
        ("dug_in = true", 'dug_in = "true"'),
        ("first = true", 'first = "Yes"'),
        ("turns = 9", "turns = 09"),
        ("at = [10, 6]", 'at = "10,6"'),
        ("[[9, 9], [10, 9]]", '["9,9", "10, 9"]'),
        ("[[10, 6], [12, 3]]", '["10,6", "12,3"]'),
        ("[12, 3]", "[12, 03]"),
        ("support = { barrage = 2, smoke = 2 }", "support.barrage = 2\nSupport.smoke = 2"),
    ],
)
def test_a_slip_that_can_mean_one_thing_reads_like_the_clean_file(tmp_path, clean, typed):
    meant = load_scenario(raid(tmp_path)).muster()
    assert load_scenario(raid(tmp_path, (clean, typed))).muster() == meant


def test_no_mines_in_quotes_are_no_mines(tmp_path):
    plan = load_scenario(raid(tmp_path, ("mines = 2", 'mines = "0"'))).plan
    assert list(plan.sides[1].works) == ["wire"]


def test_a_heading_in_capitals_keeps_its_place_in_the_list(tmp_path):
    text = force().replace('[[platoons]]\nname = "b"', '[[Platoons]]\nname = "b"')
    read = read_force(write(tmp_path, text, "mine.toml"), standard_rules()).force
    assert [plan.name for plan in read.platoons] == ["a", "b", "c", "d"]
    rules = "[weapons.rifles]\nrange = [1, 9]\n[Weapons.mortar]\nsmoke = 1"
    weapons = load_rules(write(tmp_path, rules, "ours.toml")).weapons
    assert (weapons["rifles"].range, weapons["mortar"].smoke) == ((1, 9), 1)


@pytest.mark.parametrize(
    ("clean", "typed", "told"),
    [
        ("first = true", "budget = 1,000", "line 10: the number has a separator in it"),
        ("at = [10, 6]", "at = 10,6", "in square brackets, as in [10, 6]"),
        ("turns = 9", "turns = 9\nTurns = 8", 'line 6 (Turns): "turns" is given twice'),
        ("deploy = 3 ", "deploy = 0 ", "(sides[0].deploy)"),
        ("deploy = 7", "deploy = 0", "(sides[1].deploy)"),
    ],
)
def test_a_slip_that_can_t_be_read_gets_its_true_cause_and_place(tmp_path, clean, typed, told):
    assert told in run("check", raid(tmp_path, (clean, typed))).output


MEETING = """name = "Plain"
map = "crossroads"
forces = ["advance-guard", "fighting-patrol"]
mission = "meeting"
"""


def test_a_turn_limit_among_a_scenario_s_rules_counts_in_any_mission(tmp_path):
    text = f"format = 2\n{MEETING}[rules]\nmission = {{ turn_limit = 3 }}"
    assert "Meeting, 3 turns" in check(tmp_path, text)


@pytest.mark.parametrize(
    ("more", "key"),
    [
        ("turns = 5\n[rules.mission]\nturn_limit = 3", "rules.mission.turn_limit"),
        ("[rules.mission]\nrecce_pool = 3", "rules.mission.recce_pool"),
    ],
)
def test_a_key_that_would_have_no_effect_is_named(tmp_path, more, key):
    said = check(tmp_path, f"format = 2\n{MEETING}{more}")
    assert f"({key}): this has no effect" in said


def test_a_scenario_of_the_first_release_plays_whatever_its_shipped_companies_now_cost(tmp_path):
    path = write(tmp_path, MEETING.replace('mission = "meeting"', "budget = 200"), "old.toml")
    played = run("simulate", path, "--games", 1, "--sides", "recruit", "recruit")
    assert played.exit_code == 0, played.output


def test_a_hidden_layer_never_leaves_a_map_showing_other_terrain(tmp_path):
    text = (
        (EXAMPLES / "mill.tmx").read_text("utf-8").replace("../../maps", shipped("maps").as_posix())
    )
    shown = read_map(write(tmp_path, text), standard_rules().terrain)
    hidden = text.replace('name="Cover"', 'name="Cover" visible="0"')
    hidden = read_map(write(tmp_path, hidden), standard_rules().terrain)
    assert (hidden.hex_map, hidden.picture) == (shown.hex_map, None)
    assert "a hidden layer changes the terrain" in str(hidden.warnings[0])


def test_a_tileset_s_missing_pictures_get_one_warning(tmp_path):
    shutil.copy(shipped("maps", "tiles", "flat", "headsdown.tsx"), tmp_path)
    text = (EXAMPLES / "mill.tmx").read_text("utf-8").replace("../../maps/tiles/flat/", "")
    (warning,) = read_map(write(tmp_path, text), standard_rules().terrain).warnings
    assert "more of this tileset" in warning.cause
