"""The keys of a campaign's file (15.1), which its progress stores too."""

from graphlib import TopologicalSorter
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from game.battle.position import Amount, SideNumber, Written
from game.board.hex_map import Season
from game.files.demos.sketch import MapEntry
from game.files.forces import STANDARD_BUDGET, Budget, Description
from game.files.missions.schema import Briefing, ForceEntry, Reference
from game.rules.campaign.score import Grade
from game.rules.missions.stock import MissionName
from game.world.force import ListedPlatoon
from game.world.objectives import Turn

MOST_BATTLES = 30
FIRST_SCORED_FORMAT = 3

Following: TypeAlias = (
    Reference | Annotated[tuple[Reference, ...], Meta(min_length=1, max_length=2)]
)
"""A battle, or two to choose between, or "victory" or "defeat"."""


class BattleEffect(Written, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=300)]
    barrage: Amount = 0
    smoke: Amount = 0
    enemy_barrage: Amount = 0
    enemy_platoon: ListedPlatoon | None = None
    enemy_turn: Turn | None = None
    """The turn in which `enemy_platoon` arrives, if it isn't there from the start."""


class Consequence(Written, frozen=True):
    """How an earlier battle changes this one."""

    of: Reference
    won: BattleEffect | None = None
    otherwise: BattleEffect | None = None
    """If it was lost, drawn or never fought."""


class CampaignBattle(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    scenario: Reference | None = None
    next: Following | None = None
    win: Following | None = None
    otherwise: Following | None = None
    """`win` and `otherwise` each take the place of `next`. With none of them, the road ends."""
    briefing: Briefing = ""
    side: SideNumber = 0
    """The side of the scenario that the player's company takes."""
    platoons: Annotated[int, Meta(ge=1, le=10)] = 10
    replacements: Annotated[int, Meta(ge=0, le=1000)] = 0
    """The replacement points that the company gets before this battle, beside those it earns."""
    mission: MissionName | None = None
    map: Reference | MapEntry | None = None
    enemy: ForceEntry | None = None
    season: Season | None = None
    """`mission`, `map`, `enemy` and `season` each take the place of the scenario's own."""
    consequences: Annotated[tuple[Consequence, ...], Meta(max_length=8)] = ()

    def following(self, won: bool) -> tuple[str, ...]:
        given = (self.win if won else self.otherwise) or self.next or ()
        return (given,) if isinstance(given, str) else given

    def ways_on(self) -> tuple[str, str]:
        """What follows a win and what follows anything else, in words."""
        won, lost = (" or ".join(self.following(it)) or "the ending" for it in (True, False))
        return won, lost


class EndingEntry(Written, frozen=True):
    text: Briefing = ""
    score: Annotated[int, Meta(ge=-99, le=99)] | None = None
    """The least score that earns the ending."""


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    company: Reference | dict[str, Any]
    battles: Annotated[tuple[CampaignBattle, ...], Meta(min_length=1, max_length=MOST_BATTLES)]
    """The campaign begins with the first battle listed."""
    description: Description = ""
    budget: Budget = STANDARD_BUDGET
    """The most that a player's own company may cost."""
    fog: bool = True
    endings: dict[Grade, EndingEntry] = {}
    format: int = 2
    """That of its file. Version 0.2 stored none."""

    @property
    def scored(self) -> bool:
        """Whether its score and its defeats decide it. If not, its road alone does."""
        return self.format >= FIRST_SCORED_FORMAT

    def numbers_of(self, names: tuple[str, ...]) -> tuple[int, ...]:
        """The index of each of these that is a battle, and not an ending."""
        known = [battle.name for battle in self.battles]
        return tuple(known.index(name) for name in names if name in known)

    def after(self, number: int) -> tuple[int, ...]:
        """The battles that may follow this one."""
        battle = self.battles[number]
        names = (*battle.following(won=True), *battle.following(won=False))
        return self.numbers_of(tuple(dict.fromkeys(names)))

    def depths(self, start: int = 0) -> dict[int, int]:
        """For each battle that can be reached, the most that may be fought on the way to it."""
        depths, road = {start: 0}, {n: self.after(n) for n in range(len(self.battles))}
        for number in reversed([*TopologicalSorter(road).static_order()]):
            for later in road[number] if number in depths else ():
                depths[later] = max(depths.get(later, 0), depths[number] + 1)
        return depths

    @property
    def leads(self) -> set[tuple[str, ...]]:
        """All that may follow a battle on the road."""
        return {self.battles[n].following(won) for n in self.depths() for won in (True, False)}

    @property
    def ends_by_score(self) -> bool:
        """Whether some road ends without saying that the campaign is won or lost."""
        return self.scored and () in self.leads

    def consequences_of(self, number: int) -> list[tuple[CampaignBattle, Consequence]]:
        name = self.battles[number].name
        return [(later, it) for later in self.battles for it in later.consequences if it.of == name]

    @property
    def length(self) -> int:
        """The battles on the longest road."""
        return max(self.depths().values()) + 1

    def least_scores(self) -> dict[Grade, int]:
        """The least score for each grade but the worst, from the best down."""
        length = self.length
        usual = {Grade.TRIUMPH: 2 * length + 1, Grade.VICTORY: max(1, length - 1), Grade.DEFEAT: -2}
        given = {grade: it.score for grade, it in self.endings.items() if it.score is not None}
        return usual | given
