from pathlib import Path

import pytest
from msgspec.structs import replace

from game.board.terrain import Cover
from game.files.problems import FileError
from game.files.rules.read import load_rules, standard_rules
from game.files.rules.validate import check_rules


@pytest.fixture
def house(tmp_path):
    def house(text):
        (tmp_path / "house.toml").write_text(text, encoding="utf-8")
        return load_rules(tmp_path / "house.toml")

    return house


def test_only_what_is_listed_changes(house):
    rules, standard = house("[Shifts]\ncover.Soft = −2"), standard_rules()
    assert rules.shifts.cover == {"none": 0, "soft": -2, "hard": -2, "stone": -3}
    assert replace(rules, shifts=standard.shifts) == standard
    assert standard.shifts.cover[Cover.SOFT] == -1


def test_cells_as_people_type_them(house):
    rules = house('[fire_table]\n2 = "– s−2 s+1 e* 0 1 2 3 e e"\n7 = { 1 = 2, 10 = " s - 1 " }')
    assert rules.fire_table[2] == ("-", "S-2", "S+1", "E*", "-", "1", "2", "3", "E", "E")
    assert rules.fire_table[7] == ("2", "S-2", "S-1", "S", "S+1", "S+2", "1", "2", "3", "S-1")


def test_a_table_of_another_width(house):
    rows = "\n".join(f'{roll} = ["-", 1, "e"]' for roll in range(2, 13))
    assert house(f"[fire_table]\n{rows}").last_column == 3


def test_entries_match_in_any_spelling(house):
    rules = house('[teams."Medium Tank"]\nweapons = ["Tank-Gun"]')
    assert rules.teams.keys() == standard_rules().teams.keys()
    assert rules.teams["medium_tank"].weapons == ("tank_gun",)


def test_shipped_house_rules_go_by_name():
    assert not load_rules(Path("Heavy Going")).terrain["woods"].burns


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[shfits]\npinned = 0", 'Did you mean "shifts"?'),
        ('[fire_table]\n7.3 = "S*2"', 'line 2 (fire_table.7): "S*2" in column 3 is no result'),
        ('[fire_table]\n2 = "- - E"', "(fire_table.2): this row has 3 cells, and most have 10"),
        ('[fire_table]\n13 = "E"', "two dice can't roll 13"),
        ('[fire_table]\n7.11 = "E"', "there is no column 11"),
        ("[terrain]\nwods = { burns = false }", 'Did you mean "woods"?'),
        ("[terrain]\nwoods = { brns = false }", 'Did you mean "burns"?'),
        ('[terrain]\nroad = { cover = "none" }', "is not a terrain"),
        ("[weapons.rifles]\nrange = [8, 1]", "Put the shorter first: [1, 8]."),
        ('[teams.jeep]\nweapons = ["rifels"]', 'Did you mean "rifles"?'),
        ('[teams.cavalry]\nname = "Cavalry"', '"armour" is missing'),
        ("[teams.riflemen]\ncarrier = true", "can't carry another"),
        ("[movement.steps]\nfoot.open = 0", "Make it 1 to 99."),
        ("[costs]\nquality.7 = 200", "The keys are 3, 4, 5, 6."),
    ],
)
def test_a_fault_is_named(house, text, message):
    with pytest.raises(FileError) as caught:
        house(text)
    assert message in str(caught.value)


def test_rules_from_elsewhere_can_be_checked():
    rules = standard_rules()
    check_rules(rules, "a save")
    short = {roll: row for roll, row in rules.fire_table.items() if roll != 9}
    with pytest.raises(FileError, match="a save, fire_table: 9 is missing"):
        check_rules(replace(rules, fire_table=short), "a save")
