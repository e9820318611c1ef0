"""The numbers of the game, as `assets/rules.toml` gives them.

A save carries its own numbers. Each default here is the first edition's value, which is what a save
from before that field gets.
"""

import re
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.board.terrain import CoverClass, Mobility, StepCosts, Terrain
from game.world.kinds import BY_QUALITY_NAME, Armour, Column, Protection, Rating, TeamKind, Weapon

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Signed = Annotated[int, Meta(ge=-20, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Price = Annotated[int, Meta(ge=0, le=1000)]
Points = Annotated[int, Meta(ge=0, le=240)]


class RulesSection(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the rules file."""


class Shifts(RulesSection, frozen=True):
    high_ground: Signed
    pinned: Signed
    retreating: Signed
    doubled: Signed
    long_range: Signed
    cover: dict[CoverClass, Signed]
    protection: dict[Protection, Signed]
    surprise: Signed = 0
    crossfire: Signed = 0
    crossfire_degrees: Annotated[int, Meta(ge=1, le=180)] = 90


class ActionPoints(RulesSection, frozen=True):
    per_platoon: Count
    second_side_starts_with: Count
    move: Count
    shot: Count
    heavy_fire: Count
    charge: Count
    counter: Count
    base: Count = 0
    per_large_platoon: Count = 0
    large_platoon: Positive = 3


class Movement(RulesSection, frozen=True):
    points: Points
    double_points: Points
    double_clearance: Count
    charge_points: Points
    steps: dict[Mobility, StepCosts]
    vehicle_fall_back_percent: Percent = 100
    fall_back_homeward: bool = False
    unseeing_enemy_stops_double: bool = True


class Ranges(RulesSection, frozen=True):
    command: Count
    gone_to_ground: Count
    gone_to_ground_recce: Count
    recce_hides_in_the_open: bool = False
    claim: Count = 1
    men_hide_in_the_open: bool = True
    shaken_teams_hide: bool = True


class Suppression(RulesSection, frozen=True):
    most_points: Annotated[int, Meta(ge=1, le=12)]
    six_always_fails: bool
    passenger_points: Count


class SuppressiveFire(RulesSection, frozen=True):
    modifier_limit: Count
    heavy_fire_buff: Signed
    flamer_buff: Signed
    carbine_buff: Signed
    driving_buff: Signed
    jam_points: Count
    free_moves: Count
    free_moves_after_dodge: Count
    most_cover: Count = 20
    drives_from_hard_cover: bool = True


class AreaFireRules(RulesSection, frozen=True):
    allowed: bool = False
    defence: Rating = 3
    shift: Signed = -1


class MeleeResult(RulesSection, frozen=True):
    target_eliminated: bool = False
    target_points: Count = 0
    attacker_eliminated: bool = False
    attacker_points: Count = 0


class Melee(RulesSection, frozen=True):
    critical_success: MeleeResult
    total_success: MeleeResult
    partial_success: MeleeResult
    failure: MeleeResult
    critical_failure: MeleeResult
    charger_takes_the_hex: bool = False


class Morale(RulesSection, frozen=True):
    heavy_losses_percent: Percent = 0
    heavy_losses_modifier: Count = 0
    losses_by_teams: bool = False
    """Whether `heavy_losses_percent` is of a company's armed teams, and not of its platoons."""
    quality_without_commander: Annotated[int, Meta(ge=0, le=6), BY_QUALITY_NAME] = 0
    """At 0 a company with no commander fails without a roll."""


class ExitScores(RulesSection, frozen=True):
    at_the_double: Count = 0
    never_hit: Count = 3
    half_unhit: Count = 2
    mostly_hit: Count = 1
    commander_never_hit: Count = 2
    commander_hit: Count = 1


class MissionRules(RulesSection, frozen=True):
    arrival_depth: Positive
    flank_gap: Count
    placing_clearance: Count
    reinforcements_from_turn: Positive
    reinforcements_on: Annotated[int, Meta(ge=1, le=7)]
    ambush_recce_clearance: Count
    ambush_open_clearance: Count
    ambush_last_turn: Positive
    first_exit_turn: Positive
    recce_pool: Annotated[int, Meta(ge=1, le=20)]
    full_score: Positive
    turn_limit: Positive
    reserve_cost_percent: Percent = 0
    heavy_losses_count_as_destroyed: bool = False
    most_off_for_losses: Count = 2
    exit_scores: ExitScores = ExitScores()
    smoke_rounds: bool = False
    leaving_is_safe: bool = False
    turns_to_nightfall: Count = 0
    """Turns from the last recce's going until night. At 0, only the turn limit brings night."""


class VerdictRules(RulesSection, frozen=True):
    decisive_percent: Percent = 75
    clear_percent: Percent = 33
    costly_percent: Percent = 33


class Support(RulesSection, frozen=True):
    cost: Count = 2
    range: Positive = 20
    drifts_on: Annotated[int, Meta(ge=0, le=6)] = 2
    columns: dict[Armour, Column] = {}
    burns_empty_hexes: bool = False
    may_be_called_too_late: bool = True


class Works(RulesSection, frozen=True):
    reach: Count = 3
    mine_columns: dict[Armour, Column] = {}


_NO_SHARE = {1: 0, 0: 0, -1: 0, -2: 0}


class Costs(RulesSection, frozen=True):
    quality: dict[Annotated[int, BY_QUALITY_NAME], Price]
    leader: dict[int, Price]
    platoon: Price = 0
    recce_platoon: Price = 0
    leader_percent: dict[int, Price] = field(default_factory=_NO_SHARE.copy)
    commander_percent: dict[int, Price] = field(default_factory=_NO_SHARE.copy)


class CompanyLimits(RulesSection, frozen=True):
    armed_platoons: bool = False
    most_excellent_leaders: Count = 11
    unarmed_teams_count: bool = True


class Experience(RulesSection, frozen=True):
    fought: Count = 0
    won: Count = 0
    kill: Count = 0
    point: Count = 0
    most_for_deeds: Count = 0
    quality_at: tuple[Positive, ...] = ()
    leader_at: tuple[Positive, ...] = ()


class CampaignRules(RulesSection, frozen=True):
    """At 0, each of these is no part of the rules."""

    defeats_running: Count = 0
    defeats_in_all: Count = 0
    points: Count = 0
    points_a_score: Count = 0
    better_weapons: tuple[tuple[str, str], ...] = ()
    """Each kind of team that may be turned into another, and that other."""
    surcharge: Count = 0
    largest_platoon: Annotated[int, Meta(ge=0, le=5)] = 0
    barrage_price: Count = 0
    smoke_price: Count = 0
    most_calls: Count = 0
    wounded_on: Annotated[int, Meta(ge=0, le=6)] = 0


class RulesData(RulesSection, frozen=True):
    format: int
    fire_table: dict[int, tuple[str, ...]]
    shifts: Shifts
    terrain: dict[str, Terrain]
    action_points: ActionPoints
    movement: Movement
    ranges: Ranges
    suppression: Suppression
    suppressive_fire: SuppressiveFire
    melee: Melee
    mission: MissionRules
    costs: Costs
    weapons: dict[str, Weapon]
    teams: dict[str, TeamKind]
    company: CompanyLimits = CompanyLimits()
    morale: Morale = Morale()
    support: Support = field(default_factory=Support)
    works: Works = field(default_factory=Works)
    experience: Experience = Experience()
    campaign: CampaignRules = CampaignRules()
    area_fire: AreaFireRules = AreaFireRules()
    verdict: VerdictRules = VerdictRules()
    name: str = ""
    """The name of the house rules, if they have one."""

    @property
    def last_column(self) -> int:
        return len(self.fire_table[2])


class FireResult(NamedTuple):
    """What a cell of the fire table means (6.2)."""

    roll: int | None = None
    """The modifier of the suppression roll, if the cell calls for one."""
    points: int = 0
    eliminated: bool = False
    may_burn: bool = False


_CELL = re.compile(r"(?:-|(?P<roll>S(?P<by>[+-][0-9])?)|(?P<points>[1-9][0-9]?)|(?P<gone>E))\*?")


@cache
def fire_result(cell: str) -> FireResult:
    """Read a cell; raises ValueError if it isn't one."""
    found = _CELL.fullmatch(cell)
    if not found:
        raise ValueError(cell)
    return FireResult(
        roll=int(found["by"] or 0) if found["roll"] else None,
        points=int(found["points"] or 0),
        eliminated=bool(found["gone"]),
        may_burn=cell.endswith("*"),
    )
