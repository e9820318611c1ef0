"""Exact odds for teams under a barrage, or in mines (13.1, 13.4)."""

from fractions import Fraction

from game.board.hexes import Hex
from game.rules import he_fire, support
from game.rules.events import Shelling
from game.rules.odds.dummy_target import Outcome, as_target
from game.rules.odds.oddsmaker import Chances, Odds, oddsmaker, tally
from game.rules.tabletop import Tabletop
from game.world.components import TeamId


def shelling_odds(top: Tabletop, team: TeamId, source: Shelling) -> Odds:
    """If the team is caught where it stands."""
    rules = top.rules
    columns = rules.works.mine_columns if source is Shelling.MINES else rules.support.columns
    column = he_fire.shelling_sum(top, team, source, columns).column
    return oddsmaker(rules).fire_for_effect(column, as_target(top, team))


def landing_chances(top: Tabletop, marked: Hex) -> Chances[Hex]:
    drifts = Fraction(min(6, top.rules.support.drifts_on), 6)
    astray = ((support.drifted(top, marked, die), drifts / 6) for die in range(1, 7))
    return {at: its for at, its in tally([(marked, 1 - drifts), *astray]).items() if its}


def chance_to_be_caught(top: Tabletop, marked: Hex, at: Hex) -> Fraction:
    landings = landing_chances(top, marked).items()
    return sum((its for to, its in landings if top.board.distance(to, at) <= 1), Fraction(0))


def barrage_odds(top: Tabletop, marked: Hex) -> dict[TeamId, Odds]:
    """For each team that it could catch, if all stay as they are. The drift is counted in."""
    found = {}
    for team in he_fire.teams_under(top, top.board.within(marked, 2)):
        if caught := chance_to_be_caught(top, marked, top.world.where(team)):
            odds = shelling_odds(top, team, Shelling.BARRAGE)
            ends = [(outcome, chance * caught) for outcome, chance in odds.outcomes.items()]
            missed = [(Outcome.of(top.world, team), 1 - caught)] * (caught < 1)
            found[team] = Odds(tally(ends + missed), hit=odds.hit * caught, fire=odds.fire * caught)
    return found
