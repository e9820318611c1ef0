"""Moving a whole platoon with one gesture (4.2)."""

from game.battle.decisions import MoveTeams
from game.battle.orders import Move
from game.battle.state_machine import Battle
from game.board.hexes import Hex
from game.rules import movement
from game.rules.concealment import hex_cover
from game.rules.events import Gait, Moved
from game.rules.refusal import Refusal
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

COVER = 0.7
"""How many hexes out of its place a team goes for each column of cover."""
OUT_OF_COMMAND = 5.0
"""How many hexes out of its place a team goes to be a hex nearer to being in command."""


def platoon_move(battle: Battle, team: TeamId, to: Hex, double: bool = False) -> list[Move]:
    """This team's move, then those of its platoon that the same AP pays for. Empty if refused.

    The orders are legal in sequence, so long as no counter upsets them.
    """
    first = Move(team, to, double)
    if isinstance(battle.check(first), Refusal):
        return []
    tabletop, moves = battle.tabletop.copy(), [first]
    axial = tabletop.board.axial
    (from_q, from_r), (to_q, to_r) = axial[tabletop.world.position[team]], axial[to]
    gait = Gait.DOUBLE if double else Gait.MOVE
    mates = _mates(tabletop, team) if isinstance(battle.decision, MoveTeams) else []
    tabletop.emit(Moved(team, (to,), gait))
    for mate in mates:
        its_gait = Gait.MOVE if movement.why_no_double(tabletop, mate) else gait
        at = _place_in_formation(tabletop, mate, (to_q - from_q, to_r - from_r), its_gait)
        if at != tabletop.world.position[mate]:
            moves.append(Move(mate, at, its_gait is Gait.DOUBLE))
            tabletop.emit(Moved(mate, (at,), its_gait))
    return moves


def _mates(tabletop: Tabletop, team: TeamId) -> list[TeamId]:
    """The teams that move for no AP once this team has moved, the command team first."""
    world, key = tabletop.world, tabletop.world.teams[team].platoon
    if key is None:
        return []
    movement.order_platoon(tabletop, team)
    platoon = world.platoons[key]
    mates = [
        mate
        for mate in platoon.teams
        if mate != team
        and mate in world.position
        and not (movement.why_no_move(tabletop, mate) or movement.move_price(tabletop, mate))
        and not world.points(mate)
    ]
    return sorted(mates, key=lambda mate: mate != platoon.command_team)


def _place_in_formation(
    tabletop: Tabletop, team: TeamId, shift: tuple[int, int], gait: Gait
) -> Hex:
    """The best hex near the team's own place in the formation, which may be where it is."""
    world, board = tabletop.world, tabletop.board
    here, platoon = world.position[team], world.platoons[world.teams[team].platoon or ""]
    q, r = board.axial[here][0] + shift[0], board.axial[here][1] + shift[1]
    leading = team == platoon.command_team
    moved = [mate for mate in world.present(platoon) if world.done(mate).moved]
    anchors = [world.where(mate) for mate in (moved if leading else [platoon.command_team])]

    def fault(at: Hex) -> float:
        dq, dr = board.axial[at][0] - q, board.axial[at][1] - r
        out_of_command = sum(
            max(0, board.distance(at, anchor) - tabletop.rules.ranges.command) for anchor in anchors
        )
        cover = tabletop.rules.shifts.cover[hex_cover(tabletop, at)]
        out_of_place = (abs(dq) + abs(dr) + abs(dq + dr)) / 2
        return out_of_place + OUT_OF_COMMAND * out_of_command + COVER * cover

    return min([here, *board.hexes(movement.destinations(tabletop, team, gait))], key=fault)
