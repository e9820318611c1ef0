import pytest
from msgspec.structs import replace

from game.battle.record.journal import Journal
from game.battle.record.outcome import battle_outcome
from game.files.campaigns.battles import shipped_company
from game.files.campaigns.progress import FoughtBattle, begun, match_of, sent_in
from game.files.campaigns.read import read_campaign
from game.files.catalogue import find
from game.files.kinds import FileKind
from game.files.rules.read import standard_rules
from game.rules.campaign import (
    BattleOutcome,
    PlatoonOutcome,
    after_battle,
    as_listed,
    next_rise,
    raised,
    with_platoon,
    with_replacement,
)
from game.rules.dice import ScriptedDice
from game.world.force import Force, ListedCommander, ListedPlatoon
from tests.notation import fire

RULES = standard_rules()
TEAMS = ("riflemen", "riflemen", "machine_gun_team", "rocket_team")


def company(**first):
    platoons = (ListedPlatoon("One", TEAMS), ListedPlatoon("Two", TEAMS))
    made = raised(Force("Ours", ListedCommander("riflemen", leader=-1), platoons))
    return with_platoon(made, 0, replace(made.platoons[0], **first))


def fights(made, won=False, commander_lost=False, fought=True, **outcome):
    outcome = BattleOutcome(won, commander_lost, {0: PlatoonOutcome(fought, **outcome)})
    return after_battle(RULES, made, outcome)


def rank(platoon):
    plan = as_listed(RULES, platoon)
    return plan.quality, plan.leader


@pytest.mark.parametrize(
    ("score", "following"), [((4, 3), "The Battery"), ((3, 3), "The Town"), ((0, 7), "The Town")]
)
def test_15_1_a_win_leads_one_way_and_anything_else_another(score, following):
    path = find(FileKind.CAMPAIGN, "the-road-inland")
    campaign = read_campaign(path)
    progress = begun(campaign, path, shipped_company(campaign, path), "regular")
    progress = replace(progress, fought=(FoughtBattle(0, "0" * 8, score, 0),))
    assert progress.next_battle.name == following


def test_15_2_routed_teams_come_back_and_eliminated_and_surrendered_ones_do_not():
    game = fire(
        "a1: riflemen routed; a2: riflemen eliminated; a3: riflemen surrendered; "
        "a4: riflemen 4,12; "
        "B: truck 4,10"
    )
    journal = Journal.join(game.battle, ScriptedDice([6, 6]))
    journal.give(game.order("a4 fires B"))
    outcome = battle_outcome(journal, 0, [3])
    assert outcome == BattleOutcome(True, False, {3: PlatoonOutcome(True, (1, 2), 0, 1, 0)})


def test_15_2_the_lost_teams_are_gone_and_a_lost_leaders_successor_stays():
    platoon = fights(company(leader=-1), lost=(0, 2), leaders_lost=1).platoons[0]
    assert platoon.teams == ("riflemen", "rocket_team")
    assert rank(platoon) == (4, 0)
    assert fights(company(), commander_lost=True).commander.leader == 0


@pytest.mark.parametrize(
    ("battle", "gained"),
    [
        ({}, 1),
        ({"won": True}, 2),
        ({"kills": 1}, 2),
        ({"won": True, "kills": 4, "scored": 3}, 4),
        ({"won": True, "fought": False}, 0),
    ],
)
def test_15_2_experience_comes_from_fighting_winning_and_deeds(battle, gained):
    assert fights(company(), **battle).platoons[0].experience == gained


@pytest.mark.parametrize(
    ("experience", "now", "following"),
    [(4, (4, 0), 5), (5, (5, 0), 9), (9, (5, -1), 14), (14, (6, -1), None), (99, (6, -1), None)],
)
def test_15_2_it_raises_quality_and_leadership_but_makes_no_leader_excellent(
    experience, now, following
):
    platoon = company(experience=experience).platoons[0]
    assert (rank(platoon), next_rise(RULES, platoon)) == (now, following)


def test_15_2_a_replacement_costs_its_list_price_and_dilutes_experience():
    weak = replace(company(teams=TEAMS[:2], experience=6), replacement_points=20)
    joined = with_replacement(RULES, weak, 0, "machine_gun_team")
    assert joined.replacement_points == 20 - RULES.teams["machine_gun_team"].cost
    assert (joined.platoons[0].experience, rank(joined.platoons[0])) == (4, (4, 0))


def test_15_2_a_platoon_that_sits_out_gets_one_team_back():
    rested = after_battle(
        RULES, company(teams=TEAMS[:1], experience=3), BattleOutcome(True, False, {})
    )
    assert [(len(its.teams), its.experience) for its in rested.platoons] == [(2, 3), (4, 0)]


def test_15_3_the_enemy_is_the_same_whatever_the_company_has_become():
    path = find(FileKind.CAMPAIGN, "the-road-inland")
    campaign = read_campaign(path)
    fresh = begun(campaign, path, shipped_company(campaign, path), "regular")
    enemies = []
    for progress, chosen in (
        (fresh, (0, 1, 5, 6)),
        (replace(fresh, company=company(experience=99)), (0,)),
    ):
        world = match_of(sent_in(progress, chosen, 1)).journal.first_world
        enemies.append([its for its in world.teams.values() if its.side == 1])
    assert enemies[0] == enemies[1]
    assert len(enemies[0]) == 11
