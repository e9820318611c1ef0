"""The campaigns: those under way or over, and those that can be begun."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.ai.roster import ABOUT_LEVELS, LEVELS
from game.battle.text.formatting import counted
from game.files.campaigns.folder import progress_files
from game.files.campaigns.offer import NewCampaign, on_offer
from game.files.campaigns.progress import Progress
from game.files.campaigns.store import (
    DamagedProgressError,
    open_progress,
    set_newest_aside,
    write_progress,
)
from game.files.catalogue import catalogue, entry_for
from game.files.folders import home
from game.files.kinds import FileKind, kind_of
from game.files.problems import FileError
from game.files.rules.read import standard_rules
from game.files.saves.retention import delete
from game.files.scenario import fresh_map_seed
from game.ui import kit
from game.ui.campaign import words
from game.ui.campaign.road import Road
from game.ui.kit import Box, Ui, theme
from game.ui.picker import previews
from game.ui.picker.dialog import Option, Picker, note, opener, uncovered
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Scene, Shell
from game.world.nations import Nation

_LEVELS = {level: level.capitalize() for level in LEVELS if level != "random"}
_NATIONS = {nation: nation.title() for nation in Nation}


class CampaignRow(NamedTuple):
    name: str
    about: str
    source: Path | str
    """A campaign's file, or the key of one that has begun."""


def _how_far(progress: Progress) -> str:
    if grade := progress.grade:
        return f"{grade.title()} after {counted(len(progress.fought), 'battle')}"
    return f"Battle {len(progress.fought) + 1} · {counted(progress.company.teams, 'team')}"


class CampaignsScene(Scene):
    def __init__(self, app: Shell, file: Path | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self.opponent, self._seed = "regular", fresh_map_seed() if seed is None else seed
        self._file, self._selected = file and file.absolute(), 0
        self._shown: Progress | NewCampaign | FileError | None = None
        self._road: Road | None = None
        self._list()

    def _list(self, key: str = "") -> None:
        begun_rows = [self._begun_row(key) for key in progress_files()]
        entries = on_offer()
        if self._file and self._file not in [entry.path for entry in entries]:
            entries.append(entry_for(self._file, FileKind.CAMPAIGN))
        new_rows = [
            CampaignRow(entry.name, f"New {note(entry) and '· yours'}", entry.path)
            for entry in entries
        ]
        self._rows = [*begun_rows, *new_rows]
        wanted = key or self._file
        self._select(next((n for n, row in enumerate(self._rows) if row.source == wanted), 0))

    @staticmethod
    def _begun_row(key: str) -> CampaignRow:
        try:
            progress = open_progress(key)
        except FileError:
            return CampaignRow("A campaign that has begun", "It can't be opened", key)
        return CampaignRow(progress.campaign.name, _how_far(progress), key)

    def _select(self, index: int) -> None:
        self._selected, source = index, self._rows[index].source
        try:
            self._show(
                open_progress(source)
                if isinstance(source, str)
                else NewCampaign(source, self._seed)
            )
        except FileError as error:
            self._shown = error

    def _show(self, shown: Progress | NewCampaign) -> None:
        so_far = (shown.fought, shown.options) if isinstance(shown, Progress) else ()
        self._shown, self._road = shown, Road(shown.campaign, *so_far)

    def dropped(self, path: Path) -> bool:
        kind = kind_of(path)
        if kind not in (FileKind.CAMPAIGN, FileKind.FORCE) or not uncovered(self):
            return False
        if kind is FileKind.FORCE:
            self._use_company(path)
        else:
            self._file = path.absolute()
            self._list()
        return True

    def _use_company(self, path: Path) -> None:
        if isinstance(offer := self._shown, NewCampaign):
            offer.use_company(path)
            self._show(offer)

    def _use_nation(self, offer: NewCampaign, nation: Nation) -> None:
        offer.use_nation(nation)
        self._show(offer)

    def _deal(self, offer: NewCampaign, seed: int) -> None:
        offer.use_seed(seed)
        self._seed = seed
        self._show(offer)

    def _ask_for_seed(self, offer: NewCampaign) -> None:
        def deal(typed: str) -> None:
            if typed.strip().isdecimal():
                self._deal(offer, int(typed))
            else:
                self.app.refuse("A seed is a whole number.")

        about = "The same seed, company and nation always give the same tour."
        self.app.push(
            dialogs.AskText(self.app, "Deal from a seed", about, deal, verb="Deal", limit=15)
        )

    def _pick_company(self, offer: NewCampaign) -> None:
        budget = offer.campaign.budget
        options = [
            Option(
                entry.name, note(entry),
                partial(previews.force_preview, entry.path, standard_rules(), budget),
                partial(self._use_company, entry.path), offer.company.name == entry.name,
            )
            for entry in catalogue(FileKind.FORCE)
        ]  # fmt: skip
        self.app.push(Picker(self.app, "Your company", options, FileKind.FORCE))

    def _begin(self, offer: NewCampaign) -> None:
        offer.warnings()  # a fault in any of its battles is told now, and not on the way
        write_progress(progress := offer.begun(self.opponent))
        self._open(progress.key)

    def _open(self, key: str) -> None:
        self.app.replace(routes.ToCampaign(key))

    def _go_back_a_copy(self, key: str) -> None:
        set_newest_aside(key)
        self._list(key)

    def _ask_to_delete(self, key: str) -> None:
        def forget() -> None:
            for file in reversed(progress_files().get(key, [])):
                delete(file.path)
            self._list()

        told = "The company is gone for good. Its battles stay in your service record."
        buttons = {"Delete it": forget, "Keep it": None}
        self.app.push(dialogs.Dialog(self.app, "Delete this campaign?", told, buttons))

    def draw(self, ui: Ui) -> None:
        about = "One company, from battle to battle (15). Drop a campaign's file here to play it."
        body = kit.page(ui, "Campaigns", self.back, about=about).centred(1600, 900)
        column = kit.group(ui, body.cut_left(320, 12))
        ui.tip(foot := column.cut_bottom(36), str(home("campaigns")))
        ui.paragraph(foot, "Campaigns in your own folder are listed here too.", theme.SMALL)
        kit.scroll_list(
            ui, column, "campaigns", [f"{row.name}, {row.about}".strip() for row in self._rows],
            self._selected, self._select, row_height=50, draw_row=partial(self._draw_row, ui),
        )  # fmt: skip
        box, row, shown = kit.group(ui, body), self._rows[self._selected], self._shown
        name = shown.campaign.name if isinstance(shown, NewCampaign) else row.name
        ui.text(box.cut_top(36, 4), name, theme.TITLE, may_shorten=True)
        buttons = box.cut_bottom(48, 12)
        if isinstance(row.source, str):
            ask = partial(self._ask_to_delete, row.source)
            kit.button(ui, buttons.cut_left(110), "Delete", ask)
        if isinstance(shown, Progress) and self._road:
            label, go = "Go on" if shown.options else "Look back", partial(self._open, shown.key)
            kit.button(ui, buttons.cut_right(220), label, go, primary=True)
            ui.text(box.cut_top(24), f"{shown.company.name} · {row.about}", may_shorten=True)
            self._road.draw(ui, box, shown.next_number)
        elif isinstance(shown, NewCampaign) and self._road:
            kit.button(
                ui, buttons.cut_right(220), "Begin", partial(self._begin, shown), primary=True
            )
            self._draw_offer(ui, box, shown)
            self._road.draw(ui, box, 0)
        else:
            if isinstance(shown, DamagedProgressError):
                back = partial(self._go_back_a_copy, str(row.source))
                tip = "The damaged file is kept. The last change to the campaign may be lost."
                kit.button(ui, buttons.cut_right(260), "Go back to the copy before", back, tip=tip)
            ui.paragraph(box, str(shown)[:1500], theme.BODY.tinted(ui.palette.bad), links=False)

    def _draw_row(self, ui: Ui, box: Box, index: int) -> None:
        name, about = box.rows(2, 0)
        ui.text(name, self._rows[index].name, may_shorten=True)
        ui.text(about, self._rows[index].about, theme.SMALL, may_shorten=True)

    def _draw_offer(self, ui: Ui, box: Box, offer: NewCampaign) -> None:
        """Cut its words and its form off `box`."""
        campaign, needed = offer.campaign, words.scores_needed(offer.campaign)
        with kit.scroll_area(ui, box.cut_top(4 * theme.BODY.line), "description") as column:
            quiet = theme.BODY.tinted(theme.QUIET)
            ui.paragraph(column, campaign.description, quiet, 0, links=False)
            ui.paragraph(
                column,
                needed
                and f"Each verdict counts from −3 to +3, and a concession −3. {needed} (15.1).",
                quiet,
                0,
            )
        form = box.cut_bottom(3 * (theme.ROW + theme.GAP), 12)
        if offer.is_tour:
            self._draw_deal(ui, form.cut_right(form.w - 476, 16), offer)
        form, pick = form.cut_left(460), partial(self._pick_company, offer)
        tip = f"Any company that costs up to {campaign.budget}."
        opener(
            ui, kit.field(ui, form, "Your company", 110), "company", offer.company.name, pick, tip
        )
        kit.choice(
            ui, kit.field(ui, form, "The enemy", 110), "opponent", _LEVELS, self.opponent,
            partial(setattr, self, "opponent"), tips=ABOUT_LEVELS,
        )  # fmt: skip
        tip = "Each side sees only the enemies that its teams can pick out (14.1)."
        switch = form.cut_top(theme.ROW).cut_left(162)
        kit.toggle(ui, switch, "Fog of war", offer.fog, partial(setattr, offer, "fog"), tip=tip)

    def _draw_deal(self, ui: Ui, form: Box, offer: NewCampaign) -> None:
        form = form.cut_left(460)
        kit.choice(
            ui, form.cut_top(theme.ROW), "nation", _NATIONS, offer.company.nation or Nation.BRITISH,
            partial(self._use_nation, offer), tip="It gives the names, the country and the enemy.",
        )  # fmt: skip
        seed, again = form.cut_top(theme.ROW).columns(2)
        ask, tip = partial(self._ask_for_seed, offer), "Type a seed, such as a friend's."
        kit.button(ui, seed, f"Seed {offer.seed}"[:21], ask, name="seed", tip=tip)
        kit.button(ui, again, "Deal another", lambda: self._deal(offer, fresh_map_seed()))
