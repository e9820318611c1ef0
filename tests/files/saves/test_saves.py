import json
import random
import shutil
import sys

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from game import __version__
from game.battle.decisions import OfferCounter, PlaceTeams
from game.battle.state_machine import Battle
from game.files.folders import shipped
from game.files.problems import FileError
from game.files.saves import envelope, map_files
from game.files.saves.read import read_save
from game.files.saves.write import Encoder, write_save
from game.files.scenario import load_scenario
from game.referee.standing_orders import Standing
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice
from tests.files.saves.battles import any_order, mission, play, skirmish, tamper


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "battle.json"
    write_save(path, play(skirmish(), 40))
    return path


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(FileError) as caught:
        read_save(path)
    assert path.read_bytes() == before
    assert str(path) in str(caught.value)
    return str(caught.value)


def half_placed(battle):
    decision, world = battle.decision, battle.world
    platoon = isinstance(decision, PlaceTeams) and world.teams[decision.teams[0]].platoon
    return platoon and world.present(world.platoons[platoon])


@pytest.mark.parametrize(
    ("start", "moment"),
    [
        (mission, lambda battle: True),
        (mission, half_placed),
        (mission, lambda battle: battle.world.companies[0].turn == 4),
        (skirmish, lambda battle: isinstance(battle.decision, OfferCounter)),
    ],
    ids=["first order", "half-placed platoon", "mid-battle", "pending counter"],
)
def test_a_loaded_battle_goes_on_as_the_unsaved_one_does(tmp_path, start, moment):
    match = play(start(), until=moment)
    assert moment(match.journal.battle)
    write_save(tmp_path / "s.json", match)
    loaded = read_save(tmp_path / "s.json", picture=False)
    # Unlike ==, this tells dicts in different orders apart.
    assert encode(loaded.journal.battle.world) == encode(match.journal.battle.world)
    assert play(loaded, 100).journal.entries == play(match, 100).journal.entries


def test_all_that_surrounds_a_finished_battle_is_kept(tmp_path):
    match = play(skirmish(2**70, ("veteran:no-suppression", "human")))
    match.title, match.briefings = 'Côte "304" 丘\\', ("Go.\nNow.", "Stay.")
    match.standing[1].teams["B1"] = Standing.HOLD_FIRE
    write_save(tmp_path / "s.json", match)
    loaded = read_save(tmp_path / "s.json")
    for name in ("title", "sides", "seed", "briefings", "standing", "key", "notices"):
        assert getattr(loaded, name) == getattr(match, name)
    assert loaded.journal.battle.result == match.journal.battle.result is not None
    assert loaded.journal.digest() == match.journal.digest()


def test_scripted_dice_are_kept(tmp_path):
    write_save(tmp_path / "s.json", skirmish(dice=ScriptedDice([6, 1, 4])))
    assert read_save(tmp_path / "s.json").journal.battle.tabletop.dice.faces == [6, 1, 4]


def test_a_save_has_its_own_rules_and_plays_no_order_again(tmp_path, monkeypatch):
    match = play(skirmish(), 20)
    tabletop = match.journal.battle.tabletop
    tabletop.rules = replace(tabletop.rules, mission=replace(tabletop.rules.mission, turn_limit=9))
    tabletop.battlefield = Battlefield(tabletop.rules, tabletop.board.map)
    write_save(tmp_path / "s.json", match)
    monkeypatch.delattr(Battle, "give")
    assert read_save(tmp_path / "s.json").journal.battle.tabletop.rules.mission.turn_limit == 9


def test_the_encoder_follows_undo(tmp_path):
    match, chance, undone = skirmish(), random.Random(3), 0
    journal, encoder = match.journal, Encoder(match)
    for _ in range(40):
        journal.give(any_order(journal.battle, chance))
        encoder.draft()
        if journal.can_undo:
            undone += bool(journal.undo())
            if undone % 2:
                journal.give(any_order(journal.battle, chance))
        assert encoder.draft().entries == tuple(map(encode, journal.entries))
    assert undone > 3


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-32"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=True).encode(),
    ],
)
def test_white_space_and_encoding_may_change_on_the_way(tmp_path, mangle):
    path, match = tmp_path / "s.json", play(skirmish(), 10)
    match.title = "Côte 304"
    write_save(path, match)
    path.write_bytes(mangle(path.read_text(encoding="utf-8")))
    assert read_save(path).title == "Côte 304"


def test_a_save_cut_anywhere_is_refused(save):
    whole = save.read_bytes()
    for length in [*range(40, len(whole), 997), len(whole) - 2]:
        save.write_bytes(whole[:length])
        assert "cut short" in refusal(save)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (b'"quality":4', b'"quality":6', "edited or damaged"),
        (b'"title":"Skirmish"', b'"title":"Skir mish"', "edited or damaged"),
        (b'"checksum"', b'"sum"', "edited or damaged"),
        (b'"format":3', b'"format":4', "newer Heads Down, version "),
        (b'"format":3', b'"format":"3"', "doesn't give its format"),
        (b"headsdown-save", b"shopping-list", "isn't a Heads Down save"),
        (b'"now":', b'"now":' + b"[" * 100_000, "damaged"),
    ],
    ids=range(7),
)
def test_an_edited_or_newer_save_is_refused(save, old, new, told):
    save.write_bytes(save.read_bytes().replace(old, new, 1))
    assert told in refusal(save)


@pytest.mark.parametrize(
    ("place", "value", "told"),
    [
        ("now world position A0", [99, 99], "hex 99,99 is off the map"),
        ("now world position Z9", [1, 1], "'Z9'"),
        ("now world companies", [], "two companies"),
        ("now world side", 2, "`side`"),
        ("now world baby_die A0", {"points": 10**9}, "baby die"),
        ("now agenda", [], "agenda"),
        ("now agenda", [{"step": "Routine", "side": 0, "task": "end"}], "nobody is to decide"),
        ("now agenda", [{"step": "PlaceTeams", "side": 0, "teams": [], "arrival": "set_up"}], ""),
        ("now dice", {"type": "scripted", "faces": [7]}, "faces"),
        ("setting key", "../../up", "key"),
        ("setting map rows", [], "map"),
        ("setting map rows", [[["lava", 0, False]]], "lava"),
        ("setting rules fire_table", {}, "fire_table"),
        ("setting opening", [{"event": "Boarded", "team": "A0", "vehicle": "A3"}] * 2, "opening"),
        ("entries", [{"side": 0, "order": {"order": "surrender"}, "events": []}], "surrender"),
    ],
)
def test_nonsense_under_a_right_checksum_gets_a_message(save, place, value, told):
    def change(document):
        *path, last = place.split()
        for key in path:
            document = document[key]
        document[last] = value

    tamper(save, change)
    message = refusal(save)
    assert "makes no sense" in message
    assert told in message


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("setting rules mission reserve_tanks", 2),
        ("setting rules weather", {}),
        ("now world weather", True),
        ("entries 0 events 0 secret", True),
        ("entries 0 order order", "call_barrage"),
        ("now world mission", "night_raid"),
        ("campaign", "Normandy"),
    ],
)
def test_whatever_a_newer_game_adds_the_save_is_called_newer_with_its_version(save, place, value):
    def change(document):
        document["setting"]["version"] = "10.1.0"
        *path, last = place.split()
        for key in path:
            document = document[int(key) if key.isdigit() else key]
        document[last] = value

    tamper(save, change)
    assert "from a newer Heads Down, version 10.1.0" in refusal(save)


def test_an_unknown_field_shows_a_newer_game_even_of_the_same_version(save):
    tamper(save, lambda document: document["setting"]["rules"]["shifts"].update(night=-1))
    assert f"from a newer Heads Down, version {__version__}" in refusal(save)


def test_a_new_opponent_needs_no_entry_here(tmp_path):
    write_save(tmp_path / "s.json", skirmish(sides=("newcomer:no-suppression", "human")))
    loaded = read_save(tmp_path / "s.json")
    assert (loaded.sides, loaded.notices) == (("newcomer:no-suppression", "human"), ())


def test_a_save_never_names_code_to_run(tmp_path):
    write_save(tmp_path / "s.json", skirmish(sides=("human", "this:Bot")))
    loaded = read_save(tmp_path / "s.json")
    assert loaded.sides == ("human", "regular")
    assert "this:Bot" in loaded.notices[0]
    assert "this" not in sys.modules


def test_a_shipped_map_is_kept_by_its_name_alone(tmp_path):
    match = mission()
    write_save(tmp_path / "s.json", match)
    assert shipped().as_posix() not in (tmp_path / "s.json").read_text(encoding="utf-8")
    loaded = read_save(tmp_path / "s.json")
    assert loaded.picture
    assert loaded.map_file == match.map_file


def test_a_map_s_picture_is_used_only_while_the_map_is_the_same(tmp_path):
    maps, path = tmp_path / "maps", tmp_path / "s.json"
    shutil.copytree(shipped("maps"), maps, ignore=shutil.ignore_patterns("tools"))
    match = load_scenario(map_file=maps / "farm.tmx").start(1, ("human", "human"))
    write_save(path, match)
    assert read_save(path).picture
    moved = maps.rename(tmp_path / "sent")
    assert read_save(path).picture is None
    path = path.rename(moved / "s.json")
    assert read_save(path).picture
    shutil.copy(moved / "forest.tmx", moved / "farm.tmx")
    loaded = read_save(path)
    assert loaded.picture is None
    assert loaded.journal.battle.tabletop.board.map == match.journal.battle.tabletop.board.map


def test_a_map_s_path_names_no_home_folder_and_no_network_share(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert map_files.reference(tmp_path / "maps" / "a.tmx") == "~/maps/a.tmx"
    assert map_files.path_of("~/maps/a.tmx") == tmp_path / "maps" / "a.tmx"
    assert map_files.path_of(r"\\share\maps\a.tmx") is None


def test_an_older_format_goes_through_each_migration(save, monkeypatch):
    def adding(mark):
        return lambda old: old | {"now": old["now"] | {"title": old["now"]["title"] + mark}}

    monkeypatch.setattr(envelope, "FORMAT", 5)
    monkeypatch.setattr(envelope, "MIGRATIONS", {3: adding(" two"), 4: adding(" three")})
    assert read_save(save).title == "Skirmish two three"
