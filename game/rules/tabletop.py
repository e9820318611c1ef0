"""What every resolver works on: a battlefield, the world on it, the dice and the events so far."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from game.board.board import Board
from game.board.edges import Home
from game.board.hexes import Hex, HexSet
from game.board.sight import Sight
from game.rules import effects
from game.rules.battlefield import Battlefield
from game.rules.dice import Dice
from game.rules.events import Acted, AnyEvent, Moved, Paid, PlatoonOrdered
from game.rules.features import hexes_where
from game.world.components import Side, TeamId
from game.world.store import World


class Occupancy(Struct, frozen=True):
    """Who stands where, as sets of hexes. Pairs are by side. Copies of a battle share it."""

    occupant: dict[Hex, TeamId]
    teams: tuple[list[TeamId], list[TeamId]]
    """Each side's teams on the table, passengers too, in the order of `World.teams`."""
    impassable: HexSet
    """The hexes that are closed to every team by what is in them, such as a fire."""
    works: HexSet
    """Wire and mines."""
    sight: Sight
    held: list[HexSet]
    occupied: HexSet
    zone: list[HexSet]
    """A side's hexes and those next to them."""
    closed: tuple[HexSet, HexSet]
    """The hexes that a side may not enter (4.3, 6.5)."""

    @staticmethod
    def of(battlefield: Battlefield, world: World) -> "Occupancy":
        board = battlefield.board
        teams: tuple[list[TeamId], list[TeamId]] = ([], [])
        held = [0, 0]
        for team, listed in world.teams.items():
            if at := world.position.get(team):
                held[listed.side] |= board.bit(at)
            if at or team in world.aboard:
                teams[listed.side].append(team)
        occupant = {at: team for team, at in world.position.items()}
        impassable = hexes_where(board, world, lambda effects: effects.impassable)
        screens = hexes_where(board, world, lambda effects: effects.blocks_sight)
        hidden = hexes_where(board, world, lambda effects: effects.hides)
        works = hexes_where(board, world, lambda effects: effects.works)
        sight = battlefield.sight.with_screens(screens, hidden)
        zone = [board.around(hexes) for hexes in held]
        return _occupancy(occupant, teams, impassable, works, sight, held, zone)

    def after_move(self, board: Board, side: Side, start: Hex, end: Hex) -> "Occupancy":
        """The occupancy once the team in `start` has gone to the free hex `end`."""
        occupant, held, zone = self.occupant.copy(), self.held.copy(), self.zone.copy()
        occupant[end] = occupant.pop(start)
        held[side] ^= board.bit(start) ^ board.bit(end)
        zone[side] = board.around(held[side])
        return _occupancy(occupant, self.teams, self.impassable, self.works, self.sight, held, zone)


def _occupancy(
    occupant: dict[Hex, TeamId],
    teams: tuple[list[TeamId], list[TeamId]],
    impassable: HexSet,
    works: HexSet,
    sight: Sight,
    held: list[HexSet],
    zone: list[HexSet],
) -> Occupancy:
    closed = (zone[1] | impassable, zone[0] | impassable)
    occupied = held[0] | held[1]
    return Occupancy(occupant, teams, impassable, works, sight, held, occupied, zone, closed)


_BOOKKEEPING = frozenset({Paid, PlatoonOrdered, Acted})


class Tabletop:
    __slots__ = (
        "_occupancy",
        "battlefield",
        "board",
        "dice",
        "events",
        "move_cache",
        "rules",
        "shaken",
        "stranded",
        "world",
    )  # fmt: skip

    def __init__(
        self, battlefield: Battlefield, world: World, dice: Dice, occupancy: Occupancy | None = None
    ) -> None:
        self.battlefield = battlefield
        self.rules = battlefield.rules
        self.board = battlefield.board
        self.world = world
        self.dice = dice
        self.events: list[AnyEvent] = []
        self.shaken: list[TeamId] = []
        """Neighbours of eliminated teams that have yet to roll (7.6)."""
        self.stranded: list[TeamId] = []
        """Passengers of lost vehicles that have yet to take their points (4.6)."""
        self.move_cache: dict[Hashable, Any] = {}
        """A cache of reachable hexes, which copies share. Every event clears it, but for a
        payment or a move by the side whose turn it is.
        """
        self._occupancy = occupancy

    def copy(self, dice: Dice | None = None) -> "Tabletop":
        dice = dice or self.dice.copy()
        twin = type(self)(self.battlefield, self.world.copy(), dice, self._occupancy)
        twin.move_cache = self.move_cache
        return twin

    def emit(self, event: AnyEvent) -> None:
        """Apply an event to the world, and record it."""
        if type(event) is Moved and event.team in self.world.position:
            self._follow(event.team, event.path[-1])
        elif type(event) not in _BOOKKEEPING:
            self.move_cache = {}
            if type(event) in effects.CHANGES_POSITIONS:
                self._occupancy = None
        self.events.append(event)
        effects.apply(self.world, event)

    def _follow(self, team: TeamId, to: Hex) -> None:
        """Most events are moves, so a move updates the occupancy where other events clear it."""
        world, occupancy = self.world, self._occupancy
        side, start = world.teams[team].side, world.position[team]
        if side != world.side:
            self.move_cache = {}
        # A move that is only previewed may end on another team, which needs a full rebuild.
        if (
            occupancy
            and to not in occupancy.occupant
            and len(occupancy.occupant) == len(world.position)
        ):
            self._occupancy = occupancy.after_move(self.board, side, start, to)
        else:
            self._occupancy = None

    @property
    def occupancy(self) -> Occupancy:
        if self._occupancy is None:
            self._occupancy = Occupancy.of(self.battlefield, self.world)
        return self._occupancy

    def home(self, side: Side) -> Home:
        return self.battlefield.homes[self.world.companies[side].edge]

    def near_enemy(self, side: Side, radius: int) -> HexSet:
        return self.battlefield.around[self.occupancy.held[1 - side], radius]

    def engaged(self, team: TeamId) -> bool:
        """Whether a team is next to an enemy (4.3)."""
        enemy = 1 - self.world.teams[team].side
        return self.board.has(self.occupancy.zone[enemy], self.world.where(team))
