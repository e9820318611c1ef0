"""What a demonstration's step lays over the map."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.battle.decisions import OfferCounter, OfferDodge, PlaceTeams
from game.battle.orders import AnyOrder, FireOrder
from game.battle.text.outcomes import AttackEvent
from game.board.hexes import Hex, HexSet
from game.files.demos.playing import Played
from game.rules import events as ev
from game.rules.movement import destinations
from game.rules.tabletop import Tabletop
from game.ui.battle.playback.log import Line
from game.ui.kit import theme
from game.ui.map.marks import OFFERED, SHADE, Label, Marks, Region, Ring, SightLine, Trail
from game.world.components import Side, TeamId

_POINTED = theme.fade(theme.ACCENT, 120)
_FAINT = theme.fade(theme.TEXT, 36)


def marks_of(tabletop: Tabletop, played: Played, log: Sequence[Line], settled: bool) -> Marks:
    """What the step points at, and once it has settled, its shots, moves and losses."""
    show, marks, occupied = played.step.show, Marks(), tabletop.occupancy.occupant
    marks.regions += _regions(tabletop, played)
    marks.rings += (Ring(at) for team in show.teams for at in _hex_of(tabletop, team))
    if show.areas is not None:
        _mark_areas(marks, tabletop, show.areas, played)
    for line in log if settled else ():
        if isinstance(line.event, ev.Moved | ev.Left):
            marks.trails.append(Trail(line.hexes, theme.TEXT))
        elif isinstance(line.event, AttackEvent):
            marks.lines.append(SightLine(line.hexes[0], line.hexes[-1]))
        if isinstance(line.event, ev.Lost | ev.Left) and line.hexes[-1] not in occupied:
            marks.labels.append(Label(line.hexes[-1], line.event.fate.split("_")[0].capitalize()))
    if settled:
        _mark_what_is_held_up(marks, tabletop, played)
    return marks


def _mark_what_is_held_up(marks: Marks, tabletop: Tabletop, played: Played) -> None:
    """The order that waits for a counter, or the shot that was refused."""
    waiting = played.waiting_for
    if isinstance(waiting, OfferCounter):
        marks.trails.append(Trail(waiting.path, theme.TEXT))
    shot: AnyOrder | None = waiting.order if isinstance(waiting, OfferDodge) else None
    if played.refusal and not played.differences:
        shot = played.step.orders[-1]
    if isinstance(shot, FireOrder):
        for start, end in product(_hex_of(tabletop, shot.team), _hex_of(tabletop, shot.target)):
            if start != end:
                blocker = tabletop.occupancy.sight.blocker(start, end)
                marks.lines.append(SightLine(start, end, blocker))


def _hex_of(tabletop: Tabletop, team: TeamId | None) -> list[Hex]:
    return [tabletop.world.where(team)] if team and tabletop.world.on_table(team) else []


def _regions(tabletop: Tabletop, played: Played) -> Iterator[Region]:
    show, board = played.step.show, tabletop.board
    for at in _hex_of(tabletop, show.sight):
        seen = tabletop.occupancy.sight.seen_from(at, board.everywhere)
        yield Region(board.everywhere & ~seen, SHADE)
    for at in _hex_of(tabletop, show.command):
        yield Region(board.within(at, tabletop.rules.ranges.command), _FAINT, theme.TEXT)
    if show.reach in tabletop.world.position:
        yield Region(destinations(tabletop, show.reach), _FAINT, theme.TEXT)
    if show.hexes:
        yield Region(board.set_of(show.hexes), _POINTED, theme.INK)


def _mark_areas(marks: Marks, tabletop: Tabletop, side: Side, played: Played) -> None:
    rolled = [each.area for each in played.events if isinstance(each, ev.AreaRolled)]
    if isinstance(played.waiting_for, PlaceTeams):
        rolled.append(played.waiting_for.area)
    for number, area in tabletop.home(side).areas.items():
        if area:
            fill, edge = (OFFERED, theme.ACCENT) if number in rolled else (_FAINT, theme.TEXT)
            marks.regions.append(Region(area, fill, edge))
            marks.labels.append(Label(_middle(tabletop, area), f"Area {number}", edge))


def _middle(tabletop: Tabletop, area: HexSet) -> Hex:
    """The free hex nearest to the middle, so that a label there hides no counter."""
    board = tabletop.board
    hexes = board.hexes(area)
    col, row = (sum(axis) / len(hexes) for axis in zip(*hexes, strict=True))
    crowded = board.around(tabletop.occupancy.occupied)
    return min(
        hexes, key=lambda at: (board.has(crowded, at), abs(at.col - col) + abs(at.row - row))
    )
