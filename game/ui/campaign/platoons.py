"""A platoon between battles: its teams, its record, and the gaps that replacements can fill."""

from collections.abc import Callable, Sequence
from functools import partial

from game.battle.text.formatting import a_leader
from game.rules.campaign.company import CompanyRecord, as_listed, next_rise
from game.rules.campaign.purchases import Purchase, Ware, for_platoon
from game.rules.data import RulesData
from game.ui import kit
from game.ui.art.counters import counter
from game.ui.campaign.words import dilution, team_names
from game.ui.kit import Box, Ui, theme
from game.ui.picker.companies import about_kind, look
from game.world.kinds import QUALITY_NAMES

HEIGHT = 48
TEAMS_WIDTH = 200


def too_dear(company: CompanyRecord, purchase: Purchase) -> str:
    points = company.replacement_points
    return f"It costs {purchase.price}, and you have {points}." if purchase.price > points else ""


def draw_record(ui: Ui, box: Box, rules: RulesData, company: CompanyRecord, number: int) -> None:
    platoon = company.platoons[number]
    listed, rise = as_listed(rules, platoon), next_rise(rules, platoon)
    first, second = box.inset(0, 4).rows(2, 0)
    place = first.cut_right(66, 6)
    ui.text(place.move(0, -3), QUALITY_NAMES[listed.quality].capitalize(), theme.SMALL, "right")
    ui.text(first, platoon.name, theme.STRONG, may_shorten=True)
    bar = Box(place.x, place.bottom - 4, place.w, 3)
    ui.fill(bar, theme.TABLE, 3)
    if platoon.experience:
        share = platoon.experience / rise if rise else 1
        ui.fill(Box(bar).cut_left(max(6, round(bar.w * share))), theme.ACCENT, 3)
    ui.tip(place.union(bar), about_experience(rules, company, number), f"experience {number}")
    leader, post = a_leader(listed.leader), platoon.post
    if post:
        leader = f"{post.leader.name}, {'standing in' if post.away else leader}"
    ui.text(second, leader if post else f"With {leader}", theme.SMALL, may_shorten=True)


def about_experience(rules: RulesData, company: CompanyRecord, number: int) -> str:
    platoon = company.platoons[number]
    rise = next_rise(rules, platoon)
    further = f"It next rises at {rise}" if rise else "It can rise no further"
    return f"Its experience is {platoon.experience}. {further} (15.2)."


def cut_slots(row: Box) -> list[Box]:
    """The places for a platoon's counters, cut off the right of `row`."""
    return row.cut_right(TEAMS_WIDTH).centred(TEAMS_WIDTH, 36).columns(5, 4)


def draw_counters(
    ui: Ui, slots: Sequence[Box], rules: RulesData, company: CompanyRecord, kinds: Sequence[str]
) -> None:
    """Without their figures: a platoon's number changes from battle to battle."""
    for kind, slot in zip(kinds, slots, strict=False):
        plain = look(rules, kind, 0, company.nation)._replace(bare=True)
        ui.image(slot, counter(plain, ui.px(33), ui.palette))
        ui.tip(slot, f"{team_names(rules, company, [kind])}\n{about_kind(rules, kind)}")


def draw_teams(
    ui: Ui,
    row: Box,
    rules: RulesData,
    company: CompanyRecord,
    number: int,
    buy: Callable[[Purchase], object],
    why_not: str,
) -> None:
    """Draw the counters and a button for each lost team, cut off the right of `row`."""
    platoon, slots = company.platoons[number], cut_slots(row)
    draw_counters(ui, slots, rules, company, platoon.teams)
    offers = (it for it in for_platoon(rules, company, number) if it.ware is Ware.REPLACEMENT)
    for place, (offer, slot) in enumerate(
        zip(offers, slots[len(platoon.teams) :], strict=False), 1
    ):
        name = team_names(rules, company, [offer.kind])
        tip = f"Replace its {name} for {offer.price}. {dilution(rules, company, offer)}".strip()
        short = too_dear(company, offer)
        kit.button(
            ui, slot, f"+{offer.price}", partial(buy, offer), name=f"buy {number + 1}.{place}",
            tip=tip, disabled=why_not or (short and f"{name}: {short}"),
        )  # fmt: skip
