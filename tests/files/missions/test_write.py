"""Opening a scenario as a draft, and writing it again."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.battle.position import Position, TeamPosition
from game.board.hexes import Hex
from game.files.folders import shipped
from game.files.kinds import FileKind, kind_of
from game.files.missions.draft import Draft, Notes
from game.files.missions.opening import draft_of
from game.files.missions.write import OpenedFile, left_out, standing_alone, write_scenario
from game.files.problems import FileError
from game.files.scenario import load_scenario
from game.world.components import State
from game.world.objectives import Hold

RELEASED = Path(__file__).parents[2] / "released"
SHIPPED = sorted(shipped("assets", "scenarios").glob("*.toml"))
OTHERS = [
    *(shipped("docs", "examples", name) for name in ("mill-raid.toml", "mill-fight.toml")),
    *(path for path in RELEASED.rglob("*.toml") if kind_of(path) is FileKind.SCENARIO),
]


def opened(path):
    scenario = load_scenario(path)
    files = scenario.map_file and (scenario.map_file, scenario.legend)
    return OpenedFile(path, path.read_text("utf-8"), None, draft_of(scenario, path), files)


def all_of(path):
    it = load_scenario(path)
    words = (
        it.name,
        it.description,
        it.briefings,
        [(f.description, f.nationality) for f in it.forces],
    )
    return it.muster(), it.hex_map, it.rules, it.budgets, it.turns, words


def digest(path):
    journal = load_scenario(path).start(3, ("recruit", "recruit")).journal
    play_out(journal, [make_player("recruit", 3)] * 2)
    return journal.digest()


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_scenario_is_saved_as_it_was_typed_and_shared_as_the_same_battle(path, tmp_path):
    was = opened(path)
    write_scenario(saved := tmp_path / "saved.toml", was.draft, was.map_files, was)
    assert saved.read_text("utf-8") == was.text
    (shared := tmp_path / "shared.toml").write_text(standing_alone(was.draft), "utf-8")
    assert all_of(shared) == all_of(path)
    assert digest(shared) == digest(path)


@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.stem)
def test_a_scenario_that_is_saved_away_from_the_files_that_it_names_is_the_same(path, tmp_path):
    was = opened(path)
    write_scenario(saved := tmp_path / "saved.toml", was.draft, was.map_files, was)
    assert all_of(saved) == all_of(path)
    assert [*tmp_path.iterdir()] == [saved]


def test_an_edit_changes_its_own_keys_and_keeps_comments_and_references(tmp_path):
    example = shipped("docs", "examples", "mill-raid.toml")
    tiles = (
        example.with_name("mill.tmx").read_text().replace("../../maps", shipped("maps").as_posix())
    )
    (tmp_path / "mill.tmx").write_text(tiles)
    was = opened(path := tmp_path / shutil.copy(example, tmp_path))
    battlefield, position, notes = was.draft
    position = replace(
        position, turns=12, sides=(position.sides[0], replace(position.sides[1], smoke=1))
    )
    notes = notes.with_side(0, briefing='Say "go".\nThen go.')
    write_scenario(path, Draft(battlefield, position, notes), was.map_files, was)
    gone = {*was.text.splitlines()} - {*path.read_text("utf-8").splitlines()}
    assert sorted(line.split()[0] for line in gone) == ["briefing", "turns"]
    now = load_scenario(path)
    assert (now.turns, now.plan.sides[1].smoke, now.briefings[0]) == (12, 1, 'Say "go".\nThen go.')


def test_a_shared_scenario_names_no_file_even_if_its_map_came_from_tiled():
    text = standing_alone(opened(shipped("docs", "examples", "mill-fight.toml")).draft)
    assert not [word for word in (".tmx", ".toml", "/") if word in text]


def mounted():
    hexes = (Hex(10, 20), Hex(14, 20))
    teams = {f"t{n}": TeamPosition("half_track", at=at, platoon="p") for n, at in enumerate(hexes)}
    teams |= {f"m{n}": TeamPosition("riflemen", aboard=f"t{n}", platoon="p") for n in range(2)}
    teams["foe"] = TeamPosition("riflemen", 1, Hex(10, 2), points=3, state=State.PINNED)
    position = Position(teams, objectives=(Hold("Hill", 3, Hex(10, 10)),))
    return Draft(load_scenario("mirror").battlefield, position, Notes("Mine"))


def test_passengers_and_suppression_are_kept_and_the_save_says_what_is_not(tmp_path):
    write_scenario(path := tmp_path / "mine.toml", draft := mounted())
    ours, theirs = load_scenario(path).plan.sides
    assert ours.position == {"A1a": Hex(10, 20), "A1b": Hex(14, 20)}
    assert (ours.aboard, theirs.suppressed) == ({"A1c": "A1a", "A1d": "A1b"}, {"B1a": 3})
    assert left_out(draft) == [
        "Every team starts steady.",
        "A side with no company commander is given one.",
    ]


def test_a_draft_that_could_not_be_played_is_refused_and_the_old_file_stays(tmp_path):
    (path := tmp_path / "mine.toml").write_text("precious")
    draft = mounted()
    with pytest.raises(
        FileError, match=r"mine\.toml.*can't be played, as the company has 1 platoon"
    ):
        write_scenario(path, draft._replace(position=replace(draft.position, objectives=())))
    assert path.read_text() == "precious"


def test_no_comment_is_lost_even_if_the_file_must_be_written_afresh(tmp_path):
    text = shipped("assets", "scenarios", "the-canal-bridge.toml").read_text("utf-8")
    text = text.replace('"right"', "“right” # the gliders' side").replace("turns", "# long\nturns")
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    was = opened(path)
    write_scenario(path, was.draft._replace(notes=replace(was.draft.notes, name="New")), None, was)
    assert path.read_text("utf-8").endswith('"""\n\n# long\n# the gliders\' side\n')
    assert load_scenario(path).name == "New"
