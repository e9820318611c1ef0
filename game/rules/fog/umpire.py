"""The whole battle under fog: after each event, both sides learn what they now see (14.1)."""

from itertools import groupby

from game.board.hexes import Hex, HexSet
from game.rules import events as ev
from game.rules.battlefield import Battlefield
from game.rules.concealment import gone_to_ground, spotting_range
from game.rules.dice import Dice
from game.rules.fog.sighting import (
    Seen,
    Viewer,
    look,
    picked_out,
    ruled_out,
    seen_on_path,
    viewers_of,
    with_passenger,
)
from game.rules.fog.view import visible_activity
from game.rules.reinforcements import union
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Feature, Phase, Side, TeamId
from game.world.fog import LEARNT_BY_SIGHT
from game.world.store import World

_LOUD = (ev.Deed.FIRE, ev.Deed.COUNTER, ev.Deed.CHARGE)
_SHAKES = (ev.Attacked, ev.PointsTaken)
# Placing is left out: nobody looks until all are placed, so no placing can be made illegal.
_CHANGES_WHAT_IS_SEEN = frozenset({
    ev.TurnBegan, ev.PhaseBegan, ev.TurnEnded, ev.Acted, ev.Moved, ev.Left, ev.Boarded, ev.Lost,
    ev.CaughtFire, ev.SmokeLaid, ev.SmokeLifted, ev.DigInRolled, ev.ClearingRolled,
})  # fmt: skip


def tabletop_for(battlefield: Battlefield, world: World, dice: Dice) -> Tabletop:
    """The tabletop to play a battle on: an `Umpire` under fog, and otherwise a plain one."""
    return (Umpire if world.umpired else Tabletop)(battlefield, world, dice)


class Umpire(Tabletop):
    __slots__ = ()

    def emit(self, event: ev.AnyEvent) -> None:
        if type(event) not in _CHANGES_WHAT_IS_SEEN:
            super().emit(event)
            if type(event) in _SHAKES and not self.rules.ranges.shaken_teams_hide:
                _look_for(self, event.team)  # type: ignore[union-attr]
            return
        if isinstance(event, ev.Left):
            _follow(self, event)
        elif isinstance(event, ev.Boarded) and not _known(self.world, event.vehicle):
            _lose_sight(self, (event.team,), self.world.where(event.team))
        super().emit(event)
        if isinstance(event, ev.Moved):
            _follow(self, event)
        if not isinstance(event, ev.Acted):
            look_around(self)
        elif event.deed in _LOUD:
            give_away(self, event.team)
        else:
            _look_for(self, event.team)


def _look_for(tabletop: Tabletop, team: TeamId) -> None:
    """Let the enemy look again, if this team may have come out of hiding or gone to ground."""
    may_hide = not tabletop.rules.ranges.shaken_teams_hide and gone_to_ground(tabletop, team)
    if may_hide or not _known(tabletop.world, team):
        enemy = 1 - tabletop.world.teams[team].side
        _observe(tabletop, enemy, viewers_of(tabletop, enemy))


def look_around(tabletop: Tabletop) -> None:
    if tabletop.world.umpired and tabletop.world.phase is not Phase.SET_UP:
        for side in SIDES:
            _observe(tabletop, side, viewers_of(tabletop, side))


def give_away(tabletop: Tabletop, team: TeamId) -> None:
    """Make a team known to its enemy until its own side's next turn, or until it moves."""
    _sight(tabletop, with_passenger(tabletop.world, team), tabletop.world.where(team))
    tabletop.emit(ev.GivenAway(1 - tabletop.world.teams[team].side, team))


def _known(world: World, team: TeamId) -> bool:
    return team in world.knowledge(1 - world.teams[team].side).known


def sighting_of(world: World, team: TeamId, at: Hex) -> ev.Sighted:
    side, turn = 1 - world.teams[team].side, world.companies[world.side].turn
    last = world.knowledge(side).last_seen.get(team)
    return ev.Sighted(
        side, team, at, world.aboard.get(team), world.points(team), world.state_of(team),
        visible_activity(world, team), team in world.located,
        new=last is None or (last.at != at and last.turn < turn),
    )  # fmt: skip


def _sight(tabletop: Tabletop, teams: tuple[TeamId, ...], at: Hex) -> None:
    for team in teams:
        if not _known(tabletop.world, team):
            tabletop.emit(sighting_of(tabletop.world, team, at))


def _lose_sight(tabletop: Tabletop, teams: tuple[TeamId, ...], at: Hex) -> None:
    world = tabletop.world
    for team in reversed(teams):
        if _known(world, team):
            turn = world.companies[world.side].turn
            tabletop.emit(ev.OutOfSight(1 - world.teams[team].side, team, at, turn))


def _follow(tabletop: Tabletop, move: ev.Moved | ev.Left) -> None:
    """What the enemy sees of a move, and what the mover sees on its way."""
    world, team, path = tabletop.world, move.team, move.path
    side, teams = world.teams[team].side, with_passenger(world, team)
    gait = move.gait if isinstance(move, ev.Moved) else ev.Gait.MOVE
    seen = seen_on_path(tabletop, team, path)
    seen[0] = seen[0] or _known(world, team)
    for in_sight, places in groupby(range(len(path)), seen.__getitem__):
        if in_sight:
            stretch = list(places)
            first, last = stretch[0], stretch[-1]
            _sight(tabletop, teams, path[first])
            # One hex more, since they see where it goes out of sight.
            tabletop.emit(ev.SeenMoving(1 - side, team, path[first : last + 2], gait))
            if last + 1 < len(path):
                _lose_sight(tabletop, teams, path[last + 1])
    if len(path) > 2 or isinstance(move, ev.Left):
        radius = max(spotting_range(tabletop, each) for each in teams)
        _observe(tabletop, side, [*viewers_of(tabletop, side), *((at, radius) for at in path[1:])])


def _observe(tabletop: Tabletop, side: Side, viewers: list[Viewer]) -> None:
    world, board, knowledge = tabletop.world, tabletop.board, tabletop.world.knowledge(side)
    wrong_about = {
        feature: board.set_of(real) ^ board.set_of(believed)
        for feature in LEARNT_BY_SIGHT
        if (real := world.features.get(feature, ()))
        != (believed := knowledge.features.get(feature, ()))
    }
    among = tabletop.occupancy.held[1 - side]
    among |= board.set_of(seen.at for seen in knowledge.faded_counters.values())
    seen = look(tabletop, viewers, among | union(wrong_about.values()))
    known = 0
    for team in tabletop.occupancy.teams[1 - side]:
        if at := world.position.get(team):
            teams = with_passenger(world, team)
            if any(map(knowledge.known.get, teams)) or picked_out(tabletop, seen, team, at):
                _sight(tabletop, teams, at)
                known |= board.bit(at)
            else:
                _lose_sight(tabletop, teams, at)
    for team, last in world.knowledge(side).faded_counters.items():
        if board.has(ruled_out(tabletop, seen, team), last.at):
            tabletop.emit(ev.SeenEmpty(side, team))
    for feature, hexes in wrong_about.items():
        for at in board.hexes(hexes & _would_notice(tabletop, feature, seen, viewers, known)):
            tabletop.emit(ev.WorksSeen(side, feature, at, at in world.features.get(feature, ())))


def _would_notice(
    tabletop: Tabletop, feature: Feature, seen: Seen, viewers: list[Viewer], known: HexSet
) -> HexSet:
    """Works that are there are found from near by. That some are gone shows from afar."""
    board = tabletop.board
    there = board.set_of(tabletop.world.features.get(feature, ()))
    found = seen.close | known
    if feature is Feature.MINES:
        found = board.around(board.set_of(at for at, _ in viewers))
    return there & found | ~there & (seen.in_sight | board.around(known))
