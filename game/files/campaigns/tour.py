"""The tour: a campaign that is dealt from a seed, for any company (15.5)."""

from functools import cache
from math import ceil
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.battle.position import SideNumber
from game.board.generator.generate import generate
from game.board.hex_map import Season
from game.files.campaigns.schema import (
    BattleEffect,
    Campaign,
    CampaignBattle,
    Consequence,
    EndingEntry,
)
from game.files.demos.sketch import sketch_of
from game.files.folders import shipped
from game.files.forces import is_recce
from game.files.rules.read import standard_rules
from game.files.toml.typed import FORMAT, convert, read_tables
from game.files.toml.writing import plain_data
from game.rules.campaign.score import Grade
from game.rules.forces import platoon_cost
from game.rules.missions.stock import MissionName
from game.world.force import Force, ListedPlatoon
from game.world.nations import Nation

TOUR, USUAL_COMPANY = "tour", "rifle-company"
_MAP = (28, 22)
_STAGES = ((0,), (1, 2), (3,), (4, 5), (6,))
"""The battles at each stage of the road. Where there are two, the player chooses."""
_MIDDLE, _LAST = 3, 6
_CHANGED_BY = {1: (0,), 2: (0,), _MIDDLE: (1, 2), _LAST: (3, 4, 5)}
"""The earlier battles whose prizes bear on each."""


class _Theatre(Struct, frozen=True):
    name: str
    sides: tuple[tuple[Nation, ...], tuple[Nation, ...]]
    seasons: tuple[Season, ...]
    places: tuple[str, ...]


class _Task(Struct, frozen=True):
    mission: MissionName
    side: SideNumber
    name: str
    briefing: str
    strength: int
    """The enemy's cost, as a percentage of that of the platoons that the company may bring."""
    copies: int = 1


class _Prize(Struct, frozen=True):
    briefing: str
    won: BattleEffect
    otherwise: BattleEffect


class _Enemy(Struct, frozen=True):
    name: str
    platoons: tuple[ListedPlatoon, ...]


class _Deck(Struct, frozen=True):
    """`assets/tour.toml`."""

    description: str
    last: str
    endings: dict[Grade, EndingEntry]
    countries: dict[str, str]
    seasons: dict[Season, str]
    theatres: tuple[_Theatre, ...]
    tasks: tuple[_Task, ...]
    opening: _Prize
    threats: tuple[_Prize, ...]
    gifts: tuple[_Prize, ...]
    enemies: tuple[_Enemy, ...]


@cache
def _deck() -> _Deck:
    path = shipped("assets", "tour.toml")
    return convert(read_tables(path), _Deck, path)


def tour_path() -> Path:
    """What stands for the tour where a campaign's file is wanted. There is no such file."""
    return shipped("assets", "campaigns", TOUR)


def dealt(seed: int, company: Force) -> Campaign:
    dealer = _Dealer(Random(f"tour {seed}"), company)
    battles = (dealer.battle(n, stage) for stage, numbers in enumerate(_STAGES) for n in numbers)
    words = {"company": company.name, "theatre": dealer.theatre.name, "place": dealer.places[_LAST]}
    endings = {
        grade: replace(it, text=it.text.format(**words)) for grade, it in _deck().endings.items()
    }
    return Campaign(
        f"The Road to {dealer.places[_LAST]}", USUAL_COMPANY, tuple(battles),
        _deck().description.format(**words), endings=endings, format=FORMAT,
    )  # fmt: skip


class _Dealer:
    def __init__(self, dice: Random, company: Force) -> None:
        deck, rules, nation = _deck(), standard_rules(), company.nation or Nation.BRITISH
        wars = [(it, side) for it in deck.theatres for side in (0, 1) if nation in it.sides[side]]
        self.theatre, side = dice.choice(wars)
        self._dice, self._enemy_nation = dice, dice.choice(self.theatre.sides[1 - side])
        self.places = dice.sample(self.theatre.places, _LAST + 1)
        self._first_season = dice.randrange(len(self.theatre.seasons) - 1)
        # Leaders are left out of it: they are dear, and any battle may be their last.
        unled = (replace(platoon, leader=0) for platoon in company.platoons)
        self._costs = sorted((platoon_cost(rules, platoon) for platoon in unled), reverse=True)
        # A company that is all recce can claim no ground (12.3).
        claims = not all(is_recce(platoon, rules) for platoon in company.platoons)
        tasks = [it for it in deck.tasks if claims or it.mission is MissionName.BREAKOUT]
        dice.shuffle(order := [task for task in tasks for _ in range(task.copies)])
        self._tasks = [*(order[number % len(order)] for number in range(_LAST)), tasks[0]]
        threats, gifts = dice.sample(deck.threats, 2), dice.sample(deck.gifts, 3)
        self._prizes = [deck.opening, threats[0], gifts[0], gifts[1], threats[1], gifts[2]]

    def _name(self, number: int) -> str:
        return self._tasks[number].name.format(place=self.places[number])

    def battle(self, number: int, stage: int) -> CampaignBattle:
        deck, dice, task, last = _deck(), self._dice, self._tasks[number], number == _LAST
        country, season = dice.choice([*deck.countries]), self._season(stage)
        platoons = min(len(self._costs), max(3, ceil(len(self._costs) / 2)) + last)
        strength = sum(self._costs[:platoons]) * task.strength / 100
        enemy = self._enemy(strength)
        told = (
            deck.countries[country], deck.seasons[season], task.briefing,
            deck.last if last else self._prizes[number].briefing,
        )  # fmt: skip
        ground = replace(generate(dice.randrange(10**6), *_MAP, country), name=self.places[number])
        return CampaignBattle(
            self._name(number),
            next=None if last else tuple(map(self._name, _STAGES[stage + 1])),
            briefing=" ".join(told).format(place=self.places[number], enemy=enemy.name),
            side=task.side,
            platoons=platoons,
            mission=task.mission,
            map=sketch_of(ground),
            enemy=plain_data(enemy)
            | {"nation": self._enemy_nation.value, "commander": {"team": "riflemen"}},
            season=season,
            consequences=tuple(map(self._consequence, _CHANGED_BY.get(number, ()))),
        )

    def _season(self, stage: int) -> Season:
        """It changes once, after the middle battle."""
        return self.theatre.seasons[self._first_season + (_STAGES[stage][0] > _MIDDLE)]

    def _consequence(self, number: int) -> Consequence:
        prize, place = self._prizes[number], self.places[number]
        effects = (
            replace(it, text=it.text.format(place=place)) for it in (prize.won, prize.otherwise)
        )
        return Consequence(self._name(number), *effects)

    def _enemy(self, strength: float) -> _Enemy:
        """As much of one of the deck's enemies as comes nearest to a cost."""
        rules, whole = standard_rules(), self._dice.choice(_deck().enemies)
        parts = [
            (*whole.platoons[:number], replace(platoon, teams=platoon.teams[:teams]))
            for number, platoon in enumerate(whole.platoons)
            for teams in range(2, len(platoon.teams) + 1)
        ]
        part = min(parts, key=lambda it: abs(sum(platoon_cost(rules, p) for p in it) - strength))
        return _Enemy(f"{self._enemy_nation.title()} {whole.name}", part)
