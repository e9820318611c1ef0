"""What mines, barrages that are yet to land, and unscouted ground may do to a team."""

from functools import cache

from game.ai.officer.situation import Situation
from game.board.hexes import HexSet, bits
from game.board.terrain import CoverClass
from game.rules import he_fire
from game.rules.aiming import exposure
from game.rules.concealment import hex_cover
from game.rules.odds.shelling import caught_by
from game.rules.shifts import Circumstances, shifts
from game.world.components import TeamId
from game.world.kinds import Armour

AMBUSH_RANGE = 6
"""Within this many hexes, hidden men could fire a rocket at a vehicle, or charge it."""


def barrage_harm(situation: Situation, team: TeamId, case: Circumstances | None = None) -> float:
    """What a team could expect to lose if a barrage caught it: as it stands, or in this case."""
    mark, rules = situation.mark(team), situation.rules
    base = rules.support.columns.get(situation.world.teams[team].kind.armour, 0)
    column = base and he_fire.column_for(
        rules, base, shifts(rules, case or exposure(situation.imagined, team))
    )
    return situation.attacks.on_column(column, mark.target).harm(mark.value)


def hazards(situation: Situation, team: TeamId) -> dict[int, float]:
    """What a team could expect to lose by ending its move in each hex, by the hex's bit."""
    tabletop, world, board = situation.tabletop, situation.world, situation.board
    if not world.on_table(team):
        return {}
    risk = situation.weights.unscouted * situation.values.of[team].worth
    found = dict.fromkeys(bits(_unscouted(situation, team)), risk)
    if not (world.mines or world.barrages):
        return found
    mark, kind, rules = situation.mark(team), world.teams[team].kind, situation.rules
    column = he_fire.column_for(rules, rules.works.mine_columns.get(kind.armour, 0), ())
    mined = situation.attacks.on_column(column, mark.target).harm(mark.value)
    found |= {board.index[at]: mined for at in world.mines if at != world.where(team)}

    @cache
    def harm(cover: CoverClass) -> float:
        return barrage_harm(situation, team, Circumstances(cover=cover, protection=kind.protection))

    for barrage in world.barrages:
        for at, caught in caught_by(tabletop, barrage.at).items():
            index = board.index[at]
            found[index] = found.get(index, 0) + float(caught) * harm(hex_cover(tabletop, at))
    return found


def _unscouted(situation: Situation, team: TeamId) -> HexSet:
    """Where a vehicle would be nearer to men who may be hiding than any recce or foot team is."""
    world, board, found = situation.world, situation.board, 0

    def goes_first(each: TeamId) -> bool:
        return world.teams[each].kind.recce or world.teams[each].kind.armour is Armour.GROUP

    if not situation.guesses or goes_first(team):
        return 0
    ours = situation.tabletop.occupancy.teams[situation.side]
    ahead = [world.where(each) for each in ours if goes_first(each)]
    for guess in situation.guesses if ahead else ():
        if world.teams[guess.team].kind.armour is Armour.GROUP:
            nearest = min(board.distance(guess.at, at) for at in ahead)
            found |= board.within(guess.at, min(AMBUSH_RANGE, nearest))
    return found & board.everywhere
