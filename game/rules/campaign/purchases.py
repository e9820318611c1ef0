"""What replacement points buy (15.2)."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.campaign.company import CompanyRecord, PlatoonRecord, with_platoon
from game.rules.data import RulesData
from game.rules.forces import team_cost


class Ware(Enum):
    REPLACEMENT = auto()
    WEAPON = auto()
    TEAM = auto()
    BARRAGE = auto()
    SMOKE = auto()


class Purchase(NamedTuple):
    ware: Ware
    price: int
    platoon: int = 0
    """The platoon's place in the company."""
    kind: str = ""
    """The kind of team that the platoon gets."""
    instead_of: str = ""
    """The kind of team that a better weapon goes to."""


def for_platoon(rules: RulesData, company: CompanyRecord, number: int) -> Iterator[Purchase]:
    """All that a platoon may be bought, whether or not the company can afford it."""
    platoon, by = company.platoons[number], rules.campaign

    def price(kind: str) -> int:
        return team_cost(rules, kind, platoon.quality)

    for kind in platoon.missing:
        yield Purchase(Ware.REPLACEMENT, price(kind), number, kind)
    for old, new in by.better_weapons:
        if old in platoon.teams:
            yield Purchase(Ware.WEAPON, price(new) - price(old) + by.surcharge, number, new, old)
    if len(platoon.full_strength) < by.largest_platoon and not platoon.missing:
        for kind in dict.fromkeys(platoon.full_strength):
            yield Purchase(Ware.TEAM, price(kind) + by.surcharge, number, kind)


def calls_bought(rules: RulesData, company: CompanyRecord) -> dict[Purchase, int]:
    """Each kind of support, with how many calls of it the company has."""
    by = rules.campaign
    return {
        Purchase(Ware.BARRAGE, by.barrage_price): company.barrages,
        Purchase(Ware.SMOKE, by.smoke_price): company.smoke,
    }


def support(rules: RulesData, company: CompanyRecord) -> Iterator[Purchase]:
    calls = calls_bought(rules, company).items()
    return (purchase for purchase, count in calls if count < rules.campaign.most_calls)


def bought(company: CompanyRecord, purchase: Purchase) -> CompanyRecord:
    """The company after a purchase, which must be on offer and which it must afford."""
    ware, price, number, kind, instead_of = purchase
    assert price <= company.replacement_points
    company = replace(company, replacement_points=company.replacement_points - price)
    if ware is Ware.BARRAGE:
        return replace(company, barrages=company.barrages + 1)
    if ware is Ware.SMOKE:
        return replace(company, smoke=company.smoke + 1)
    platoon = company.platoons[number]
    if ware is Ware.WEAPON:
        return with_platoon(company, number, _rearmed(platoon, instead_of, kind))
    teams = (*platoon.teams, kind)
    diluted = platoon.experience * len(platoon.teams) // len(teams)
    full = teams if ware is Ware.TEAM else platoon.full_strength
    joined = replace(platoon, teams=teams, full_strength=full, experience=diluted)
    return with_platoon(company, number, joined)


def _rearmed(platoon: PlatoonRecord, old: str, new: str) -> PlatoonRecord:
    def swapped(kinds: tuple[str, ...]) -> tuple[str, ...]:
        # The last of its kind gets it, so the command team changes only if it must.
        place = max(n for n, kind in enumerate(kinds) if kind == old)
        return (*kinds[:place], new, *kinds[place + 1 :])

    teams, full = swapped(platoon.teams), swapped(platoon.full_strength)
    return replace(platoon, teams=teams, full_strength=full)
