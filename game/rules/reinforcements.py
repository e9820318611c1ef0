"""The reinforcement system: reserves, arrival areas and room to place teams (11.1 to 11.3)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from game.board.edges import AREA_NUMBERS
from game.board.hexes import HexSet
from game.rules.events import AreaRolled, Contest, ReinforcementsRolled, RolledOff
from game.rules.forces import mustered_cost
from game.rules.tabletop import Tabletop
from game.world.components import PlatoonId, Posting, Side, TeamId


def roll_off(tabletop: Tabletop, contest: Contest, favoured: Side | None = None) -> Side:
    """The side that rolls higher; ties are rolled again."""
    bonus = (int(favoured == 0), int(favoured == 1))
    while True:
        dice = (
            tabletop.dice.roll("the first side's roll-off"),
            tabletop.dice.roll("the second side's roll-off"),
        )
        lead = dice[1] + bonus[1] - dice[0] - bonus[0]
        tabletop.emit(RolledOff(contest, dice, bonus, int(lead > 0) if lead else None))
        if lead:
            return int(lead > 0)


def posted(tabletop: Tabletop, side: Side, posting: Posting) -> list[PlatoonId]:
    platoons = tabletop.world.platoons_of(side)
    return [key for key, platoon in platoons.items() if platoon.posting is posting]


def least_reserve(tabletop: Tabletop, side: Side) -> int:
    """Half of the platoons, rounded up, so long as one is left to place."""
    platoons = len(tabletop.world.platoons_of(side))
    return max(0, min((platoons + 1) // 2, platoons - 1))


def platoon_costs(tabletop: Tabletop, side: Side) -> dict[PlatoonId, int]:
    world, platoons = tabletop.world, tabletop.world.platoons_of(side).items()
    return {key: mustered_cost(tabletop.rules, world, platoon) for key, platoon in platoons}


def least_reserve_cost(tabletop: Tabletop, side: Side) -> int:
    """The least that a reserve may cost: a share of all platoons, but leaving one to place."""
    costs = platoon_costs(tabletop, side).values()
    share = -(-sum(costs) * tabletop.rules.mission.reserve_cost_percent // 100)
    return min(share, sum(costs) - min(costs, default=0))


def reinforcement_dice(tabletop: Tabletop, turn: int) -> int:
    return turn if turn >= tabletop.rules.mission.reinforcements_from_turn else 0


def roll_reinforcements(tabletop: Tabletop, side: Side) -> int:
    """How many platoons arrive."""
    count = reinforcement_dice(tabletop, tabletop.world.companies[side].turn)
    reserve = posted(tabletop, side, Posting.RESERVE)
    needed = tabletop.rules.mission.reinforcements_on
    if not (count and reserve):
        return 0
    dice = tuple(tabletop.dice.roll("reinforcements") for _ in range(count))
    arriving = min(len(reserve), sum(die >= needed for die in dice))
    tabletop.emit(ReinforcementsRolled(side, dice, needed, arriving))
    return arriving


def roll_area(tabletop: Tabletop, key: PlatoonId) -> int | None:
    """The area that the die names, or the next with room; None if the platoon can't come on."""
    platoon, die = tabletop.world.platoons[key], tabletop.dice.roll("the arrival area")
    areas = tabletop.home(platoon.side).areas
    roomy = (
        number
        for number in AREA_NUMBERS[die - 1 :] + AREA_NUMBERS[: die - 1]
        if has_room([standing_room(tabletop, team) & areas[number] for team in platoon.teams])
    )
    area = next(roomy, None)
    tabletop.emit(AreaRolled(platoon.side, (die,), key, area))
    return area


def standing_room(tabletop: Tabletop, team: TeamId) -> HexSet:
    """Free hexes that the team may enter, clear of the enemy."""
    listed, occupancy = tabletop.world.teams[team], tabletop.occupancy
    near = tabletop.near_enemy(listed.side, tabletop.rules.mission.placing_clearance)
    closed = occupancy.occupied | occupancy.impassable | occupancy.works | near
    return tabletop.battlefield.pace[listed.kind.moves].footing & ~closed


def commander_room(tabletop: Tabletop, team: TeamId) -> HexSet:
    """Any of its side's six areas or, on a map so cramped that all are full, anywhere."""
    room = standing_room(tabletop, team)
    return room & union(tabletop.home(tabletop.world.teams[team].side).areas.values()) or room


def union(sets: Iterable[HexSet]) -> HexSet:
    return reduce(or_, sets, 0)


def _spare(rooms: Sequence[HexSet]) -> Iterator[tuple[HexSet, int]]:
    """For each group of teams, the hexes open to it and how many more those are than teams."""
    tight = [room for room in rooms if room.bit_count() <= len(rooms)]
    for size in range(1, len(tight) + 1):
        for group in combinations(tight, size):
            hexes = union(group)
            yield hexes, hexes.bit_count() - size


def has_room(rooms: Sequence[HexSet]) -> bool:
    """Whether each team can have a hex of its own room (Hall's marriage condition)."""
    return all(spare >= 0 for _, spare in _spare(rooms))


def needed_by(rooms: Sequence[HexSet]) -> HexSet:
    """The hexes that these teams can't do without."""
    return union(hexes for hexes, spare in _spare(rooms) if spare == 0)
