import re

import pytest
from msgspec.structs import asdict, replace

from game.files.folders import shipped
from game.files.rules.page import fill, rules_text
from game.files.rules.read import overridden, standard_rules
from game.files.toml.typed import KeyPath

PAGE = shipped("docs", "rules.md").read_text(encoding="utf-8")
RULES_IN_CHAPTER = (4, 5, 5, 6, 3, 6, 7, 8, 3, 2, 7, 6, 5, 3, 5)


def as_read(**house_rules):
    rules = overridden(standard_rules(), house_rules, KeyPath("house.toml"))
    return re.sub(r"<!--.*?-->", "", rules_text(rules))


def test_the_page_agrees_with_the_rules_data():
    assert rules_text(standard_rules()) == PAGE, "run python docs/tools/refresh_rules.py"


def test_every_rule_has_its_heading_in_order():
    numbers = [
        f"{chapter}.{rule + 1}"
        for chapter, count in enumerate(RULES_IN_CHAPTER, 1)
        for rule in range(count)
    ]
    assert re.findall(r"^### (\d+\.\d+) \w", PAGE, re.MULTILINE) == numbers


def test_every_rule_says_whose_it_is():
    for rule in PAGE.split("\n### ")[1:]:
        assert re.search("`(source|ruling|tuned)`", rule), rule


def test_every_cited_number_leads_to_its_heading_on_github():
    targets = dict(re.findall(r"^\[([\d.]+)\]: (\S+)$", PAGE, re.MULTILINE))
    assert set(re.findall(r"\[([\d.]+)\]", PAGE)) == set(targets)
    assert targets["7.5"] == "#75-pinned-retreating-and-routed"
    assert targets["3"] == "#3-the-turn"


def test_no_live_number_starts_a_line_where_markdown_would_take_it_for_html():
    assert not re.findall(r"^(?:- |\d+\. )?<!--=.*-->.+$", PAGE, re.MULTILINE)


def test_filling_changes_only_what_lies_between_the_comments():
    page = "a <!--=ranges.command hex--><!--/-->, b <!--=shifts.pinned +-->9<!--/--> c"
    rules = overridden(standard_rules(), {"ranges": {"command": 7}}, KeyPath("house.toml"))
    assert fill(page, rules) == (
        "a <!--=ranges.command hex-->7 hexes<!--/-->, b <!--=shifts.pinned +-->−1<!--/--> c"
    )


@pytest.mark.parametrize(
    ("house_rules", "words"),
    [
        ({"ranges": {"command": 1}}, "**in command** within 1 hex of"),
        ({"mission": {"turn_limit": 9}}, "both sides have played 9 turns"),
        ({"mission": {"full_score": 10}}, "10 − 1 + 2 − 4, for a score of 7 against 3"),
        ({}, "7 − 1 + 2 − 4, for a score of 4 against 3"),
        ({"suppression": {"six_always_fails": False}}, "a 6 can pass"),
        ({"shifts": {"cover": {"stone": -5}}}, "| Stone wall | stone (−5) |"),
        ({"fire_table": {"2": {"1": "E*"}}}, r"| **2** | E\* | - |"),
        ({"melee": {"failure": {"attacker_points": 5}}}, "| The attacker takes 5 points |"),
        ({"terrain": {"marsh": {"can_dig_in": True}}}, "woods or marsh may spend its move"),
    ],
)
def test_house_rules_reach_the_prose_and_the_tables(house_rules, words):
    assert words in as_read(**house_rules)


@pytest.mark.parametrize(
    "part",
    [
        "shifts", "action_points", "movement", "ranges", "suppression", "suppressive_fire",
        "morale", "mission", "company", "costs", "area_fire", "verdict", "support",
    ],
)  # fmt: skip
def test_every_number_and_switch_of_the_rules_data_shows_on_the_page(part):
    standard = standard_rules()
    section = getattr(standard, part)
    for key, value in asdict(section).items():
        if isinstance(value, int):
            other = replace(section, **{key: not value if isinstance(value, bool) else value + 1})
            assert rules_text(replace(standard, **{part: other})) != PAGE, key
