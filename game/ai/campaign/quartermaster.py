"""Who should fight the next battle, and what to buy for it."""

from collections.abc import Iterator

from game.board.terrain import Mobility
from game.files.campaigns.battles import CampaignScenario
from game.files.forces import kinds_in
from game.rules.campaign.company import CompanyRecord, as_listed
from game.rules.campaign.purchases import Purchase, Ware, bought, for_platoon, support
from game.rules.data import RulesData
from game.rules.forces import team_cost
from game.world.kinds import Armour, TeamKind

_BODY = 6
"""What any team is worth beside its price: it gives its platoon AP, and can be shot at."""
_FURTHER_RECCE = 0.8
"""Each recce platoon counts for this much of the one before."""
_KILLS_TANKS = 10
"""The least column against medium armour of a weapon that is carried to kill tanks."""


class _Needs:
    """What a battle asks of the company, as far as its player may know."""

    def __init__(self, rules: RulesData, battle: CampaignScenario) -> None:
        scenario, side, plan = battle.scenario, battle.battle.side, battle.scenario.plan
        objectives, self._rules = scenario.objectives, rules
        self.probing, self.most_platoons = plan is None, battle.most_platoons
        self.ground = any(objective.ground for objective in objectives)
        exits = [it.points for it in objectives if it.way_out and it.seeker == side]
        self._leaving = bool(exits)
        self._running = 0 < sum(it.points for it in objectives) < 2 * sum(exits)
        self._waiting = bool(plan and plan.sides[side].dug_in)
        enemy = kinds_in(scenario.forces[1 - side])
        tanks = any(scenario.rules.teams[kind].takes_riders for kind in enemy)
        self._tanks = 1.0 if scenario.has_secret_list(1 - side) else 1.3 if tanks else 0.6

    def suits(self, kind: TeamKind) -> float:
        weapons = [self._rules.weapons[weapon] for weapon in kind.weapons]
        hunter = any(it.columns.get(Armour.MEDIUM, 0) >= _KILLS_TANKS for it in weapons)
        worth = self._tanks if hunter else 1
        if kind.armour is not Armour.GROUP:
            worth = max(1, worth)  # a tank has its uses where there is no other
        if kind.moves is Mobility.GUN and not self._waiting:
            worth *= 0.5 if self._running else 0.8
        if self._leaving and kind.armour is not Armour.GROUP:
            return worth * (1.6 if self._running else 1.2)
        if kind.recce:  # it alone scores in Probing Attack (11.6), and it claims no ground (12.3)
            worth *= 1.8 if self.probing else 0.6 if self.ground else 1
        return worth


def best_platoons(
    rules: RulesData, company: CompanyRecord, battle: CampaignScenario
) -> tuple[int, ...]:
    return _best_for(rules, company, _Needs(rules, battle))


def _best_for(rules: RulesData, company: CompanyRecord, needs: _Needs) -> tuple[int, ...]:
    worths: dict[int, float] = {}
    for number, platoon in enumerate(company.platoons):
        quality = as_listed(rules, platoon).quality
        if platoon.teams:
            worths[number] = sum(
                (team_cost(rules, kind, quality) + _BODY) * needs.suits(rules.teams[kind])
                for kind in platoon.teams
            )
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    recce = [n for n in ranked if rules.teams[company.platoons[n].teams[0]].recce]
    for place, number in enumerate(recce):
        worths[number] *= _FURTHER_RECCE**place
    ranked.sort(key=worths.__getitem__, reverse=True)
    if needs.ground and (claimer := next((n for n in ranked if n not in recce), None)) is not None:
        ranked.sort(key=lambda number: number != claimer)
    return tuple(sorted(ranked[: needs.most_platoons]))


def with_purchases(
    rules: RulesData, company: CompanyRecord, battle: CampaignScenario
) -> CompanyRecord:
    """Spend all that can be spent on the platoons that will fight. The others rest for nothing."""
    needs = _Needs(rules, battle)
    while wanted := [
        purchase
        for purchase in _wishes(rules, company, needs)
        if purchase.price <= company.replacement_points
    ]:
        company = bought(company, wanted[0])
    return company


def _wishes(rules: RulesData, company: CompanyRecord, needs: _Needs) -> Iterator[Purchase]:
    chosen = _best_for(rules, company, needs) or range(len(company.platoons))
    offers = [offer for number in chosen for offer in for_platoon(rules, company, number)]
    offers.sort(key=lambda offer: (len(company.platoons[offer.platoon].missing), -offer.price))
    yield from (offer for offer in offers if offer.ware is Ware.REPLACEMENT)
    yield from (offer for offer in offers if offer.ware is Ware.TEAM)
    if not needs.probing:
        yield from (offer for offer in support(rules, company) if offer.ware is Ware.BARRAGE)
    yield from (
        it for it in offers if it.ware is Ware.WEAPON and it.instead_of != "machine_gun_team"
    )
