"""The company between battles: who fights, and what it may buy."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.battle.text.formatting import a_leader, counted
from game.files.campaigns.progress import Progress
from game.rules.campaign.purchases import Purchase, Ware, calls_bought, support
from game.ui import kit
from game.ui.campaign import platoons
from game.ui.campaign.equip import about_post
from game.ui.kit import Box, Ui, theme

_CALLS = {Ware.BARRAGE: "barrage", Ware.SMOKE: "smoke screen"}


@dataclass(frozen=True)
class CompanyPanel:
    progress: Progress
    most: int
    """How many platoons may fight."""
    fixed: str
    """Why nothing may be changed, if so."""
    choose: Callable[[int, bool], object]
    buy: Callable[[Purchase], object]
    equip: Callable[[int], object]

    def draw(self, ui: Ui, box: Box) -> None:
        company, head = self.progress.company, box.cut_top(24, 4)
        points = f"{counted(company.replacement_points, 'point')} to spend"
        ui.text(head.cut_right(ui.width(points, theme.STRONG)), points, theme.STRONG)
        most = min(self.most, len(company.platoons))
        title = f"{counted(company.teams, 'team')} · {len(self.progress.chosen)} of {most} to fight"
        ui.text(head, f"The company · {title}".upper(), theme.SECTION)
        with kit.scroll_area(ui, box, "Platoons") as column:
            self._draw_commander(ui, column.cut_top(platoons.HEIGHT, 4))
            for number in range(len(company.platoons)):
                self._draw_platoon(ui, column.cut_top(platoons.HEIGHT, 4), number)

    def _draw_commander(self, ui: Ui, row: Box) -> None:
        company, rules = self.progress.company, self.progress.rules
        ui.fill(row, theme.CARD, theme.RADIUS)
        row, calls = row.inset(8, 4), calls_bought(rules, company).items()
        for offer, count in reversed(calls) if rules.campaign.most_calls else ():
            noun = _CALLS[offer.ware]
            sold_out = "" if offer in support(rules, company) else "You may buy no more."
            why_not = sold_out or platoons.too_dear(company, offer)
            inside = kit.card(
                ui, place := row.cut_right(132, 6), f"buy {noun}", partial(self.buy, offer),
                tip=f"Buy a {noun} for the next battle that allows support (15.2).",
                disabled=self.fixed or why_not,
            )  # fmt: skip
            ui.outline(place, theme.HOVER, width=1)  # or it is lost on the commander's card
            top, bottom = Box(inside.x, place.y + 2, inside.w, place.h - 4).rows(2, 0)
            style = theme.Style(13, True, theme.FAINT if self.fixed or why_not else theme.TEXT)
            ui.text(top, f"{offer.ware.name.title()} for {offer.price}", style, "centre")
            ui.text(bottom, f"{count or 'None'} bought", theme.SMALL, "centre")
        post, modifier = company.post, company.commander.leader
        first, second = row.rows(2, 0)
        ui.text(
            first, post.leader.name if post else "The commander", theme.STRONG, may_shorten=True
        )
        role = "Standing in as commander" if post and post.away else "In command"
        ui.text(second, f"{role}, {a_leader(modifier)}", theme.SMALL, may_shorten=True)
        if post:
            ui.tip(row, about_post(post, modifier), "commander")

    def _draw_platoon(self, ui: Ui, row: Box, number: int) -> None:
        company, rules, chosen = self.progress.company, self.progress.rules, self.progress.chosen
        ui.fill(row, theme.CARD, theme.RADIUS)
        row, fights = row.inset(8, 0), number in chosen
        full = "No more may fight in this battle." * (not fights and len(chosen) >= self.most)
        empty = "" if company.platoons[number].teams else "It has no teams."
        kit.toggle(
            ui, row.cut_left(44, 10), "", fights, partial(self.choose, number),
            name=f"fights {number + 1}", disabled=self.fixed or empty or full,
            tip="Whether it fights. One that rests gets a lost team back (15.2).",
        )  # fmt: skip
        kit.button(
            ui, row.cut_right(60).centred(60, 28), "Equip", partial(self.equip, number),
            name=f"equip {number + 1}", tip="Its record, its name, better weapons and more teams.",
        )  # fmt: skip
        platoons.draw_teams(ui, row, rules, company, number, self.buy, self.fixed)
        platoons.draw_record(ui, row, rules, company, number)
