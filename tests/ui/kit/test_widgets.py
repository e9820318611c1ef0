import re
from functools import partial

import pytest

from game.files.folders import shipped
from game.ui import kit
from game.ui.kit import Box, text
from game.ui.shell import dialogs
from game.ui.shell.scene import Scene


class Form(Scene):
    number, on, colour, row, pressed = 5, False, "red", 0, False

    def draw(self, ui):
        def setter(name):
            return partial(setattr, self, name)

        column = kit.page(ui, "Form", self.back).cut_left(400)
        press = partial(setter("pressed"), True)
        kit.button(ui, column.cut_top(36), "Advance", press, disabled="Pinned (7.5)")
        kit.toggle(ui, column.cut_top(36), "On", self.on, setter("on"))
        options = {"red": "Red", "blue": "Blue"}
        kit.choice(ui, column.cut_top(36), "colour", options, self.colour, setter("colour"))
        kit.stepper(ui, column.cut_top(36), "number", self.number, (0, 6), setter("number"))
        kit.slider(ui, column.cut_top(36), "slide", self.number, (0, 6), setter("number"))
        labels = [f"row {n}" for n in range(5000)]
        kit.scroll_list(ui, column.cut_top(200), "list", labels, self.row, setter("row"))
        ui.paragraph(column, "Rally in the End phase (7.7).")


def test_every_control_works_by_mouse(drive):
    game = drive(Form)
    for name in ("On", "colour: Blue", "number: +", "number: +", "list: row 2"):
        game.click(name)
    form = game.scene
    assert (form.on, form.colour, form.number, form.row) == (True, "blue", 6, 2)
    game.drag("slide", (0, 0))
    assert form.number == 0
    game.wheel("list", -3)
    assert "list: row 0" not in game.names()
    assert game.faults() == []


def test_every_control_works_by_keyboard(drive):
    game = drive(Form)
    game.press("tab", "tab", "tab", "return", "down", "right", "down", "left", "tab", "left")
    game.press("tab", "end")
    form = game.scene
    assert (form.on, form.colour, form.number, form.row) == (True, "blue", 3, 4999)
    assert "row 4999" in game.text()


def test_a_disabled_button_says_why_and_f1_opens_that_rule(drive):
    game, opened = drive(Form), []
    game.app.open_rules = opened.append
    assert game.tooltip("Advance") == "Pinned (7.5)"
    game.press("f1")
    game.click("Advance")
    game.click("rule 7.7")
    assert opened == ["7.5", "7.7"]
    assert not game.scene.pressed


def test_typed_text_is_not_markup_and_works_no_action(drive):
    game, answers = drive(), []
    game.app.push(dialogs.AskText(game.app, "Name", "", answers.append, value="A"))
    game.type("<b>é!")
    game.press("backspace", "space", "return")
    assert answers == ["A<b>é"]


def test_faults_are_found(drive):
    class Ugly(Scene):
        def draw(self, ui):
            ui.text(Box(0, 100, 40, 20), "Far too long")
            ui.text(Box(0, 130, 40, 20), "Anybody's long name", may_shorten=True)
            for name, x in (("A", 0), ("B", 50), ("C", 1250)):
                kit.button(ui, Box(x, 0, 80, 36), name, print)

    assert drive(Ugly).faults() == [
        "cut off: 'Far too long'",
        "out of the window: 'C'",
        "overlap: 'A' and 'B'",
    ]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("Pinned (7.5)", ["7.5"]),
        ("Both (8.1, 11.7), and rule 2.4.", ["8.1", "11.7", "2.4"]),
        ("An average of 3.5 (in 2.5 seconds), version (0.1.0)", []),
    ],
)
def test_rule_numbers(words, rules):
    assert [number for _, number in text.rule_numbers(words)] == rules


def test_wrapping_loses_nothing_and_fits():
    words = "Short words → and a " + "very" * 30 + " long one"
    lines = text.wrap(words, 120, 15)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(text.width(line, 15) for line in lines) <= 120


def test_a_chance_is_never_rounded_to_never_or_always():
    assert [kit.percent(c) for c in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]


def test_charts_tell_their_numbers(drive):
    class Charts(Scene):
        def draw(self, ui):
            body, colour = ui.screen.inset(20), ui.palette.pinned
            shares = [
                kit.BarShare(*share, colour) for share in (("a", 0.75), ("b", 0), ("c", 0.25))
            ]
            kit.outcome_bar(ui, body.cut_top(24), shares)
            kit.line_chart(
                ui, body, [kit.ChartLine("Teams", [30, 12], colour)], ["1", "2"], x_title="Turn"
            )

    game = drive(Charts)
    assert game.tooltip("outcomes") == "75%  a\n25%  c"
    assert game.tooltip("chart: 2") == "Turn 2\nTeams: 12"
    assert game.faults() == []


def test_a_citation_of_any_rule_in_the_book_is_a_link():
    page = shipped("docs", "rules.md").read_text(encoding="utf-8")
    rules = re.findall(r"^### (\d+\.\d+)", page, re.MULTILINE)
    assert len(rules) > 50
    assert [rule for rule in rules if text.rule_numbers(f"({rule})") != ((1, rule),)] == []
