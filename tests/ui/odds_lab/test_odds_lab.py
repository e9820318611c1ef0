import csv
import random

import pygame
import pytest

from game.files.rules.read import standard_rules
from game.ui.odds_lab.attack import LabAttack, Method, read
from game.ui.odds_lab.scene import OddsLabScene
from game.world.components import State

# Every number that the tests lean on, so that tuning the standard rules can't move them.
HOUSE = """
weapons.machine_gun.columns.group = 8
teams.machine_gun_team.rat = 5
teams.riflemen.defence = 3
fire_table = { 9.7 = "3", 10.7 = "E", 11.7 = "E", 12.7 = "E" }
[teams.militia]
name = "=Militia"
armour = "group"
rat = 2
defence = 2
cq = 2
moves = "foot"
cost = 5
weapons = ["rifles"]
"""


@pytest.fixture
def club(home):
    path = home / "rules" / "club.toml"
    path.parent.mkdir(parents=True)
    path.write_text(HOUSE)
    return path


@pytest.fixture
def lab(drive, club):
    game = drive(OddsLabScene)
    game.drop(club)
    return game


def under_house_rules(game, method):
    return game.scene.results.readings[method][1]


def pick(game, label):
    if f"choices: {label}" not in game.names():
        game.press("end")
    game.click(f"choices: {label}")
    if game.scene.modal:
        game.click("Choose")


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_6_3_each_circumstance_shifts_the_column_at_once_and_by_name(lab):
    assert "base column soft cover" in " ".join(w for w in lab.text().split() if w.isalpha())
    assert under_house_rules(lab, Method.FOR_EFFECT).sum.column == 7
    for control, column in [
        ("High ground", 8),
        ("leader: −", 9),
        ("Long range", 8),
        ("firer_state: Pinned", 7),
        ("Doubled", 8),
        ("Riding", 7),
    ]:
        lab.click(control)
        assert under_house_rules(lab, Method.FOR_EFFECT).sum.column == column
    lab.click("terrain")
    pick(lab, "Stone building")
    assert "column 5" in lab.text()
    assert "stone cover" in lab.text()


def test_8_3_suppressive_fire_stands_beside_it(lab):
    totals = {method: under_house_rules(lab, method).sum.total for method in list(Method)[1:7]}
    assert list(totals.values()) == [1, 4, 1, 3, 0, -1]
    # At +1 the check fails on 5 or less: 10 falls in 36.
    assert "28%  no effect" in lab.tooltip("Suppress: B")


@pytest.mark.parametrize(
    ("attack", "method", "rule"),
    [
        (LabAttack(firer="riflemen", weapon="rifles"), Method.HEAVY_FIRE, "8.3"),
        (LabAttack(target="heavy_tank"), Method.FOR_EFFECT, "2.5"),
        (LabAttack(target="heavy_tank"), Method.COUNTER_FIRE, "2.5"),
        (LabAttack(target="heavy_tank"), Method.DRIVE, "8.7"),
        (LabAttack(firer_state=State.RETREATING), Method.SUPPRESS, "7.5"),
        (LabAttack(firer_state=State.PINNED), Method.CHARGE, "9.1"),
        (LabAttack(state=State.RETREATING), Method.DODGED, "7.5"),
        (LabAttack(riding=True), Method.DODGED, "4.6"),
    ],
)
def test_an_attack_that_the_rules_forbid_gives_the_reason(attack, method, rule):
    assert read(standard_rules(), attack, method).endswith(f"({rule})")


def test_3_4_a_target_that_dodges_or_moves_has_paid_off_its_points():
    methods = (Method.SUPPRESS, Method.DODGED, Method.COUNTER_FIRE)
    readings = [read(standard_rules(), LabAttack(points=3), method) for method in methods]
    assert [reading.target.points for reading in readings] == [3, 0, 0]


def test_a_new_firer_takes_up_its_own_weapon_by_keyboard_too(lab):
    lab.scene.ui.focus = "firer"
    lab.press("left")
    assert lab.scene.results.attack[:2] == ("pioneers", "flamethrower")


def test_a_team_that_only_the_second_rules_have_goes_with_them(lab):
    lab.click("target")
    pick(lab, "=Militia")
    assert "These rules don't have that team" in lab.text()
    lab.click("Stop comparing")
    assert lab.scene.results.attack.target == "riflemen"


def test_a_rules_file_is_picked_from_the_players_folder(drive, club):
    game = drive(OddsLabScene)
    game.click("Compare rules…")
    pick(game, "Club")
    assert [each.name for each in game.scene.results.rule_sets] == ["Standard rules", "club.toml"]
    game.press("f1")
    assert "militia" in game.scene.rules.teams


def test_a_mistyped_path_is_told_and_can_be_mended(drive, club):
    game = drive(OddsLabScene)
    game.click("Compare rules…")
    game.click("Open a file…")
    game.type(str(club)[:-1])
    game.press("return")
    assert "there is no such" in game.text()
    game.click("OK")
    game.type("l")
    game.press("return")
    assert game.scene.results.comparing


def test_a_bad_file_leaves_the_comparison_as_it_was(lab, tmp_path):
    (bad := tmp_path / "bad.toml").write_text("[shifts]\npined = 1")
    lab.drop(bad)
    assert 'Did you mean "pinned"?' in lab.text()
    lab.click("OK")
    assert lab.scene.results.rule_sets[1].name == "club.toml"


def test_one_attack_exports_its_exact_numbers_and_says_where(lab, home):
    lab.click("Export CSV")
    assert str(home / "exports" / "odds-1.csv") in lab.text()
    found = {
        (row["attack"], row["result"]): row["exactly"]
        for row in rows(home / "exports" / "odds-1.csv")
        if row["rules"] == "club.toml"
    }
    # Column 7 eliminates on 10 or more.
    assert found["Fire for effect", "eliminated"] == "1 in 6"
    assert found["Suppress", "free_moves"] == "5 in 18"


def test_the_volleys_say_what_they_assume_and_export(lab, home):
    lab.click("view: Volley after volley")
    assert "is never steadied" in lab.text()
    lab.click("Export CSV")
    lab.click("Export PNG")
    table = rows(home / "exports" / "volleys-1.csv")
    assert len(table) == 2 * 4 * 10 * 3
    first = [row for row in table if (row["volleys"], row["result"]) == ("1", "gone")]
    assert [row["exactly"] for row in first if row["rules"] == "club.toml"] == ["1 in 6"] * 4
    picture = pygame.image.load(home / "exports" / "volleys-1.png")
    assert len({tuple(picture.get_at((x, 400))) for x in range(picture.width)}) > 5


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1920, 1200), 125)])
def test_nothing_is_cut_off_whatever_is_clicked(drive, club, size, scale):
    game, dice = drive(OddsLabScene, size, scale), random.Random(scale)
    for step in range(50):
        if step == 25:
            game.drop(club)
        leaving = ("Back", "Export", "rule ", "Compare", "Cancel")
        widgets = game.scene.ui.widgets
        names = [n for n in game.names() if widgets[n].press and not n.startswith(leaving)]
        game.click(dice.choice(names))
        assert game.faults() == []
