import pytest

from game.files.rules.read import overridden, standard_rules
from game.files.toml.typed import KeyPath
from game.ui.rulebook.scene import RulesScene
from game.ui.shell.scene import Scene


def at(number):
    return lambda app: RulesScene(app, number)


def words(game):
    return " ".join(game.text().split())


def under(**house_rules):
    class Battle(Scene):
        rules = overridden(standard_rules(), house_rules, KeyPath("house.toml"))

        def draw(self, ui):
            ui.paragraph(ui.screen, "Out of command (2.4), and outgunned (2.5).")

    return Battle


def test_f1_opens_the_rules_once_and_esc_closes_them(drive):
    game = drive()
    game.press("f1", "f1")
    assert "The rules of Heads Down" in words(game)
    game.press("escape")
    assert len(game.app.stack) == 1


def test_a_cited_number_opens_that_rule_lit_with_the_rules_in_play(drive):
    game = drive(under(ranges={"command": 9}))
    game.click("rule 2.4")
    assert (game.scene.lit, game.scene.reading) == ("2.4", "2.4")
    assert "within 9 hexes of its platoon's command team" in words(game)
    assert "House rules are in play" in words(game)


def test_a_name_from_a_rules_file_is_shown_as_typed(drive):
    name = "**a** | [7.5] `b` <!--/--> &amp;"
    game = drive(under(weapons={"rifles": {"name": name}}))
    game.click("rule 2.5")
    assert name in words(game)


def test_an_unknown_number_opens_at_the_top_and_says_so(drive):
    game = drive(at("12.9"))
    assert game.scene.reading == ""
    assert "There is no rule 12.9." in words(game)


def test_links_and_the_contents_lead_on_and_back_again(drive):
    game = drive(at("3.5"))
    game.click("rule 8.6")
    assert game.scene.lit == "8.6"
    game.click("contents: 11.7")
    assert game.scene.reading == "11.7"
    game.click("Return")
    assert game.scene.reading == "8.6"
    game.press("alt+left")
    assert (game.scene.lit, game.scene.reading) == ("3.5", "3.5")
    assert "Return" not in game.names()


def test_typing_searches_and_the_matches_go_round(drive):
    game = drive(RulesScene)
    game.type("f")
    game.type("x ROLL")
    assert [match.number for match in game.scene.matches] == ["8.1", "8.6", "8.7"]
    assert "1 of 3" in words(game)
    assert "half a die, rounded up" in words(game)
    game.press("return")
    assert "2 of 3" in words(game)
    game.click("Previous")
    game.press("shift+f3")
    assert "3 of 3" in words(game)
    game.press("escape")
    assert isinstance(game.scene, RulesScene)
    assert game.scene.matches == []


@pytest.mark.parametrize(
    ("query", "rule"),
    [("counter fire", "8.5"), ("rat - def", "8.3"), ("team is in command within", "2.4")],
)
def test_a_search_reads_across_styles_hyphens_and_dashes(drive, query, rule):
    game = drive(RulesScene)
    game.type(query)
    assert rule in [match.number for match in game.scene.matches]


def test_searching_for_a_number_turns_to_it_and_for_nonsense_says_so(drive):
    game = drive(RulesScene)
    game.type("7.5")
    assert game.scene.reading == "7.5"
    game.type("(*")
    assert "No match" in words(game)


def test_the_keys_turn_the_page(drive):
    game = drive(at("6.6"))
    game.press("right")
    assert game.scene.lit == "7.1"
    game.press("left", "left")
    assert game.scene.lit == "6.5"
    game.press("end")
    assert game.scene.reading == "15.5"
    game.press("home")
    assert game.scene.reading == ""


def test_a_mark_explains_itself(drive):
    assert "our reading" in drive(at("1.4")).tooltip("mark: ruling")


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1600, 900), 125)])
def test_the_whole_page_is_legible_and_shows_no_markup(drive, size, scale):
    game = drive(RulesScene, size, scale)
    scroll = game.scene.ui.scrolls["page"]
    while scroll.offset < scroll.end:
        assert game.faults() == []
        assert not any(markup in game.text() for markup in ("<!", "->", "**", "[", "`", "|"))
        game.press("page down")
    assert game.scene.reading == "15.5"


def test_a_rule_opens_its_demonstration_and_the_way_leads_back(drive):
    game = drive(at("8.6"))
    game.click("demo: dodge")
    assert not isinstance(game.scene, RulesScene)
    assert "The dodge" in words(game)
    game.app.pop()
    assert game.scene.lit == "8.6"
