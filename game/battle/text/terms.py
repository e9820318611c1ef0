"""English for the keys that events store. Reword it freely: no save holds it."""

from game.rules.events import ExitGrade
from game.world.terms import Term

TERM_NAMES = {
    Term.LEADER: "leader",
    Term.HIGH_GROUND: "high ground",
    Term.CONCEALED: "concealed",
    Term.NO_COVER: "no cover",
    Term.SOFT_COVER: "soft cover",
    Term.HARD_COVER: "hard cover",
    Term.STONE_COVER: "stone cover",
    Term.OWN_COVER: "cover",
    Term.NO_PROTECTION: "no protection",
    Term.RIDER: "rider",
    Term.SOFT_TOP: "soft top",
    Term.GUN_SHIELD: "gun shield",
    Term.ARMOURED: "armoured",
    Term.PINNED: "pinned",
    Term.RETREATING: "retreating",
    Term.DOUBLED: "At the Double",
    Term.LONG_RANGE: "long range",
    Term.SURPRISE: "surprise",
    Term.RAT_LESS_DEF: "RAT − DEF",
    Term.DRIVING_FIRE: "driving fire",
    Term.HEAVY_FIRE: "heavy fire",
    Term.FLAMER: "flamer",
    Term.CARBINE: "carbine",
    Term.CQ_LESS_DEF: "CQ − DEF",
    Term.TARGET_POINTS: "its suppression",
    Term.CELL: "result",
    Term.POINTS: "suppression",
    Term.POINTS_LESS_Q: "suppression − Q",
    Term.HEAVY_LOSSES: "heavy losses",
    Term.PLATOONS_DESTROYED: "platoons destroyed",
    Term.PLATOONS_ON_TABLE: "platoons on the table",
    Term.COMPANY: "company",
    Term.LARGE_PLATOONS: "large platoons",
    Term.ENEMY_BROKEN: "for breaking the enemy",
    Term.PLATOONS_LOST: "for platoons lost",
    Term.OWN_RECCE: "own recce points",
    Term.ENEMY_RECCE: "the enemy's recce points",
}

EXIT_REASONS = {
    ExitGrade.AT_THE_DOUBLE: "it left At the Double",
    ExitGrade.NEVER_HIT: "none of its teams was ever hit",
    ExitGrade.HALF_UNHIT: "at least half of the teams that left were never hit",
    ExitGrade.MOSTLY_HIT: "most of the teams that left were hit",
    ExitGrade.COMMANDER_NEVER_HIT: "it was never hit",
    ExitGrade.COMMANDER_HIT: "it was hit",
}
