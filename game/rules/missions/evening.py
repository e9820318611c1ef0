"""How a stock mission evens itself out for the two companies that are in it (12.5)."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import astuple

from game.board.terrain import Mobility
from game.world.components import SIDES, Side
from game.world.kinds import Armour
from game.world.store import World

AVERAGE_QUALITY = 4


class MakeUp(Struct, frozen=True):
    """What a company is made of, whatever its size. The rest of its price is men on foot."""

    guns: float = 0
    light_vehicles: float = 0
    tanks: float = 0
    """`guns`, `light_vehicles` and `tanks` are shares of the price of the company's teams."""
    quality: float = 0
    """How far the teams' mean quality, weighted by price, is above average."""


class Evening(Struct, frozen=True):
    """What each term adds to the percentage of the second side that arrives late."""

    base: float = 0
    fog: float = 0
    first: MakeUp = MakeUp()
    second: MakeUp = MakeUp()

    def handicap(self, world: World) -> float:
        weights = (self.base, self.fog, *astuple(self.first), *astuple(self.second))
        return sum(weight * term for weight, term in zip(weights, terms(world), strict=True))


def terms(world: World) -> tuple[float, ...]:
    """The values that the weights of an `Evening` multiply, in the order of its fields."""
    first, second = (astuple(make_up(world, side)) for side in SIDES)
    return 1, int(bool(world.fog)), *first, *second


def make_up(world: World, side: Side) -> MakeUp:
    prices = Counter[str]()
    for team in (listed for listed in world.teams.values() if listed.side == side):
        kind = team.kind
        prices["all"] += kind.cost
        prices["guns"] += kind.cost * (kind.moves is Mobility.GUN)
        prices["light_vehicles"] += kind.cost * (kind.armour is Armour.LIGHT)
        prices["tanks"] += kind.cost * (kind.armour in (Armour.MEDIUM, Armour.HEAVY))
        prices["quality"] += kind.cost * (team.quality - AVERAGE_QUALITY)
    total = prices.pop("all") or 1
    return MakeUp(**{term: price / total for term, price in prices.items()})
