"""The course of first battles: each lesson's position, and the words of the coach."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.battle.position import Position, lay_out
from game.battle.record.journal import Journal
from game.battle.turn_phases import turn
from game.board.hex_map import Season
from game.files.demos.sketch import MapEntry, read_sketch
from game.files.folders import shipped
from game.files.rules.differences import changed_keys
from game.files.rules.read import overridden, standard_rules
from game.files.toml.typed import KeyPath, convert, read_tables
from game.referee.match import HUMAN, Match
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice

PLAYER = 0
AFTERWARDS = "the-trench-line"
"""The scenario that is offered when the course is over."""


class CoachCard(Struct, frozen=True):
    title: str
    words: str
    goal: str = ""
    """The card's line in a lesson's list of things to do."""


class _Cards(Struct, frozen=True):
    cards: dict[str, CoachCard]


class Lesson(Struct, frozen=True):
    title: str
    briefing: str
    goals: tuple[str, ...]
    """The coach's cards that it teaches."""
    map: MapEntry
    rules: dict[str, Any]
    position: Position
    season: Season = Season.SUMMER

    def start(self, seed: int) -> Match:
        """The player goes first."""
        rules = overridden(standard_rules(), self.rules, KeyPath(self.title) / "rules")
        hex_map = read_sketch(KeyPath(self.title), self.map, rules.terrain)
        battlefield = Battlefield(rules, replace(hex_map, season=self.season))
        world = lay_out(battlefield, self.position)
        journal = Journal.start(battlefield, world, SeededDice(seed), turn(PLAYER))
        return Match(
            self.title, (HUMAN, "regular"), seed, journal, briefings=(self.briefing.strip(), ""),
            scenario_settings=tuple(changed_keys(standard_rules(), rules)),
        )  # fmt: skip


@cache
def lessons() -> list[Lesson]:
    paths = sorted(shipped("assets", "course").glob("lesson-*.toml"))
    return [convert(read_tables(path), Lesson, path) for path in paths]


@cache
def coach_cards() -> dict[str, CoachCard]:
    path = shipped("assets", "course", "coach.toml")
    return convert(read_tables(path), _Cards, path).cards


def lesson_of(match: Match) -> int | None:
    """The place in the course of the lesson that a match began as, if this version has it."""
    began = match.title, set(match.journal.first_world.teams)
    listed = [(lesson.title, set(lesson.position.teams)) for lesson in lessons()]
    return listed.index(began) if began in listed else None
