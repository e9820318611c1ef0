"""Every battle fits its words, for any platoons that the player brings."""

import pytest
from msgspec.structs import replace

from game.ai.campaign.quartermaster import best_platoons, with_purchases
from game.files.campaigns.battles import CampaignScenario, check_battles
from game.files.campaigns.fitting import with_sides_swapped
from game.files.campaigns.read import read_campaign
from game.files.catalogue import catalogue
from game.files.kinds import FileKind
from game.files.problems import FileError
from game.files.scenario import load_scenario
from game.world.force import Force, ListedCommander, ListedPlatoon
from tests.small_campaign import after, finished, just_begun

ALONE = Force("Last", ListedCommander("riflemen"), (ListedPlatoon("Guns", ("jeep",)),))


def one_battle(folder, keys, version=3):
    text = (
        f'format = {version}\nname = "One"\ncompany = "advance-guard"\n[[battles]]\nname = "It"\n'
    )
    (path := folder / "one.toml").write_text(text + keys, encoding="utf-8")
    return read_campaign(path), path


def fought_alone(folder, keys, version=3):
    return CampaignScenario(*one_battle(folder, keys, version), 0).fought_by(ALONE, platoons=4)


def quarry(scenario):
    world = scenario.muster()
    [objective] = (it for it in scenario.plan.objectives if it.quarry)
    return objective.name, [world.teams[team].key for team in world.quarry_of(objective)]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize(
    ("name", "side"),
    [("the-canal-bridge", 1), ("brecourt-manor", 1), ("the-rearguard", 0), ("crossroads", 1)],
)
def test_a_single_team_can_take_any_side_and_is_always_side_0(tmp_path, name, side, version):
    scenario = fought_alone(tmp_path, f'scenario = "{name}"\nside = {side}', version)
    world = finished(scenario.start(1, ("recruit", "recruit"))).journal.battle.world
    assert world.result and world.companies[0].name == "Last"


@pytest.mark.parametrize("entry", catalogue(FileKind.SCENARIO), ids=lambda entry: entry.path.stem)
def test_swapping_the_sides_changes_nothing_but_their_numbers(entry):
    was = load_scenario(entry.path)
    now = with_sides_swapped(was)
    assert (now.forces, with_sides_swapped(now).plan) == (was.forces[::-1], was.plan)
    for old, new in zip(*(it.plan.objectives if it.plan else () for it in (was, now)), strict=True):
        assert new.first_owner == (None if old.first_owner is None else 1 - old.first_owner)
        teams = [
            [world.teams[team].key for team in world.quarry_of(it)] if it.quarry else []
            for world, it in ((was.muster(), old), (now.muster(), new))
        ]
        assert teams[0] == teams[1]


def test_the_guns_are_guns_whatever_the_company_calls_its_own_platoons(tmp_path):
    keys = 'scenario = "panzers-on-the-plain"\nside = 1'
    assert quarry(fought_alone(tmp_path, keys)) == ("The guns", ["anti_tank_gun"] * 2)


def test_in_format_2_the_objective_takes_the_name_of_the_platoon_that_it_falls_on(tmp_path):
    keys = 'scenario = "panzers-on-the-plain"\nside = 1'
    assert quarry(fought_alone(tmp_path, keys, 2)) == ("Guns", ["jeep"])
    assert "must stand for" in check_battles(*one_battle(tmp_path, keys, 2))[0].cause


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (
            'scenario = "brecourt-manor"\nenemy = "rifle-company"',
            '"Battery", which this enemy lacks',
        ),
        ('scenario = "the-rearguard"\nplatoons = 1', "needs 6 teams to leave"),
    ],
)
def test_check_refuses_an_objective_that_would_have_no_meaning(tmp_path, keys, told):
    with pytest.raises(FileError, match=told):
        check_battles(*one_battle(tmp_path, keys))
    assert check_battles(*one_battle(tmp_path, keys, 2)) == []


@pytest.mark.parametrize(
    ("keys", "teams"), [('scenario = "the-rearguard"', 6), ('mission = "breakout"', 5)]
)
def test_bringing_fewer_teams_doesn_t_make_an_exit_easier(tmp_path, keys, teams):
    assert fought_alone(tmp_path, keys).plan.objectives[0].leavers == teams


def test_a_battle_may_have_its_own_season_and_sketch(tmp_path):
    sketch = "\\n".join(["w " * 18] * 18)
    hex_map = fought_alone(tmp_path, f'season = "snow"\nmap.sketch = "{sketch}"').hex_map
    assert (hex_map.season, {it.terrain for it in hex_map.cells().values()}) == ("snow", {"woods"})


@pytest.mark.parametrize(
    ("fought", "by", "wanted", "unwanted"),
    [
        (0, "First Light", "First Car Troop", "Anti-tank Guns"),
        (1, "The Rearguard", "First Car Troop", "Mortars"),
        (3, "At Bay", "Anti-tank Guns", "Jeep Patrol"),
    ],
)
def test_the_suggested_platoons_suit_the_mission(fought, by, wanted, unwanted):
    progress = after(just_begun("out-in-front"), *[1] * fought)
    progress = replace(progress, picked=progress.campaign.numbers_of((by,))[0])
    chosen = best_platoons(progress.rules, progress.company, progress.next_scenario())
    names = {progress.company.platoons[number].name for number in chosen}
    assert wanted in names and unwanted not in names


def test_the_ai_spends_its_points_on_those_who_will_fight():
    progress = just_begun("the-road-inland")
    battle, company = progress.next_scenario(), replace(progress.company, replacement_points=200)
    chosen, spent = (
        best_platoons(progress.rules, company, battle),
        with_purchases(progress.rules, company, battle),
    )
    changed = {n for n, it in enumerate(spent.platoons) if it != company.platoons[n]}
    assert (changed, spent.barrages) == ({*chosen}, 2)
