"""The guided first battle's file: its position, and the words of its coach."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.battle.decisions import PickPlatoon
from game.battle.position import Position, lay_out
from game.battle.record.journal import Journal
from game.battle.turn_phases import turn
from game.files.demos.sketch import MapEntry, read_sketch
from game.files.folders import shipped
from game.files.rules.read import overridden, standard_rules
from game.files.toml.typed import KeyPath, convert, read_tables
from game.referee.match import HUMAN, Match
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice
from game.rules.events import Arrival
from game.world.components import PlatoonId, Posting

PLAYER = 0


class CoachCard(Struct, frozen=True):
    title: str
    words: str
    goal: str = ""
    """The card's line in the list of things to do. It is empty if the card isn't a lesson."""


class FirstBattle(Struct, frozen=True):
    title: str
    map: MapEntry
    to_place: PlatoonId
    rules: dict[str, Any]
    position: Position
    cards: dict[str, CoachCard]

    def start(self, seed: int) -> Match:
        """Start the battle with one platoon left to set up, after which the player goes first."""
        rules = overridden(standard_rules(), self.rules, KeyPath(self.title) / "rules")
        battlefield = Battlefield(rules, read_sketch(KeyPath(self.title), self.map, rules.terrain))
        world = lay_out(battlefield, self.position)
        for key, platoon in world.platoons.items():
            if platoon.posting is Posting.WAITING and key != self.to_place:
                world.platoons[key] = replace(platoon, posting=Posting.RESERVE)
        agenda = (PickPlatoon(PLAYER, Arrival.SET_UP), *turn(PLAYER))
        journal = Journal.start(battlefield, world, SeededDice(seed), agenda)
        return Match(self.title, (HUMAN, "recruit"), seed, journal)


@cache
def read_first_battle() -> FirstBattle:
    path = shipped("assets", "first-battle.toml")
    return convert(read_tables(path), FirstBattle, path)


def is_first_battle(match: Match) -> bool:
    """Whether a match began as this version's first battle does, and so can be coached."""
    listed, teams = read_first_battle(), match.journal.first_world.teams
    return match.title == listed.title and teams.keys() == listed.position.teams.keys()
