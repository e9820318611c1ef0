"""The guided first battle's file: its position, and the words of its coach."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.battle.decisions import PickPlatoon
from game.battle.position import Position, lay_out
from game.battle.record.journal import Journal
from game.battle.turn_phases import turn
from game.files.folders import shipped
from game.files.maps.tiled.read import read_map
from game.files.match import HUMAN, Match
from game.files.rules.read import overridden, standard_rules
from game.files.toml.typed import KeyPath, convert, read_tables
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice
from game.rules.events import Arrival
from game.world.components import PlatoonId, Posting

PLAYER = 0


class CoachCard(Struct, frozen=True):
    title: str
    words: str
    goal: str = ""
    """Its line in the list of things to do. Empty for a card that isn't a lesson."""


class FirstBattle(Struct, frozen=True):
    title: str
    map: str
    to_place: PlatoonId
    rules: dict[str, Any]
    position: Position
    cards: dict[str, CoachCard]

    def start(self, seed: int) -> Match:
        """Set-up is done but for one platoon, and then the player goes first."""
        rules = overridden(standard_rules(), self.rules, KeyPath(self.title) / "rules")
        map_file = shipped("maps", f"{self.map}.tmx")
        loaded = read_map(map_file, rules.terrain)
        battlefield = Battlefield(rules, loaded.hex_map)
        world = lay_out(battlefield, self.position)
        for key, platoon in world.platoons.items():
            if platoon.posting is Posting.WAITING and key != self.to_place:
                world.platoons[key] = replace(platoon, posting=Posting.RESERVE)
        agenda = (PickPlatoon(PLAYER, Arrival.SET_UP), *turn(PLAYER))
        journal = Journal.start(battlefield, world, SeededDice(seed), agenda)
        return Match(self.title, (HUMAN, "recruit"), seed, journal, loaded.picture, map_file)


def read_first_battle() -> FirstBattle:
    path = shipped("assets", "first-battle.toml")
    return convert(read_tables(path), FirstBattle, path)
