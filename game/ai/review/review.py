"""All that the end screen and `headsdown review` tell."""

from typing import NamedTuple

from game.ai.review.course import Course
from game.ai.review.honours import dice_in_a_line, did_most
from game.ai.review.turning_points import TurningPoint, turning_points
from game.battle.record.journal import Journal
from game.battle.text.formatting import Voice
from game.world.components import SIDES, Side


class Review(NamedTuple):
    course: Course
    turning_points: list[TurningPoint]
    did_most: list[str]
    """For each side, a sentence on the teams that did most."""
    dice: str


def review_of(journal: Journal, viewer: Side | None = None) -> Review:
    """Review a finished battle. `viewer` is only called "you": nothing is hidden from him."""
    course = Course(journal)
    voice = Voice(journal.battle.world, journal.battle.tabletop.rules, viewer)
    credits = course.credits()
    return Review(
        course,
        turning_points(journal, course, voice),
        [did_most(journal, credits, side) for side in SIDES],
        dice_in_a_line(journal, voice),
    )
