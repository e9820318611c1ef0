import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.battle.position import Position, lay_out, position_of
from game.battle.record import replay
from game.battle.record.journal import Journal
from game.board.hex_map import ArrivalArea, Cell, Edge, HexMap
from game.board.hexes import Hex, Layout
from game.files.demos import catalogue
from game.files.demos.demo import Demo, DemoStep
from game.files.demos.playing import play, take_over, verify
from game.files.demos.read import read_demo
from game.files.demos.results import recorded
from game.files.demos.sketch import SYMBOLS, read_sketch, sketch_of
from game.files.demos.write import write_demo
from game.files.folders import shipped
from game.files.problems import FileError
from game.files.rules.read import standard_rules
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.files.toml.typed import KeyPath
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice

MANUAL = shipped("docs", "demonstration-files.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
GUN = 'gun = { kind = "machine_gun_team", at = [3, 4] }'


@pytest.fixture
def lesson(tmp_path):
    """The manual's example, with the first of some words changed."""

    def write(old="", new=""):
        assert old in EXAMPLE
        path = tmp_path / "lesson.toml"
        path.write_text(EXAMPLE.replace(old, new, 1), encoding="utf-8")
        return path

    return write


def shipped_demo(name):
    return read_demo(catalogue.find(name))


def test_the_manuals_example_runs(lesson):
    demo = read_demo(lesson())
    verify(demo)
    assert [played.after.position["rifles"] for played in play(demo)] == [(3, 1), (2, 1)]
    cells = demo.battlefield.board.cells
    assert (cells[1, 4], cells[4, 0]) == (Cell("open", 1), Cell("open", 0, True))


def test_letter_case_and_encoding_make_no_difference(lesson, tmp_path):
    shouted = tmp_path / "shouted.toml"
    shouted.write_text(EXAMPLE.upper().replace("\n", "\r\n"), encoding="utf-16", newline="")
    demo = read_demo(shouted)
    verify(demo)
    assert demo.battlefield.board.map == read_demo(lesson()).battlefield.board.map


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("shifts = [-2]", "shifts = [-1]", "step 2: shifts: expected -1, but got -2"),
        ("points = 0", "points = 3", "step 2: rifles.points: expected 3, but got 0"),
        ('"steady"', '"routed"', "rifles.state: expected routed, but got steady"),
        ("shifts = [0]", "score = [4, 3]", "step 1: score: expected 4, 3, but got none"),
        ("dice = [1, 2]", "dice = [1]", "too few dice: there is none left for the fire table"),
        ("dice = [1, 2]", "dice = [1, 2, 6]", "step 1: too many dice: 6 went unrolled"),
        ('order = "fire"', 'order = "suppress"', 'the order "decline" passes that up'),
        ('phase = "fire"', 'phase = "assault"', 'step 1: order 1 is refused as "not_now"'),
        ("shifts = [0]", 'refused = "pinned"', 'should be refused as "pinned", but isn\'t'),
        ("format = 3", "format = 4\nnovelty = 1", "Update Heads Down"),
        ('"riflemen"', '"riflmen"', 'Did you mean "riflemen"?'),
        ('target = "rifles"', 'target = "rifle"', 'Did you mean "rifles"?'),
        ('"machine_gun" }', '"machinegun" }', 'Did you mean "machine_gun"?'),
        ("expect.teams.rifles", "expect.teams.rilfes", 'Did you mean "rifles"?'),
        ("expect.shifts", "expect.shift", 'Did you mean "shifts"?'),
        ('show.teams = ["rifles"]', "show.hexes = [[9, 9]]", "hex 9,9 is off the board"),
        ("dice = [1, 2]", "dice = [1, 7]", "Make it 1 to 6"),
        ("[3, 4]", "[7, 4]", "(position.teams.gun.at): hex 7,4 is off the board"),
        ("[3, 4]", "[3, 1]", '"gun" is in hex 3,1 too'),
        ("[2, 1]", "[3, 4]", "steps[2].again.teams.rifles.at"),
        (GUN, 'gun = { kind = "truck", at = [1, 1] }', "wheeled team can't be in the bocage"),
        ("at = [3, 4]", 'aboard = "rifles"', "isn't a friendly vehicle"),
        ("at = [3, 4]", 'aboard = "bus"', 'there is no team in play "bus"'),
        ("at = [3, 4]", 'at = [3, 4], platoon = "rifles"', "has teams of both sides"),
        (GUN, GUN + '\nb = { kind = "mortar", platoon = "gun" }', "only partly on the table"),
        ('phase = "fire"', 'ambush = ["gun"]', "can't be in ambush"),
        ('phase = "fire"', "burning = [[3, 4]]", "hex 3,4 is burning"),
        ('phase = "fire"', 'phase = "set_up"', "no team is on the table before set-up"),
        ('phase = "fire"', 'sides = [{ edge = "left" }, {}]', "must be the two long edges"),
        ('phase = "fire"', "sides = [{ recce_points = 7 }, {}]", "the battle is over"),
        ("w  h  h", "w  h", "row 1 has 6 hexes, and the first has 7"),
        ("w  h  h", "w  h  z", '"z", at 2,1, is no hex'),
        ("[map]", '[map]\nfile = "farm.tmx"', "it is for a sketch"),
        ("[map]", "[rules.shifts]\npined = 1\n[map]", 'Did you mean "pinned"?'),
    ],
)
def test_a_fault_is_told_with_its_place(lesson, old, new, told):
    with pytest.raises(FileError) as error:
        verify(read_demo(lesson(old, new)))
    assert "lesson.toml" in str(error.value)
    assert told in str(error.value)


def test_a_map_may_be_a_tiled_file(lesson):
    sketch = re.search(r'sketch = """.*?"""', EXAMPLE, re.DOTALL)[0]
    demo = read_demo(lesson(sketch, f"file = '{shipped('maps', 'farm.tmx')}'"))
    assert demo.picture.width == demo.battlefield.board.map.width > 7


def test_house_rules_go_over_a_demonstrations_own_and_it_plays_on(lesson, tmp_path):
    house_rules = tmp_path / "ours.toml"
    house_rules.write_text("[shifts.cover]\nhard = 5")
    own = "[rules.shifts]\npinned = -4\ncover.hard = -3\n[map]"
    demo = read_demo(lesson("[map]", own), house_rules)
    assert demo.battlefield.rules.shifts.pinned == -4
    first, second = play(demo)
    assert first.differences == ()
    assert "too few dice: there is none left for the suppression roll" in second.differences
    assert "shifts: expected -2, but got 5" in second.differences


def test_every_shipped_file_is_listed_and_every_rule_has_a_demonstration():
    assert {each.file for each in catalogue.shipped_demos()} == {
        *shipped("assets", "demos").iterdir()
    }
    page = shipped("docs", "rules.md").read_text(encoding="utf-8")
    in_battle = page.partition("## 15. Campaigns")[0]  # the rest happens between battles
    numbers = set(re.findall(r"^### (\d+\.\d+) ", in_battle, re.MULTILINE))
    assert {number for each in catalogue.shipped_demos() for number in each.shows} == numbers
    assert catalogue.for_rule("6.6")[0].name == "defensive-fire"


def test_every_shipped_step_that_does_something_expects_something():
    for listed in catalogue.shipped_demos():
        for number, step in enumerate(read_demo(listed.file).steps, 1):
            if step.dice or step.orders:
                assert step.expect != DemoStep("").expect, (listed.name, number)


def test_your_own_are_listed_even_when_one_is_broken(home):
    (home / "demos").mkdir(parents=True)
    for name, text in {"Hedges": EXAMPLE, "broken": "title = ", "dodge": EXAMPLE}.items():
        (home / "demos" / f"{name}.toml").write_text(text, encoding="utf-8")
    broken, dodge, hedges = catalogue.own_demos()
    assert "broken.toml" in broken.problem
    assert catalogue.find("hedges") == hedges.file
    assert catalogue.find(dodge.name) == dodge.file != catalogue.find("dodge")


def test_taking_over_keeps_the_decision_in_hand_and_spares_the_demonstration():
    demo = shipped_demo("dodge")
    played = next(play(demo))
    journal = take_over(demo, played, ("human", "human"), 1).journal
    assert journal.battle.decision.side == 1
    journal.give(journal.battle.legal_orders()[0])
    assert journal.battle.world.companies[1].action_points == 2
    assert played.after.companies[1].action_points == 3


@pytest.mark.parametrize("name", ["armour-classes", "set-up", "passengers", "ambush"])
def test_what_is_written_reads_back_the_same(name, tmp_path):
    demo = replace(shipped_demo(name), title='"Odd" \\ title \x7f é')
    write_demo(tmp_path / "copy.toml", demo)
    copy = read_demo(tmp_path / "copy.toml")
    assert replace(copy, battlefield=demo.battlefield, file=demo.file) == demo
    assert (copy.battlefield.rules, copy.battlefield.board.map) == (
        demo.battlefield.rules,
        demo.battlefield.board.map,
    )


def test_a_whole_battle_can_be_recorded_and_any_moment_of_it_laid_out(tmp_path):
    scenario, choose = load_scenario(), random.Random(3).choice
    battlefield, before = scenario.battlefield, scenario.muster()
    journal = Journal.start(battlefield, before, SeededDice(3))
    steps = [recorded("Opening", before, (), journal.opening, journal.battle.world)]
    while len(steps) < 200 and not journal.battle.result:
        world, legal = journal.battle.world, journal.battle.legal_orders()
        entry = journal.give(choose(legal.only(choose(legal.kinds()))))
        steps.append(recorded("On", world, [entry.order], entry.events, journal.battle.world))
        if world.phase in ("movement", "fire", "assault"):
            again = lay_out(battlefield, position_of(world))
            again.placed_last, again.located = world.placed_last, world.located
            again.leader |= {team: by for team, by in world.leader.items() if team in world.fate}
            again.platoons |= {
                key: its for key, its in world.platoons.items() if set(its.teams) <= set(world.fate)
            }
            assert again == world
    write_demo(tmp_path / "all.toml", Demo("All", battlefield, position_of(before), tuple(steps)))
    demo = read_demo(tmp_path / "all.toml")
    verify(demo)
    assert list(play(demo))[-1].after == journal.battle.world


def test_nothing_is_written_that_could_not_be_read(tmp_path):
    with pytest.raises(FileError, match="can't be saved"):
        write_demo(tmp_path / "long.toml", replace(shipped_demo("rally"), title="x" * 99))
    assert list(tmp_path.glob("*.toml")) == []


TERRAINS = [*sorted({*SYMBOLS.values()}), "vineyard", "dunes_2"]
CELLS = st.none() | st.builds(Cell, st.sampled_from(TERRAINS), st.integers(0, 99), st.booleans())


@settings(max_examples=30)
@given(st.lists(st.tuples(CELLS, CELLS, CELLS), max_size=4), st.sampled_from(Layout))
def test_a_sketch_holds_any_map(rows, layout):
    area = ArrivalArea(Edge.TOP, 1, (Hex(0, 0),))
    hex_map = HexMap("Any", layout, ((Cell("open"), None, None), *rows), (area,))
    assert read_sketch(KeyPath("map"), sketch_of(hex_map), TERRAINS) == hex_map


def test_a_wide_open_map_can_be_saved(tmp_path):
    wide = HexMap("Wide", Layout.POINTY_EVEN, ((Cell("open"),) * 256,) * 2)
    demo = Demo("Wide", Battlefield(standard_rules(), wide), Position(), (DemoStep("Look."),))
    write_demo(tmp_path / "wide.toml", demo)
    assert read_demo(tmp_path / "wide.toml").battlefield.board.map == wide


@pytest.mark.parametrize("name", ["counter-fire", "dodge", "set-up", "reinforcements"])
def test_a_battle_taken_over_at_any_step_saves_and_verifies(name, tmp_path):
    demo = read_demo(catalogue.find(name))
    for played in play(demo):
        match = take_over(demo, played, ("human", "human"), 1)
        if agenda := match.journal.battle.agenda:
            match.journal.give(match.journal.battle.legal_orders()[-1])
        write_save(tmp_path / "save.json", match)
        loaded = read_save(tmp_path / "save.json", picture=False).journal
        replay.verify(loaded)
        assert replay.cut(loaded, 0).battle.agenda == agenda
