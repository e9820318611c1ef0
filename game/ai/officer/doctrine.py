"""What an officer knows how to do, and what he thinks things are worth.

Every worth is in the points that a force is bought with, so a rifle team is about 10.
"""

import tomli
from msgspec import Struct, convert
from msgspec.structs import replace

from game.files.folders import shipped


class Weights(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """What an officer thinks each thing is worth. The values are in `assets/weights.toml`."""

    # What teams are worth
    body: float
    """Any team, on top of its price: each one lost brings a morale check nearer."""
    near_breaking: float
    """How much of `body` is added again by the time that its company has heavy losses."""
    ahead: float
    """What multiplies `body` for the side that would win if the battle ended now, and divides it
    for the other: the leader has more to lose by breaking."""
    platoon: float
    """A platoon, shared among the teams that it has left: it brings AP and holds the company."""
    commander: float
    """The company commander, and as much again for each platoon lost (10.2)."""
    victory_point: float
    """A point that recce has yet to score."""

    # What fire does to them
    pinned: float
    """The share of a team's worth that is lost while it is pinned."""
    retreating: float
    """The share of a team's worth that is lost while it is retreating."""
    point: float
    """A suppression point, for the AP that it takes to pay off."""
    busy_guns: float
    """How much dearer a point is on a team of high RAT, which will be paid off, than on others."""
    point_share: float
    """The share of a team's worth that each point puts at risk, from more fire or a charge."""
    free_move: float
    """Each free move that a failed shot hands to the target's side."""
    flushed_out: float
    """The share of its worth that a hidden team loses by being shown to every gun (5.2)."""
    driven_from_cover: float
    """The share of its worth that a team loses with each column of cover that it is driven from."""
    driven_back: float
    """The share of its worth that running recce loses for each hex that it is driven back."""
    charge: float
    """How much of a charge's expected gain to count."""
    stopped_move: float
    """The share of a mover's worth that stopping it is worth. More for a charge or an exit."""
    stopped_run: float
    """Replaces `stopped_move` for recce that is making for the edge."""
    stopped_exit: float
    """The share of its worth that a team loses by being kept on the table for another turn."""
    covering_fire: float
    """Making a team that overlooks our recce pay before it can fire."""
    covering_a_charge: float
    """The same for a team that could counter a charge that is about to be made."""

    # Suppressing and charging
    follow_up: float
    """The chance that a charge which a shot prepares is then made."""
    next_shot: float
    """What a further shot at the same target takes from the others that its team could fire."""
    next_charge: float
    """What a charge costs on top of its odds: its AP, and being countered or left in the open."""
    pursuit: float
    """The share of its worth that a team loses by retreating while other guns have yet to fire."""

    # Action points
    action_point: float
    """An AP in an ordinary turn."""
    last_action_point: float
    """The only AP left, with the enemy close. Each one before it is cheaper."""
    spare_action_point: float
    """An AP that there is no other use for."""
    least_gain: float
    """A team that gains less than this by moving stays put, which keeps it from fidgeting."""
    shots_per_team: float
    """How many shots to expect for each team in contact, besides any that are planned."""
    planned_shot: float
    """How much of the worth of a shot that a team has now to count, in setting AP aside for it."""
    planned_charge: float
    """How much of the worth of a charge that a team has now to count, in setting AP aside."""
    counters_per_team: float
    """How many counters to expect for each team in contact."""
    late_counters: float
    """The share of counters still to expect after the enemy's Movement phase."""
    most_counters: float
    """The most counters to keep AP for: one enemy turn seldom offers more worth making."""
    rally: float
    """How many rallies a shaken team needs. Each point paid off adds a sixth to each (7.7)."""

    # Danger
    other_guns: float
    """The enemy's best shot at a hex counts in full, and each of his others for this much."""
    slowed: float
    """How much less of an enemy's fire to expect for each point that he must pay off first."""
    charged: float
    """How much to expect of the best charge that the enemy could make on a team."""
    caution: float
    """How much of the fire that could fall on a hex to expect: the enemy has other targets."""
    recce_caution: float
    """Replaces `caution` for recce that is out to score, which everyone shoots at first."""
    commander_caution: float
    """Replaces `caution` for the company commander."""
    revealed: float
    """The share of its worth that hidden recce loses by firing."""
    counter_risk: float
    """The chance that a move in the enemy's sights is countered."""
    sure_counter: float
    """Added to `counter_risk` for a counter too good for the enemy to pass up."""
    at_the_double: float
    """Going At the Double: the team can't counter, and is easier to hit."""
    last_turn: float
    """How much of its caution a team drops in the last turn, with nothing left to live for."""
    seen_at_the_double: float
    """The chance that unhit recce is hit, for going At the Double with an enemy anywhere near."""
    approached: float
    """The chance that an enemy close by moves up to fire on a team."""

    # Ground
    later: float
    """What is left of a shot's worth if it must wait a turn."""
    shot: float
    """How much of the worth of a hex's best shot to count."""
    within_a_charge: float
    """How much of a strike's worth to count for a hex from which a team could charge home."""
    crossfire: float
    """The share of a target's worth that a crossfire adds for each team that could fire on it."""
    good_shot: float
    """A gun or a vehicle that has a shot worth this much stays to take it, while there is time."""
    cover: float
    """Each column of cover, against enemies that aren't in sight yet."""
    dug_in: float
    """For how many turns digging in is expected to pay."""
    cohesion: float
    """Each hex by which a team is out of command."""
    leads: float
    """For the commander, each point by which he betters the leader modifier of a team in action."""
    spotting: float
    """A leader or a recce team that has an enemy in sight for mortars or barrages."""
    lane: float
    """The chance that enemy recce runs where it is expected to."""
    ambush: float
    """The shot for each team that makes an ambush worth springing. It falls to 0 with time."""

    # The opening
    scouting: float
    """How much of what recce could score to count on, when choosing who comes on."""
    further_recce: float
    """Each recce platoon after the first counts for this much of the one before."""

    # Pressing on
    eagerness: float
    """Added to a team's price in its pull towards its goal, so that cheap teams advance too."""
    creep: float
    """What is left of a team's pull towards its goal once it is near enough to fight."""
    linger: float
    """What is left of a team's pull towards its goal when it has no cause to close."""
    advance: float
    """The share of its worth that a team gives to be a hex nearer the enemy."""
    dash: float
    """The share of its worth that recce gives to be a hex nearer the far edge."""
    patience: float
    """The turn by which `advance` and `dash` have doubled. They keep growing, so nobody waits."""
    behind: float
    """How much `advance` is added for a side that can win only by breaking its enemy."""

    # Objectives
    objective: float
    """Each point of an objective, for claiming it now. It grows as the end nears."""
    quarry: float
    """Each point of a `destroy` or `exit` objective, shared among the teams that it hangs on."""
    press: float
    """The share of its worth that a team gives to be a hex nearer its objective."""
    race: float
    """Replaces `press` for a team that is leaving the table, or blocking an enemy who would."""
    deadline: float
    """How much of `press` or `race` is added with one turn to spare."""
    spare_objective: float
    """What is left of the worth of an objective that the side could lose and still win."""
    holder: float
    """What holding an objective multiplies a side's strength there by."""
    reacts: float
    """The share of an enemy platoon that is counted at every objective, as it may follow us."""
    out_of_place: float
    """Each hex by which a defender sets up too far from its objective or its leader."""
    stays_down: float
    """For a defender, each column of cover that it keeps."""

    # Setting up a defence
    field_of_fire: float
    """The worth of a site that sees the whole of the enemy's approach."""
    crossing_fields: float
    """The worth of a site that puts the whole approach in a crossfire with friends."""
    site_cover: float
    """The worth of each column of cover at a site."""
    covers_a_friend: float
    """The worth of each friend in sight of a site, up to two."""
    crowded: float
    """The cost of each friend next to a site, since one barrage would catch both."""

    # Support
    barrage: float
    """What a barrage is expected to do later, if it isn't called now."""
    smoke: float
    """What smoke is expected to do later, if it isn't called now."""
    held_up: float
    """The cost of each of our teams that a barrage would keep waiting."""
    followed_up: float
    """How much more an attacker's barrage is worth if men could charge as it lands."""
    too_early: float
    """What is left of an attacker's barrage's worth if no men could charge as it lands."""
    screened: float
    """The share of the enemy's fire that smoke in its way really saves, as he may move."""
    breach: float
    """Clearing a hex of wire or mines that is in the way."""

    # Fog of war
    given_away: float
    """The share of its worth that a hidden team loses by firing."""
    unscouted: float
    """The share of its worth that a vehicle risks by going first to where men may be hiding."""


class Doctrine(Struct, frozen=True):
    weights: Weights
    suppression: bool = True
    """Uses suppressive fire and counter-fire."""
    area_fire: bool = True
    """Fires on hexes where the enemy hides, if it uses suppressive fire at all."""
    support: bool = True
    """Uses barrages and smoke."""
    covered_routes: bool = False
    """Picks its way round the enemy's fields of fire, within a move and across the table."""
    looks_ahead: bool = False
    """Reckons for every team, not only for recce, that the enemy moves before he fires."""
    screens: bool = False
    """Works out where enemy recce will run, and covers that ground."""
    ambushes_recce: bool = False
    """Keeps its best recce killers in ambush, not the men who would have farthest to walk."""
    plays_to_score: bool = False
    """Asks who would win if the battle ended now, and which objectives give the best chance."""
    spends_out: bool = False
    """Keeps no more AP than the enemy's turn is likely to use, since the rest are lost (3.2)."""
    plans_strikes: bool = False
    """Plans several shots and charges on one target together, and moves up to make them."""
    recce_last: bool = False
    """Moves its recce last, when the enemy may have spent his counters."""
    sets_aside: bool = False
    """Counts the AP that its shots and charges will need before it spends any on moving."""
    keeps_a_base: bool = False
    """Leaves its guns where they have a good shot at their objective, however late it is."""
    leads_with_recce: bool = False
    """Starts with a recce platoon on the table, if the reserve allows."""
    keeps_a_reserve: bool = False
    """Holds a platoon behind an objective that another guards, until the enemy closes on it."""


def _weights(level: str) -> Weights:
    tables = tomli.loads(shipped("assets", "weights.toml").read_text("utf-8"))
    return convert(tables["regular"] | tables[level], Weights)


REGULAR = Doctrine(_weights("regular"))
VETERAN = Doctrine(
    _weights("veteran"),
    covered_routes=True,
    looks_ahead=True,
    screens=True,
    ambushes_recce=True,
    plays_to_score=True,
    spends_out=True,
)
MASTER = replace(
    VETERAN,
    weights=_weights("master"),
    ambushes_recce=False,
    plans_strikes=True,
    recce_last=True,
    sets_aside=True,
    keeps_a_base=True,
    leads_with_recce=True,
    keeps_a_reserve=True,
)
