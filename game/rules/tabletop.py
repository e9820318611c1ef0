"""What every resolver works on: the ground, the world on it, the dice, and the events so far."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from game.board.board import Board
from game.board.edges import Home
from game.board.hexes import Hex, HexSet
from game.board.sight import Sight
from game.rules import effects
from game.rules.dice import Dice
from game.rules.events import Acted, AnyEvent, Moved, Paid, PlatoonOrdered
from game.rules.ground import Ground
from game.world.components import Side, TeamId
from game.world.store import World


class Survey(Struct, frozen=True):
    """Who stands where, as sets of hexes. Pairs are by side. Copies of a battle share it."""

    occupant: dict[Hex, TeamId]
    teams: tuple[list[TeamId], list[TeamId]]
    """Teams on the table, passengers too, as listed."""
    burning: HexSet
    sight: Sight
    held: list[HexSet]
    occupied: HexSet
    zone: list[HexSet]
    """A side's hexes and those next to them."""
    closed: tuple[HexSet, HexSet]
    """The hexes that a side may not enter (4.3, 6.5)."""

    @staticmethod
    def of(ground: Ground, world: World) -> "Survey":
        board = ground.board
        teams: tuple[list[TeamId], list[TeamId]] = ([], [])
        held = [0, 0]
        for team, listed in world.teams.items():
            if at := world.position.get(team):
                held[listed.side] |= board.bit(at)
            if at or team in world.aboard:
                teams[listed.side].append(team)
        occupant = {at: team for team, at in world.position.items()}
        burning = board.set_of(world.burning)
        zone = [board.around(hexes) for hexes in held]
        return _survey(occupant, teams, burning, ground.sight.with_fires(burning), held, zone)

    def after_move(self, board: Board, side: Side, start: Hex, end: Hex) -> "Survey":
        """As `of` would find it once the team in one hex has gone to a free one."""
        occupant, held, zone = self.occupant.copy(), self.held.copy(), self.zone.copy()
        occupant[end] = occupant.pop(start)
        held[side] ^= board.bit(start) ^ board.bit(end)
        zone[side] = board.around(held[side])
        return _survey(occupant, self.teams, self.burning, self.sight, held, zone)


def _survey(
    occupant: dict[Hex, TeamId],
    teams: tuple[list[TeamId], list[TeamId]],
    burning: HexSet,
    sight: Sight,
    held: list[HexSet],
    zone: list[HexSet],
) -> Survey:
    closed = (zone[1] | burning, zone[0] | burning)
    return Survey(occupant, teams, burning, sight, held, held[0] | held[1], zone, closed)


_BOOKKEEPING = frozenset({Paid, PlatoonOrdered, Acted})


class Tabletop:
    __slots__ = (
        "_survey", "board", "dice", "events", "ground", "notes", "rules", "shaken", "stranded",
        "world",
    )  # fmt: skip

    def __init__(
        self, ground: Ground, world: World, dice: Dice, survey: Survey | None = None
    ) -> None:
        self.ground = ground
        self.rules = ground.rules
        self.board = ground.board
        self.world = world
        self.dice = dice
        self.events: list[AnyEvent] = []
        self.shaken: list[TeamId] = []
        """Neighbours of eliminated teams that have yet to roll (7.6)."""
        self.stranded: list[TeamId] = []
        """Passengers of lost vehicles that have yet to take their points (4.6)."""
        self.notes: dict[Hashable, Any] = {}
        """Workings that no payment can spoil, nor a move by the side whose turn it is.

        Any other event starts them afresh. Until one does, copies share them.
        """
        self._survey = survey

    def copy(self, dice: Dice | None = None) -> "Tabletop":
        twin = Tabletop(self.ground, self.world.copy(), dice or self.dice.copy(), self._survey)
        twin.notes = self.notes
        return twin

    def tell(self, event: AnyEvent) -> None:
        """Make something so, and record it."""
        if type(event) is Moved and event.team in self.world.position:
            self._follow(event.team, event.path[-1])
        elif type(event) not in _BOOKKEEPING:
            self.notes = {}
            if type(event) in effects.CHANGES_POSITIONS:
                self._survey = None
        self.events.append(event)
        effects.apply(self.world, event)

    def _follow(self, team: TeamId, to: Hex) -> None:
        """Most events are moves, so these mend the survey where the others discard it."""
        world, survey = self.world, self._survey
        side, start = world.teams[team].side, world.position[team]
        if side != world.side:
            self.notes = {}
        # A team that is only imagined somewhere may share a hex, which needs a fresh survey.
        if survey and to not in survey.occupant and len(survey.occupant) == len(world.position):
            self._survey = survey.after_move(self.board, side, start, to)
        else:
            self._survey = None

    @property
    def survey(self) -> Survey:
        if self._survey is None:
            self._survey = Survey.of(self.ground, self.world)
        return self._survey

    def home(self, side: Side) -> Home:
        return self.ground.homes[self.world.companies[side].edge]

    def near_enemy(self, side: Side, radius: int) -> HexSet:
        return self.ground.around[self.survey.held[1 - side], radius]

    def engaged(self, team: TeamId) -> bool:
        """Next to an enemy (4.3)."""
        enemy = 1 - self.world.teams[team].side
        return self.board.has(self.survey.zone[enemy], self.world.where(team))
