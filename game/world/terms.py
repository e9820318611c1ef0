"""The terms of the game's sums. Events store these keys, and `battle/text` gives their English."""

from enum import StrEnum

from msgspec import Struct


class Term(StrEnum):
    # Shifts (6.3)
    LEADER = "leader"
    HIGH_GROUND = "high_ground"
    CONCEALED = "concealed"
    NO_COVER = "no_cover"
    SOFT_COVER = "soft_cover"
    HARD_COVER = "hard_cover"
    STONE_COVER = "stone_cover"
    OWN_COVER = "own_cover"
    """Cover of a class that house rules add."""
    NO_PROTECTION = "no_protection"
    RIDER = "rider"
    SOFT_TOP = "soft_top"
    GUN_SHIELD = "gun_shield"
    ARMOURED = "armoured"
    PINNED = "pinned"
    RETREATING = "retreating"
    DOUBLED = "doubled"
    LONG_RANGE = "long_range"
    SURPRISE = "surprise"
    CROSSFIRE = "crossfire"
    # Skill checks (8.3, 8.7, 9.2)
    RAT_LESS_DEF = "rat_less_def"
    DRIVING_FIRE = "driving_fire"
    AREA_FIRE = "area_fire"
    HEAVY_FIRE = "heavy_fire"
    FLAMER = "flamer"
    CARBINE = "carbine"
    CQ_LESS_DEF = "cq_less_def"
    TARGET_POINTS = "target_points"
    # Rolls against Q (7, 10)
    CELL = "cell"
    POINTS = "points"
    POINTS_LESS_Q = "points_less_q"
    HEAVY_LOSSES = "heavy_losses"
    PLATOONS_DESTROYED = "platoons_destroyed"
    PLATOONS_ON_TABLE = "platoons_on_table"
    # Action points (3.2)
    COMPANY = "company"
    LARGE_PLATOONS = "large_platoons"
    # The score (11.7)
    ENEMY_BROKEN = "enemy_broken"
    PLATOONS_LOST = "platoons_lost"
    OWN_RECCE = "own_recce"
    ENEMY_RECCE = "enemy_recce"


class Modifier(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    term: Term
    value: int


def nonzero(*terms: tuple[Term, int]) -> tuple[Modifier, ...]:
    """The terms of a sum, without those that add nothing."""
    return tuple([Modifier(term, value) for term, value in terms if value])
