"""What every resolver works on: the ground, the world on it, the dice, and the events so far."""

from game.board.edges import Home
from game.board.hexes import Hex, HexSet
from game.rules import effects
from game.rules.dice import Dice
from game.rules.events import AnyEvent
from game.rules.ground import Ground
from game.world.components import Side, TeamId
from game.world.store import World


class Survey:
    """Who stands where, as sets of hexes. Pairs are by side."""

    __slots__ = ("burning", "closed", "held", "occupant", "occupied", "sight", "teams", "zone")

    def __init__(self, ground: Ground, world: World) -> None:
        board, teams, index = ground.board, world.teams, ground.board.index
        self.occupant: dict[Hex, TeamId] = {at: team for team, at in world.position.items()}
        self.teams: tuple[list[TeamId], list[TeamId]] = ([], [])
        """Teams on the table, passengers too, as listed."""
        self.held: list[HexSet] = [0, 0]
        for team, listed in teams.items():
            if at := world.position.get(team):
                self.held[listed.side] |= 1 << index[at]
                self.teams[listed.side].append(team)
            elif team in world.aboard:
                self.teams[listed.side].append(team)
        self.occupied = self.held[0] | self.held[1]
        self.burning = board.set_of(world.burning) if world.burning else 0
        self.sight = ground.sight.with_fires(self.burning)
        self.zone = (board.around(self.held[0]), board.around(self.held[1]))
        """A side's hexes and those next to them."""
        self.closed = (self.zone[1] | self.burning, self.zone[0] | self.burning)
        """The hexes that a side may not enter (4.3, 6.5)."""


class Tabletop:
    __slots__ = (
        "_survey", "board", "dice", "events", "ground", "rules", "shaken", "stranded", "world",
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
        self._survey = survey

    def copy(self, dice: Dice | None = None) -> "Tabletop":
        return Tabletop(self.ground, self.world.copy(), dice or self.dice.copy(), self._survey)

    def tell(self, event: AnyEvent) -> None:
        """Make something so, and record it."""
        self.events.append(event)
        effects.apply(self.world, event)
        if type(event) in effects.CHANGES_POSITIONS:
            self._survey = None

    @property
    def survey(self) -> Survey:
        if self._survey is None:
            self._survey = Survey(self.ground, self.world)
        return self._survey

    def home(self, side: Side) -> Home:
        return self.ground.homes[self.world.companies[side].edge]

    def near_enemy(self, side: Side, radius: int) -> HexSet:
        return self.ground.around[self.survey.held[1 - side], radius]

    def engaged(self, team: TeamId) -> bool:
        """Next to an enemy (4.3)."""
        enemy = 1 - self.world.teams[team].side
        return self.board.has(self.survey.zone[enemy], self.world.where(team))
