"""Exact odds for teams under a barrage, or in mines (13.1, 13.4)."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from game.board.board import Board
from game.board.hexes import Hex
from game.rules import he_fire, support
from game.rules.events import Shelling
from game.rules.odds.dummy_target import Outcome, as_target
from game.rules.odds.oddsmaker import Chances, Odds, oddsmaker, tally
from game.rules.tabletop import Tabletop
from game.world.components import TeamId


def shelling_odds(tabletop: Tabletop, team: TeamId, source: Shelling) -> Odds:
    """The odds for a team that is shelled, or meets mines, where it stands."""
    rules = tabletop.rules
    columns = rules.works.mine_columns if source is Shelling.MINES else rules.support.columns
    column = he_fire.shelling_sum(tabletop, team, source, columns).column
    return oddsmaker(rules).fire_for_effect(column, as_target(tabletop, team))


def caught_by(tabletop: Tabletop, marked: Hex) -> Chances[Hex]:
    """For each hex that a barrage could fall on, the chance that it does."""
    return _caught_by(tabletop.board, marked, tabletop.rules.support.drifts_on)


@lru_cache(maxsize=512)
def _caught_by(board: Board, marked: Hex, drifts_on: int) -> Chances[Hex]:
    landings = [marked] * 6 * (6 - drifts_on)
    landings += [support.drifted(board, marked, die) for die in range(1, 7)] * drifts_on
    ways = Counter(at for centre in landings for at in (centre, *board.neighbours[centre]))
    return {at: Fraction(count, len(landings)) for at, count in ways.items()}


def barrage_odds(tabletop: Tabletop, marked: Hex) -> dict[TeamId, Odds]:
    """The odds for each team that a barrage could catch if nobody moves, allowing for drift."""
    found = {}
    for team in he_fire.teams_under(tabletop, tabletop.board.within(marked, 2)):
        if caught := caught_by(tabletop, marked).get(tabletop.world.where(team)):
            odds = shelling_odds(tabletop, team, Shelling.BARRAGE)
            ends = [(outcome, chance * caught) for outcome, chance in odds.outcomes.items()]
            missed = [(Outcome.of(tabletop.world, team), 1 - caught)] if caught < 1 else []
            found[team] = Odds(tally(ends + missed), hit=odds.hit * caught, fire=odds.fire * caught)
    return found
