"""A platoon between battles: its teams, its record, and the gaps that replacements can fill."""

from collections.abc import Callable
from functools import partial

from game.battle.text.formatting import a_leader
from game.rules.campaign import CompanyRecord, as_listed, next_rise, replacement_price
from game.rules.data import RulesData
from game.ui import kit
from game.ui.art.counters import counter
from game.ui.kit import Box, Ui, theme
from game.ui.picker.companies import about_kind, look
from game.world.kinds import QUALITY_NAMES
from game.world.nations import kind_name

HEIGHT = 50
_SLOT = 42


def draw_record(ui: Ui, box: Box, rules: RulesData, company: CompanyRecord, number: int) -> None:
    platoon = company.platoons[number]
    listed, rise = as_listed(rules, platoon), next_rise(rules, platoon)
    first, second = box.inset(0, 4).rows(2, 0)
    rank = f"{QUALITY_NAMES[listed.quality].capitalize()}, with {a_leader(listed.leader)}"
    place = first.cut_right(ui.width(rank, theme.SMALL), 6)
    ui.text(place.move(0, -3), rank, theme.SMALL.tinted(theme.TEXT))
    ui.text(first, platoon.name, theme.STRONG, may_shorten=True)
    bar = Box(place.right - 100, place.bottom - 4, 100, 3)
    ui.fill(bar, theme.TABLE, 3)
    if platoon.experience:
        share = platoon.experience / rise if rise else 1
        ui.fill(Box(bar).cut_left(max(6, round(bar.w * share))), theme.ACCENT, 3)
    further = f"It next rises at {rise}" if rise else "It can rise no further"
    tip = f"Experience {platoon.experience}. {further} (15.2)."
    ui.tip(place.union(bar), tip, f"experience {number}")
    deeds = (
        f"Won {platoon.wins} of {platoon.battles}",
        f"destroyed {platoon.kills}",
        f"scored {platoon.scored}" if platoon.scored else "",
        f"lost {platoon.teams_lost}",
    )
    record = " · ".join(filter(None, deeds)) if platoon.battles else "Yet to fight"
    ui.text(second, record, theme.SMALL, may_shorten=True)


def draw_teams(
    ui: Ui,
    row: Box,
    rules: RulesData,
    company: CompanyRecord,
    number: int,
    buy: Callable[[int, str], object],
    why_not: str,
) -> None:
    """Draw the counters and a button for each lost team, cut off the right of `row`."""
    platoon = company.platoons[number]
    slots = row.cut_right(5 * _SLOT).centred(5 * _SLOT, 38).columns(5, 4)
    for kind, slot in zip(platoon.teams, slots, strict=False):
        ui.image(slot, counter(look(rules, kind, 0, company.nation), ui.px(33), ui.palette))
        ui.tip(slot, about_kind(rules, kind))
    gaps = zip(platoon.missing, slots[len(platoon.teams) :], strict=False)
    for place, (kind, slot) in enumerate(gaps):
        price = replacement_price(rules, platoon, kind)
        name = kind_name(kind, rules.teams[kind], company.nation)
        short = f"{name} costs {price}, and you have {company.replacement_points}."
        kit.button(
            ui, slot, f"+{price}", partial(buy, number, kind), name=f"buy {number + 1}.{place + 1}",
            tip=f"Buy a new {name} for {price}. It dilutes the platoon's experience (15.2).",
            disabled=why_not or (short if price > company.replacement_points else ""),
        )  # fmt: skip
