"""An order that has passed its check, and the checks that every order shares."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.battle.decisions import Agenda
from game.board.hexes import Hex
from game.board.paths import Path
from game.rules.action_points import Cost
from game.rules.refusal import Refusal, require
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId
from game.world.kinds import Weapon

NOT_YOURS = Refusal("not_yours", "That isn't one of your teams on the table", "3.1")
NOT_AN_ENEMY = Refusal("not_an_enemy", "That isn't an enemy team on the table", "6.1")
NO_SUCH_WEAPON = Refusal("no_such_weapon", "This team has no such weapon", "2.5")
OFF_THE_BOARD = Refusal("off_the_board", "That hex is off the board", "1.1")
OCCUPIED = Refusal("occupied", "A team is in that hex already", "4.3")
BURNING = Refusal("burning", "That hex is burning", "6.5")


class CheckedOrder(Struct, frozen=True):
    cost: Cost
    carry_out: Callable[[Tabletop, Any], Agenda]
    """Pays, rolls and emits the events. It returns the steps that take the decision's place.

    An order is checked on its side's view, so this is given the whole battle and the true decision.
    """
    path: Path = ()


def require_own(tabletop: Tabletop, side: Side, team: TeamId) -> None:
    require(tabletop.world.on_table(team) and tabletop.world.teams[team].side == side, NOT_YOURS)


def require_enemy(tabletop: Tabletop, side: Side, team: TeamId) -> None:
    require(tabletop.world.on_table(team) and tabletop.world.teams[team].side != side, NOT_AN_ENEMY)


def require_weapon(tabletop: Tabletop, team: TeamId, weapon: str) -> Weapon:
    require(weapon in tabletop.world.teams[team].kind.weapons, NO_SUCH_WEAPON)
    return tabletop.rules.weapons[weapon]


def require_on_board(tabletop: Tabletop, *hexes: Hex) -> None:
    require(all(at in tabletop.board.cells for at in hexes), OFF_THE_BOARD)


def no_footing(tabletop: Tabletop, team: TeamId, at: Hex) -> Refusal:
    moves = tabletop.world.teams[team].kind.moves.replace("_", "-")
    terrain = tabletop.board.cells[at].terrain.replace("_", " ")
    return Refusal("impassable", f"Impassable: {moves} teams can't enter {terrain} hexes", "1.2")
