"""Leaders: their names, their deeds, and what becomes of them (15.4)."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.rules.campaign.names import NAMES
from game.world.components import Fate
from game.world.force import LeaderQuality
from game.world.nations import Nation

SERGEANT, SUBALTERN, LIEUTENANT, CAPTAIN = range(4)


class LeaderDeed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a leader's platoon, or a commander's company, did in one battle."""

    battle: str
    won: bool
    kills: int = 0
    scored: int = 0
    wounded: bool = False


class Leader(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    surname: str
    """The whole of his name, if the company's list gave him one."""
    rank: str = ""
    given: str = ""
    deeds: tuple[LeaderDeed, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.rank} {self.surname}".strip()

    @property
    def full_name(self) -> str:
        return " ".join(filter(None, (self.rank, self.given, self.surname)))


class Ability(Struct, frozen=True, forbid_unknown_fields=True):
    modifier: int
    quality: LeaderQuality | None


class Wounded(Struct, frozen=True, forbid_unknown_fields=True):
    leader: Leader
    ability: Ability


class Post(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The command of a platoon, or of the company."""

    leader: Leader
    deputy: Leader | None = None
    """A man who has stood in before, and is next in line."""
    away: Wounded | None = None
    """The man for whom `leader` is standing in."""

    @property
    def men(self) -> list[Leader]:
        return [man for man in (self.away and self.away.leader, self.leader, self.deputy) if man]


class Casualty(Struct, frozen=True, forbid_unknown_fields=True):
    leader: Leader
    unit: str
    roll: int | None
    """None if he surrendered, which needs no roll."""
    wounded: bool


class Depot:
    """Deals a nation's leaders, each with a surname that the company hasn't had."""

    def __init__(self, nation: Nation | None, dice: Random, known: Iterable[Leader] = ()) -> None:
        self._names, self.dice = NAMES[nation or Nation.BRITISH], dice
        self._taken = {leader.surname for leader in known}

    def deal(self, rank: int) -> Leader:
        ranks, given, surnames = self._names
        surname = self.dice.choice([it for it in surnames if it not in self._taken] or surnames)
        self._taken.add(surname)
        return Leader(surname, ranks[rank], self.dice.choice(given))

    def promoted(self, leader: Leader) -> Leader:
        """A platoon's leader, one rank higher if there is room."""
        ranks = self._names.ranks
        if leader.rank not in ranks[:LIEUTENANT]:
            return leader
        return replace(leader, rank=ranks[ranks.index(leader.rank) + 1])


class Succession(NamedTuple):
    post: Post
    casualty: Casualty | None = None
    back: Wounded | None = None
    """The leader who has come back from his wound."""


def succession(
    post: Post, unit: str, ability: Ability, deed: LeaderDeed | None, fate: Fate | None, *,
    wounded_on: int, depot: Depot, heirs_rank: int,
) -> Succession:  # fmt: skip
    """A post after a battle. `fate` is that of its leader's team, if the team is lost for good."""
    roll = depot.dice.randint(1, 6) if fate is Fate.ELIMINATED else None
    wounded, leader = roll is not None and roll >= wounded_on, post.leader
    if deed:
        leader = replace(leader, deeds=(*leader.deeds, replace(deed, wounded=wounded)))
    casualty = Casualty(leader, unit, roll, wounded) if fate else None
    if post.away:
        deputy = leader if wounded or not casualty else None
        return Succession(Post(post.away.leader, deputy), casualty, post.away)
    if not casualty:
        return Succession(replace(post, leader=leader))
    heir = post.deputy or depot.deal(heirs_rank)
    return Succession(Post(heir, away=Wounded(leader, ability) if wounded else None), casualty)
