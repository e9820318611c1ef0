"""One platoon's record, and the weapons and teams that it may be bought."""

from collections.abc import Callable
from functools import partial

from game.battle.text.formatting import a_leader, counted
from game.rules.campaign.company import CompanyRecord, as_listed
from game.rules.campaign.leaders import Post
from game.rules.campaign.purchases import Purchase, Ware, for_platoon
from game.rules.data import RulesData
from game.ui import kit
from game.ui.campaign import words
from game.ui.campaign.platoons import about_experience, too_dear
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.picker.companies import about_kind
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

_OFFER = 32
_MOST_IN_VIEW = 7


def about_post(post: Post, modifier: int) -> str:
    told = [f"{post.leader.full_name} is {a_leader(modifier)}. {words.record_of(post.leader)}"]
    if post.away:
        absent = post.away.leader
        told.append(
            f"He stands in for {absent.full_name}, who is back after the next battle (15.4)."
        )
    return " ".join(told)


class EquipDialog(Dialog):
    def __init__(
        self, app: Shell, rules: RulesData, company: CompanyRecord, number: int,
        buy: Callable[[Purchase], object], rename: Callback, why_not: str,
    ) -> None:  # fmt: skip
        platoon, offers = company.platoons[number], for_platoon(rules, company, number)
        self._rules, self._company, self._buy, self._why_not = rules, company, buy, why_not
        self._offers = [offer for offer in offers if offer.ware is not Ware.REPLACEMENT]
        record = (
            f"It has won {platoon.wins} of {counted(platoon.battles, 'battle')}, destroyed "
            f"{counted(platoon.kills, 'team')} and lost {platoon.teams_lost}."
            if platoon.battles
            else "It has yet to fight."
        )
        told = [f"{record} {about_experience(rules, company, number)}"]
        if platoon.post:
            told.append(about_post(platoon.post, as_listed(rules, platoon).leader))
        super().__init__(app, platoon.name, "\n".join(told), {"Rename": rename, "Done": None})
        rows = min(_MOST_IN_VIEW, len(self._offers))
        self.extra_height = rows and rows * (_OFFER + 4) + theme.SECTION.line + 2 * theme.GAP

    def draw_extra(self, ui: Ui, box: Box) -> None:
        if not self._offers:
            return
        kit.section(ui, box, f"To buy, with {counted(self._company.replacement_points, 'point')}")
        with kit.scroll_area(ui, box, "offers") as column:
            for offer in self._offers:
                self._draw_offer(ui, column.cut_top(_OFFER, 4), offer)

    def _draw_offer(self, ui: Ui, row: Box, offer: Purchase) -> None:
        new, old = (
            kind and words.team_names(self._rules, self._company, [kind])
            for kind in (offer.kind, offer.instead_of)
        )
        falls = words.dilution(self._rules, self._company, offer)
        label = f"{new} in place of {old}" if old else f"A team more: {new}"
        kit.button(
            ui, row.cut_right(90), f"Buy for {offer.price}", partial(self._take, offer), name=label,
            tip=f"{about_kind(self._rules, offer.kind)}\n{falls}".strip(),
            disabled=self._why_not or too_dear(self._company, offer),
        )  # fmt: skip
        ui.text(row, label, may_shorten=True)

    def _take(self, offer: Purchase) -> None:
        self.app.pop()
        self._buy(offer)
