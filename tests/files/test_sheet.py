"""The pack to print."""

import re
from html import unescape

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.folders import shipped
from game.files.rules.read import standard_rules
from game.files.scenario import load_scenario
from game.files.sheet.pack import pack

SHIPPED = sorted(path.stem for path in shipped("assets", "scenarios").glob("*.toml"))


def words(html):
    return " ".join(unescape(re.sub(r"<style>.*?</style>|<[^>]+>", " ", html, flags=re.S)).split())


@pytest.mark.parametrize("name", SHIPPED)
def test_every_pack_stands_alone_with_two_pages_of_rules_both_companies_and_every_hex(name):
    scenario = load_scenario(name)
    html = pack(scenario)
    assert html.count('class="page sheet"') == 2
    assert not re.search(r'<script|<link|<img|src=|url\(|href="[^#]', html)
    assert html.count('class="number"') == len(scenario.hex_map.cells())
    assert html.count('<span class="box">P</span>') == len(scenario.muster().teams)
    assert "<mark>" not in html or name == "crossroads"


def test_6_2_the_fire_table_and_the_shifts_are_the_rulebooks():
    text = words(pack(load_scenario("mirror")))
    assert "7 - S-2 S-1 S S+1 S+2 1 2 3 E 8" in text
    assert "The target is in soft, hard or stone cover −1, −2 or −3" in text
    assert "Partial success The target takes 2 points, then the attacker takes 1 point" in text


def test_house_rules_are_marked_cell_by_cell_and_listed(tmp_path):
    row = ", ".join(f'"{cell}"' for cell in (*standard_rules().fire_table[2][:-1], "E"))
    (rules := tmp_path / "ours.toml").write_text(
        f"[action_points]\nbase = 5\n[fire_table]\n2 = [{row}]"
    )
    html = pack(load_scenario("mirror", house_rules=rules))
    assert [it for it in re.findall("<mark>(.*?)</mark>", html) if it != "Marked"] == ["5", "E"]
    assert "Action points: base 3 5" in words(html)


def test_one_sides_pack_holds_only_what_it_may_know():
    scenario = load_scenario("brecourt-manor")
    whole, raiders = words(pack(scenario)), words(pack(scenario, 0))
    for secret in ("Manor Platoon", "Guards", "Spandau", "loose in the hedges", "at 9,3"):
        assert secret in whole
        assert secret not in raiders
    assert "Four guns are firing" in raiders
    assert "Battery" in raiders


def test_every_name_stays_text(tmp_path):
    evil = '<b onclick=x>&\\"*[a](b)'
    text = shipped("assets", "scenarios", "the-rearguard.toml").read_text("utf-8")
    for name in ("The Rearguard", "Pursuit Column", "Hill Post", "The inn", "Lt Brandt", "german"):
        text = text.replace(f'"{name}"', f'"{evil}"')
    text += f'[rules.weapons.rifles]\nname = "{evil}"\n'
    (path := tmp_path / "evil.toml").write_text(text.replace("Their army", evil), "utf-8")
    html = pack(load_scenario(path))
    assert "<b onclick" not in html
    assert words(html).count('<b onclick=x>&"*[a](b)') > 10


def test_the_command_replaces_a_pack_but_no_other_file(tmp_path):
    def run(*more):
        return CliRunner().invoke(main, ["sheet", "crossroads", "-o", str(out), *more]).exit_code

    (out := tmp_path / "pack.html").write_text("<html>mine")
    assert (run(), out.read_text()) == (1, "<html>mine")
    assert (run("--force"), run("--side", "1"), run("--side", "2")) == (0, 0, 2)
    assert "This is what you know of the enemy" in out.read_text("utf-8")
