from random import Random

import pytest
from msgspec.structs import replace

from game.battle.orders import Concede
from game.battle.record.journal import Journal
from game.battle.record.outcome import battle_outcome
from game.files.campaigns.battles import check_battles
from game.files.campaigns.progress import match_of, sent_in, with_result
from game.files.campaigns.tour import dealt, tour_path
from game.files.rules.read import standard_rules
from game.rules.campaign.aftermath import BattleOutcome, PlatoonOutcome, after_battle
from game.rules.campaign.company import as_listed, force_to_field, next_rise, raised, with_platoon
from game.rules.campaign.leaders import Depot
from game.rules.campaign.names import NAMES
from game.rules.campaign.purchases import Ware, bought, for_platoon, support
from game.rules.campaign.score import points_for
from game.rules.dice import ScriptedDice
from game.world.components import Fate
from game.world.force import Force, ListedCommander, ListedPlatoon
from game.world.nations import Nation
from tests.notation import fire
from tests.small_campaign import after, just_begun

RULES = standard_rules()
TEAMS = ("riflemen", "riflemen", "machine_gun_team", "rocket_team")
OURS = Force(
    "Ours",
    ListedCommander("riflemen", leader=-1),
    (ListedPlatoon("One", TEAMS), ListedPlatoon("Two", TEAMS)),
    nation=Nation.BRITISH,
)
HIT = {"lost": (0,), "leaders_lost": 1, "leaders_fate": Fate.ELIMINATED}


class Loaded(Random):
    def randint(self, *_):
        return self.face


def company(points=0, **first):
    made = replace(raised(RULES, OURS, Random(1)), replacement_points=points)
    return with_platoon(made, 0, replace(made.platoons[0], **first))


def debriefed(made, won=False, commanders_fate=None, fought=True, die=1, **outcome):
    (dice := Loaded(2)).face = die
    outcome = BattleOutcome(won, commanders_fate, {0: PlatoonOutcome(fought, **outcome)})
    return after_battle(RULES, made, outcome, "The Wood", Depot(made.nation, dice, made.leaders))


def fights(made, **battle):
    return debriefed(made, **battle)[0]


def rank(platoon):
    plan = as_listed(RULES, platoon)
    return plan.quality, plan.leader


def offer(made, ware, kind):
    return next(it for it in for_platoon(RULES, made, 0) if (it.ware, it.kind) == (ware, kind))


@pytest.fixture(scope="module")
def inland():
    return just_begun("the-road-inland")


@pytest.mark.parametrize(
    ("worths", "ending"),
    [
        ((3, 3, 3, 1, 1), "triumph"),
        ((3, 3, 3, 1, 0), "victory"),
        ((1, -1, 2, -1, 3), "victory"),
        ((1, -1, 2, -1, 2), "defeat"),
        ((-3, 1, -3, 1, 2), "defeat"),
        ((-3, 1, -3, 1, 1), "disaster"),
        ((3, 3, 3, -1, -1), "defeat"),  # a second defeat running
        ((-1, 3, -1, 3, -1), "defeat"),  # a third in all
        ((-1, -1), "defeat"),
        ((-2, -1), "disaster"),
        ((-1, 0, -1), None),
    ],
)
def test_15_1_the_ending_goes_by_the_score_unless_defeats_end_it(inland, worths, ending):
    progress = after(replace(inland, campaign=replace(inland.campaign, endings={})), *worths)
    assert (progress.score, progress.grade) == (sum(worths), ending)


def test_15_1_a_concession_is_a_decisive_defeat_even_where_it_would_score_less():
    progress = sent_in(just_begun("out-in-front"), (0, 1), 1)
    (match := match_of(progress)).journal.give(Concede(), 0)
    [fought] = with_result(progress, match).fought
    assert (fought.worth, fought.conceded, fought.won) == (-3, True, False)


@pytest.mark.parametrize(("battery", "barrages"), [(1, 0), (-1, 3), (None, 3)])
def test_15_1_take_the_battery_and_the_ridge_has_no_barrage(inland, battery, barrages):
    second = "The Town" if battery is None else "The Battery"
    progress = after(inland, 1, battery or 1, 1, 1, by=second)
    match = match_of(sent_in(progress, (0,), 1))
    assert (match.title, match.journal.first_world.companies[1].barrages) == ("The Ridge", barrages)
    assert ("the ridge has no barrage" in match.briefings[0]) == (not barrages)


def test_15_2_routed_teams_come_back_and_eliminated_and_surrendered_ones_do_not():
    game = fire(
        "a1: riflemen routed; a2: riflemen eliminated; a3: riflemen surrendered; "
        "a4: riflemen 4,12; "
        "B: truck 4,10"
    )
    journal = Journal.join(game.battle, ScriptedDice([6, 6]))
    journal.give(game.order("a4 fires B"))
    outcome = battle_outcome(journal, 0, [3])
    assert outcome == BattleOutcome(True, None, {3: PlatoonOutcome(True, (1, 2), 0, 1, 0)})


def test_15_2_the_lost_teams_are_gone_and_a_lost_leaders_successor_stays():
    platoon = fights(company(leader=-1), **HIT | {"lost": (0, 2)}).platoons[0]
    assert platoon.teams == ("riflemen", "rocket_team")
    assert rank(platoon) == (4, 0)
    assert fights(company(), commanders_fate=Fate.ELIMINATED).commander.leader == 0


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


def test_15_2_points_come_from_the_result():
    assert [points_for(RULES, worth) for worth in (-3, 0, 1, 3)] == [8, 14, 16, 20]


def test_15_2_a_replacement_costs_its_list_price_and_dilutes_experience():
    weak = company(20, teams=TEAMS[:2], experience=6)
    joined = bought(weak, offer(weak, Ware.REPLACEMENT, "machine_gun_team"))
    assert joined.replacement_points == 20 - 13
    assert (joined.platoons[0].experience, rank(joined.platoons[0])) == (4, (4, 0))
    assert Ware.TEAM not in {it.ware for it in for_platoon(RULES, weak, 0)}


def test_15_2_a_better_weapon_costs_the_difference_and_is_what_gets_replaced():
    armed = bought(company(20), offer(company(), Ware.WEAPON, "pioneers"))
    assert armed.replacement_points == 20 - (9 - 7 + 3)
    assert armed.platoons[0].teams == ("riflemen", "pioneers", *TEAMS[2:])
    assert fights(armed, lost=(1,)).platoons[0].missing == ["pioneers"]


def test_15_2_a_platoon_can_grow_to_five_teams():
    grown = bought(company(20), offer(company(), Ware.TEAM, "riflemen"))
    assert (grown.replacement_points, grown.platoons[0].teams) == (10, (*TEAMS, "riflemen"))
    assert Ware.TEAM not in {it.ware for it in for_platoon(RULES, grown, 0)}


@pytest.mark.parametrize(
    ("name", "called", "kept"), [("the-road-inland", 4, 0), ("out-in-front", 0, 2)]
)
def test_15_2_support_goes_with_the_next_battle_that_allows_it(name, called, kept):
    progress = just_begun(name)
    stocked = replace(progress.company, replacement_points=30)
    for _ in range(2):
        stocked = bought(stocked, next(support(RULES, stocked)))
    assert (stocked.replacement_points, [it.ware for it in support(RULES, stocked)]) == (
        10,
        [Ware.SMOKE],
    )
    match = match_of(progress := sent_in(replace(progress, company=stocked), (0,), 1))
    assert match.journal.first_world.companies[0].barrages == called
    match.journal.give(Concede(), 0)
    assert with_result(progress, match).company.barrages == kept


def test_15_2_a_platoon_that_sits_out_gets_one_team_back():
    weak = company(teams=TEAMS[:1], experience=3)
    rested, _ = after_battle(RULES, weak, BattleOutcome(True, None, {}), "", Depot(None, Random()))
    assert [(len(its.teams), its.experience) for its in rested.platoons] == [(2, 3), (4, 0)]


def test_15_3_the_enemy_is_the_same_whatever_the_company_has_become(inland):
    enemies = []
    for progress, chosen in (
        (inland, (0, 1, 5, 6)),
        (replace(inland, company=company(experience=99)), (0,)),
    ):
        world = match_of(sent_in(progress, chosen, 1)).journal.first_world
        enemies.append([its for its in world.teams.values() if its.side == 1])
    assert enemies[0] == enemies[1] != []


@pytest.mark.parametrize("nation", Nation)
def test_15_4_leaders_are_dealt_from_their_nation_s_lists_and_given_names_are_kept(nation):
    named = ListedPlatoon("Tanks", ("medium_tank",) * 2, names=("Sgt Doyle", "Annie"))
    force = replace(OURS, platoons=(*OURS.platoons * 4, named), nation=nation)
    *dealt_men, doyle = (made := raised(RULES, force, Random(1))).leaders
    assert len({man.surname for man in dealt_men} & {*NAMES[nation].surnames}) == 9
    fielded = force_to_field(RULES, made, (0, 8))
    assert fielded.commander.name == f"{NAMES[nation].ranks[3]} {dealt_men[0].surname}"
    assert [it.names for it in fielded.platoons] == [(dealt_men[1].name,), (doyle.name, "Annie")]
    assert doyle.name == "Sgt Doyle"


@pytest.mark.parametrize(
    ("fate", "die", "back"),
    [(Fate.ELIMINATED, 3, False), (Fate.ELIMINATED, 4, True), (Fate.SURRENDERED, 6, False)],
)
def test_15_4_a_leader_is_killed_or_on_4_or_more_is_back_after_one_battle(fate, die, back):
    first = (made := company(leader=-1)).platoons[0].post.leader
    made, debrief = debriefed(made, die=die, **HIT | {"leaders_fate": fate})
    [casualty], heir = debrief.casualties, made.platoons[0].post.leader
    assert (casualty.leader.name, casualty.wounded) == (first.name, back)
    assert (heir.rank, heir.surname != first.surname, rank(made.platoons[0])) == (
        "Sgt",
        True,
        (4, 0),
    )
    made, debrief = debriefed(made)
    assert made.platoons[0].post.leader.name == (first if back else heir).name
    assert (rank(made.platoons[0]), debrief.back) == ((4, -back), (first.name,) * back)


def test_15_4_a_wounded_commander_is_back_even_if_his_stand_in_falls():
    first, hit = company().post.leader, {"commanders_fate": Fate.ELIMINATED}
    made = fights(fights(company(), die=6, **hit), die=1, **hit)
    assert ([man.name for man in made.post.men], made.commander.leader) == ([first.name], -1)
    assert [deed.wounded for deed in made.post.leader.deeds] == [True]


def test_15_4_a_leader_keeps_his_deeds_and_rises_with_his_platoon():
    made, debrief = debriefed(company(experience=3), won=True, kills=2)
    leader, report = made.platoons[0].post.leader, debrief.platoons[0]
    assert (leader.rank, report.rank, report.quality, report.experience) == ("Lt", "Lt", 5, 4)
    assert [(it.battle, it.won, it.kills) for it in leader.deeds] == [("The Wood", True, 2)]
    assert made.platoons[1].post.leader.deeds == ()


def test_15_5_a_tour_comes_from_its_seed():
    assert dealt(1, OURS) == dealt(1, OURS) != dealt(2, OURS)


@pytest.mark.parametrize(("seed", "nation"), list(enumerate([*Nation, None])))
def test_15_5_any_company_gets_five_battles_two_forks_and_an_enemy_from_the_other_side(
    seed, nation
):
    force = replace(OURS, platoons=OURS.platoons * (seed % 5 + 1), nation=nation)
    tour, axis = dealt(seed, force), {Nation.GERMAN, Nation.ITALIAN}
    assert (tour.length, [len(tour.after(n)) for n in range(7)]) == (5, [2, 1, 1, 2, 1, 1, 0])
    assert all(tour.consequences_of(number) for number in range(6))
    assert {it.enemy["nation"] in axis for it in tour.battles} == {nation not in axis}
    assert all("recce" in it.cause for it in check_battles(tour, tour_path(), force))


def test_15_5_a_company_of_recce_gets_only_breakouts():
    cars = replace(OURS, platoons=(ListedPlatoon("Cars", ("jeep", "jeep")),) * 4)
    assert {battle.mission for battle in dealt(1, cars).battles} == {"breakout"}
