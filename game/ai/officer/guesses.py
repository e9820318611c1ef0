"""Under fog: where the enemies that a side doesn't know might be, from its view alone (14.1)."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.board.hex_map import Edge
from game.board.hexes import Hex, HexSet
from game.rules.dice import ScriptedDice
from game.rules.fog.sighting import Viewer, look, ruled_out, viewers_of
from game.rules.forces import PLATOONS_IN_A_COMPANY
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.world.components import Activity, Phase, Platoon, Posting, Side, TeamId
from game.world.store import World

STILL_THERE, ON_THE_MOVE = 0.8, 0.5
"""The chance that a team is where its faded counter is: if it has cause to stay, and if not."""
GUESSED = 0.3
"""The chance that a team with no faded counter is where it is guessed to be."""
PACE = 0.6
"""The share of a full move that a platoon is taken to make in a turn."""
SEARCH = (2, 5, 9)
"""A guess is the nearest hex that could hide the team, within each of these radii in turn."""
OPEN_GROUND = 3
"""An open hex must be this much nearer than one with cover, to be the better guess."""
ATTACKERS_ODDS = 1.4
"""How much stronger than a company that is dug in its attacker is taken to be."""


class Guess(NamedTuple):
    team: TeamId
    at: Hex
    chance: float
    stands_for: int
    """How many teams the guess is for: a platoon's unremembered teams are guessed as one."""
    moving: bool


def imagine(tabletop: Tabletop, guesses: list[Guess]) -> Tabletop:
    """The tabletop as it would be if the guesses were right."""
    world = tabletop.world.copy()
    for guess in guesses:
        world.position[guess.team] = guess.at
        world.activity[guess.team] = Activity(moved=guess.moving)
    return Tabletop(tabletop.battlefield, world, ScriptedDice())


def suppose_the_rest(view: World, side: Side) -> None:
    """Fill out an enemy's secret list with platoons like our own, to a strength that would make a
    fair fight. They are then guessed at like any others that haven't been seen."""
    enemy = 1 - side
    if not (view.plan and view.list_is_secret(enemy)):
        return
    odds = ATTACKERS_ODDS ** (view.plan.sides[side].dug_in - view.plan.sides[enemy].dug_in)
    expected, ours = odds * len(view.teams_of(side)), view.platoons_of(side).values()
    for number, like in enumerate([*ours, *ours], PLATOONS_IN_A_COMPANY.stop):
        if len(view.teams_of(enemy)) + len(like.teams) > expected:
            continue
        key = f"supposed {number}"
        teams = {f"{key} {team}": view.teams[team] for team in like.teams}
        view.teams |= {team: replace(it, side=enemy, platoon=key) for team, it in teams.items()}
        view.leader[leader := next(iter(teams))] = 0
        view.platoons[key] = Platoon(
            key, enemy, number, tuple(teams), leader, like.recce, Posting.UNKNOWN
        )


class Guesser:
    def __init__(self, tabletop: Tabletop, side: Side) -> None:
        self._tabletop, self._world, self._board = tabletop, tabletop.world, tabletop.board
        self._enemy, occupancy = 1 - side, tabletop.occupancy
        self._last_seen = tabletop.world.knowledge(side).last_seen
        self._viewers: list[Viewer] = viewers_of(tabletop, side)
        self._taken = occupancy.zone[side] | occupancy.occupied | occupancy.impassable
        plan = tabletop.world.plan
        self._dug_in = bool(plan and plan.sides[self._enemy].dug_in)
        self._turn = tabletop.world.companies[self._enemy].turn

    def guesses(self) -> list[Guess]:
        if self._world.phase is Phase.SET_UP and not self._dug_in:
            return []
        found, platoons = list(self._remembered()), self._world.platoons_of(self._enemy)
        placed = self._world.position | {guess.team: guess.at for guess in found}
        for number, platoon in enumerate(platoons.values()):
            in_play = [team for team in platoon.teams if team not in self._world.fate]
            lost = [t for t in in_play if t not in placed and not self._world.on_table(t)]
            if not lost:
                continue
            team = max(lost, key=lambda team: self._world.teams[team].kind.cost)
            beside = next((placed[mate] for mate in in_play if mate in placed), None)
            near = beside or self._expected(team, (number + 0.5) / len(platoons))
            if at := self._hiding_place(team, near):
                # Half of a company starts in reserve, unless its mission says otherwise.
                by_dice = mission_of(self._world).due_to_arrive(self._enemy) is None
                there = not by_dice or platoon.posting is not Posting.UNKNOWN
                count = len(lost) if there else max(1, len(lost) // 2)
                found.append(Guess(team, at, GUESSED, count, not self._dug_in))
                self._taken |= self._board.bit(at)
        return found

    def _remembered(self) -> Iterator[Guess]:
        for team, last in self._last_seen.items():
            sheltered = self._board.has(self._tabletop.battlefield.cover, last.at)
            stays, fresh = self._dug_in or sheltered, last.turn >= self._turn - 1
            free = not self._board.has(self._taken, last.at)
            if last.faded_counter and free and (stays or fresh):
                self._taken |= self._board.bit(last.at)
                yield Guess(team, last.at, STILL_THERE if stays else ON_THE_MOVE, 1, not stays)

    def _expected(self, team: TeamId, share: float) -> Hex:
        """Where a team should be by now. `share` spreads unseen platoons along their ground."""
        world, last = self._world, self._last_seen.get(team)
        start = last.at if last else self._home(share)
        turns = self._turn - last.turn if last else self._turn
        aims = self._aims(team, start)
        if self._dug_in:
            return aims[int(share * len(aims))] if aims and not last else start
        aim = min(aims, key=lambda at: self._board.distance(start, at))
        movement = self._tabletop.rules.movement
        gone = PACE * turns * movement.points / movement.steps[world.teams[team].kind.moves].open
        part = min(1, gone / max(1, self._board.distance(start, aim)))
        near = Hex(*(round(a + part * (b - a)) for a, b in zip(start, aim, strict=True)))
        return near if near in self._board.cells else start

    def _home(self, share: float) -> Hex:
        plan, home = self._world.plan, self._tabletop.home(self._enemy)
        edge = self._world.companies[self._enemy].edge
        ground = plan and plan.sides[self._enemy].deploy
        hexes = ground or self._board.hexes(home.edge_hexes)
        along = sorted(hexes, key=lambda at: at.row if edge in (Edge.LEFT, Edge.RIGHT) else at.col)
        return along[int(share * len(along))]

    def _aims(self, team: TeamId, start: Hex) -> list[Hex]:
        """The hexes that an enemy team is likely to guard, or to make for."""
        tabletop, aims = self._tabletop, []
        for state in mission_of(self._world).objectives(tabletop):
            objective, ground = state.objective, state.open_ground
            if ground and (state.owner == self._enemy or not self._dug_in):
                aims.append(ground)
            elif objective.way_out and objective.seeker == self._enemy:
                edge = tabletop.battlefield.homes[objective.way_out].edge_hexes
                aims.append(self._nearest(start, edge))
        if aims or self._dug_in:
            return aims
        ours = tabletop.home(1 - self._enemy)
        runs = self._world.teams[team].kind.recce
        return [self._nearest(start, ours.edge_hexes if runs else ours.half)]

    def _nearest(self, start: Hex, hexes: HexSet) -> Hex:
        """The nearest of these hexes to `start`. Of several, it is the one straight ahead."""
        if self._board.has(hexes, start):
            return start
        return min(
            self._board.hexes(hexes & self._board.beside(self._board.everywhere & ~hexes)),
            key=lambda at: (at.col - start.col) ** 2 + (at.row - start.row) ** 2,
            default=start,
        )

    def _hiding_place(self, team: TeamId, near: Hex) -> Hex | None:
        tabletop, board, cover = self._tabletop, self._board, self._tabletop.battlefield.cover
        footing = tabletop.battlefield.pace[self._world.teams[team].kind.moves].footing
        for radius in SEARCH:
            hexes = board.within(near, radius) & footing & ~self._taken
            seen = look(tabletop, self._viewers, hexes)
            hexes &= ~ruled_out(tabletop, seen, team)
            if hexes := hexes & (cover | ~seen.in_sight):
                return min(
                    board.hexes(hexes),
                    key=lambda at: (
                        board.distance(near, at) + OPEN_GROUND * (not board.has(cover, at))
                    ),
                )
        return None
