"""What an officer knows how to do, and what he thinks things are worth.

Every worth is in the points that a force is bought with, so a rifle team is about 10.
"""

from msgspec import Struct
from msgspec.structs import replace


class Weights(Struct, frozen=True):
    # What teams are worth
    body: float = 6
    """Any team, on top of its price: each one lost brings a morale check nearer."""
    platoon: float = 30
    """A platoon, shared among the teams that it has left: it brings AP and holds the company."""
    commander: float = 15
    """The company commander, and as much again for each platoon lost (10.2)."""
    victory_point: float = 25
    """A point that recce has yet to score."""

    # What fire does to them
    pinned: float = 0.10
    """The share of a team's worth that is lost while it is pinned."""
    retreating: float = 0.35
    """The same, while it is retreating."""
    point: float = 1.2
    """A suppression point, for the AP that it takes to pay off."""
    point_share: float = 0.04
    """The share of a team's worth that each point puts at risk, from more fire or a charge."""
    free_move: float = 0.8
    """Each free move that a failed shot hands to the target's side."""
    driven_from_cover: float = 0.1
    """The share of its worth that a team loses with each column of cover that it is driven from."""
    driven_back: float = 0.05
    """The same for recce on the run, for each hex that it is driven away from our edge."""
    charge: float = 1
    """How much of a charge's expected gain to count."""
    stopped_move: float = 0.05
    """The share of a mover's worth that stopping it is worth. More for a charge or an exit."""

    # Action points
    action_point: float = 1.5
    """An AP in an ordinary turn."""
    last_action_point: float = 11
    """The only AP left, with the enemy close. Each one before it is cheaper."""
    spare_action_point: float = 0.1
    """An AP that there is no other use for."""
    counters_per_team: float = 0.9
    """How many counters to expect for each team in contact."""

    # Danger
    caution: float = 0.4
    """How much of the fire that could fall on a hex to expect: the enemy has other targets."""
    recce_caution: float = 0.7
    """The same for recce that is out to score, which everyone shoots at first."""
    commander_caution: float = 1.0
    """The same for the company commander."""
    revealed: float = 0.08
    """The share of its worth that hidden recce loses by firing."""
    counter_risk: float = 0.4
    """The chance that a move in the enemy's sights is countered."""
    approached: float = 0.7
    """The chance that an enemy close by moves up to fire on a team."""

    # Ground
    later: float = 0.4
    """What is left of a shot's worth if it must wait a turn."""
    within_a_charge: float = 0
    """How much of a charge's worth to count for a hex from which men on foot could make it."""
    cover: float = 0.3
    """Each column of cover, against enemies that aren't in sight yet."""
    cohesion: float = 2.5
    """Each hex by which a team is out of command."""
    spotting: float = 1.0
    """A leader or a recce team that has an enemy in sight for the mortars."""
    lane: float = 0.25
    """The chance that enemy recce runs where it is expected to."""
    ambush: float = 6
    """The shot for each team that makes an ambush worth springing. It falls to 0 with time."""

    # The opening
    scouting: float = 0.6
    """How much of what recce could score to count on, when choosing who comes on."""
    further_recce: float = 0.5
    """Each recce platoon after the first counts for this much of the one before."""

    # Pressing on
    advance: float = 0.028
    """The share of its worth that a team gives to be a hex nearer the enemy."""
    dash: float = 0.14
    """The same for recce, to be a hex nearer the far edge."""
    patience: float = 7
    """The turn by which both of those have doubled. They grow ever faster, so nobody waits."""

    # Objectives
    objective: float = 3
    """Each point of an objective, for claiming it now. It grows as the end nears."""
    quarry: float = 12
    """Each point of a `destroy` or `exit` objective, shared among the teams that it hangs on."""
    press: float = 0.055
    """The share of its worth that a team gives to be a hex nearer its objective."""
    race: float = 0.055
    """The same, to get off the table or into the way of an enemy who would."""
    deadline: float = 3
    """How much of either is added with one turn to spare."""
    spare_objective: float = 0.3
    """What is left of the worth of an objective of its own that it could lose and still win."""
    out_of_place: float = 2.5
    """Each hex by which a defender sets up too far from its objective or its leader."""
    stays_down: float = 2
    """For a defender, keeping the cover and concealment that it has."""

    # Support
    barrage: float = 9
    """What a barrage is expected to do later, if it isn't called now."""
    smoke: float = 6
    """The same for smoke."""
    turns_to_go_in: float = 8
    """With more turns left than this, an attack waits for its barrages."""
    screened: float = 0.7
    """The share of the enemy's fire that smoke in its way really saves, as he may move."""
    breach: float = 9
    """Clearing a hex of wire or mines that is in the way."""

    # Fog of war
    given_away: float = 0.08
    """The share of its worth that a hidden team loses by firing."""
    unscouted: float = 0.1
    """The share of its worth that a vehicle risks by going first to where men may be hiding."""


class Doctrine(Struct, frozen=True):
    weights: Weights = Weights()
    with_objectives: Weights | None = None
    """Its weights in a mission with objectives, if they differ."""
    under_fog: Weights | None = None
    """The same, in a Probing Attack under fog."""
    suppression: bool = True
    """Uses suppressive fire and counter-fire."""
    support: bool = True
    """Uses barrages and smoke."""
    softens_up: bool = False
    """Suppresses what it means to charge, and whoever overlooks its recce."""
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


REGULAR = Doctrine()

# It thinks of whole platoons, waits for its moment, and gives the enemy fewer shots.
_VETERAN_WEIGHTS = Weights(
    platoon=65,
    victory_point=35,
    pinned=0.07,
    point=1.0,
    stopped_move=0.03,
    last_action_point=10,
    counters_per_team=1.1,
    caution=0.48,
    recce_caution=0.8,
    counter_risk=0.75,
    cover=0.45,
    ambush=16,
    scouting=0.5,
    advance=0.017,
    dash=0.11,
    patience=4,
)

VETERAN = Doctrine(
    _VETERAN_WEIGHTS,
    # With no recce to stop, fewer counters pay, and so it spends more AP in its own turn.
    replace(
        _VETERAN_WEIGHTS,
        charge=0.85,
        last_action_point=6.5,
        caution=0.42,
        commander_caution=0.8,
        counter_risk=0.7,
        approached=0.5,
        later=0.25,
        within_a_charge=0.5,
        cover=0.35,
        objective=2.2,
        press=0.05,
        race=0.12,
        deadline=4,
        spare_objective=0.1,
        out_of_place=1.5,
    ),
    # Whoever walks into the unknown is shot first, so it waits longer and fires when it can.
    replace(
        _VETERAN_WEIGHTS,
        point=0.7,
        last_action_point=14,
        counters_per_team=0.75,
        caution=0.6,
        counter_risk=0.9,
        later=0.55,
        cover=0.6,
        lane=0.1,
        scouting=0.45,
        advance=0.012,
        dash=0.16,
        patience=7,
        given_away=0,
    ),
    softens_up=True,
    covered_routes=True,
    looks_ahead=True,
    screens=True,
    ambushes_recce=True,
    plays_to_score=True,
    spends_out=True,
)
