"""The campaigns: those under way or over, and those that can be begun."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.roster import ABOUT_LEVELS, LEVELS
from game.battle.text.formatting import counted
from game.files.campaigns.battles import check_battles, shipped_company
from game.files.campaigns.folder import progress_files
from game.files.campaigns.progress import Progress, begun
from game.files.campaigns.read import Campaign, read_campaign
from game.files.campaigns.store import (
    DamagedProgressError,
    open_progress,
    set_newest_aside,
    write_progress,
)
from game.files.catalogue import catalogue, entry_for
from game.files.folders import home
from game.files.forces import check_fielding, read_force
from game.files.kinds import FileKind, kind_of
from game.files.problems import FileError
from game.files.rules.read import standard_rules
from game.files.saves.retention import delete
from game.ui import kit
from game.ui.campaign.road import draw_road
from game.ui.kit import Box, Ui, theme
from game.ui.picker import previews
from game.ui.picker.dialog import Option, Picker, note, opener, uncovered
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Scene, Shell
from game.world.force import Force

_LEVELS = {level: level.capitalize() for level in LEVELS}


class CampaignRow(NamedTuple):
    name: str
    about: str
    source: Path | str
    """A campaign's file, or the key of one that has begun."""


def _how_far(progress: Progress) -> str:
    if progress.outcome:
        return f"{progress.outcome.title()} after {counted(len(progress.fought), 'battle')}"
    return f"Battle {len(progress.fought) + 1} · {counted(progress.company.teams, 'team')}"


class CampaignsScene(Scene):
    def __init__(self, app: Shell, file: Path | None = None) -> None:
        super().__init__(app)
        self.opponent, self.fog = "regular", True
        self._file, self._selected = file and file.absolute(), 0
        self._shown: Progress | Campaign | FileError | None = None
        self._company: Force | None = None
        self._list()

    def _list(self, key: str = "") -> None:
        begun_rows = [self._begun_row(key) for key in progress_files()]
        entries = catalogue(FileKind.CAMPAIGN)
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
            if isinstance(source, str):
                self._shown = open_progress(source)
            else:
                self._shown = campaign = read_campaign(source)
                self._company, self.fog = shipped_company(campaign, source), campaign.fog
        except FileError as error:
            self._shown = error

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
        if isinstance(self._shown, Campaign):
            force = read_force(path, standard_rules()).force
            check_fielding(force, standard_rules(), self._shown.budget, path)
            self._company = force

    def _pick_company(self, budget: int) -> None:
        options = [
            Option(
                entry.name, note(entry),
                partial(previews.force_preview, entry.path, standard_rules(), budget),
                partial(self._use_company, entry.path),
                bool(self._company and self._company.name == entry.name),
            )
            for entry in catalogue(FileKind.FORCE)
        ]  # fmt: skip
        self.app.push(Picker(self.app, "Your company", options, FileKind.FORCE))

    def _begin(self, campaign: Campaign, path: Path) -> None:
        assert self._company
        check_battles(campaign, path)
        progress = begun(replace(campaign, fog=self.fog), path, self._company, self.opponent)
        write_progress(progress)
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

        words = "The company is gone for good. Its battles stay in your service record."
        buttons = {"Delete it": forget, "Keep it": None}
        self.app.push(dialogs.Dialog(self.app, "Delete this campaign?", words, buttons))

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
        ui.text(box.cut_top(36, 4), row.name, theme.TITLE, may_shorten=True)
        buttons = box.cut_bottom(48, 12)
        if isinstance(row.source, str):
            ask = partial(self._ask_to_delete, row.source)
            kit.button(ui, buttons.cut_left(110), "Delete", ask)
        if isinstance(shown, Progress):
            label, go = "Look back" if shown.outcome else "Go on", partial(self._open, shown.key)
            kit.button(ui, buttons.cut_right(220), label, go, primary=True)
            ui.text(box.cut_top(24), f"{shown.company.name} · {row.about}", may_shorten=True)
            draw_road(ui, box, shown.campaign, shown.fought, shown.next_number)
        elif isinstance(shown, Campaign) and isinstance(row.source, Path):
            begin = partial(self._begin, shown, row.source)
            kit.button(ui, buttons.cut_right(220), "Begin", begin, primary=True)
            self._draw_new(ui, box, shown)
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

    def _draw_new(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        with kit.scroll_area(ui, box.cut_top(2 * theme.BODY.line), "description") as column:
            quiet = theme.BODY.tinted(theme.QUIET)
            ui.paragraph(column, campaign.description, quiet, 0, links=False)
        form = box.cut_bottom(3 * (theme.ROW + theme.GAP), 12).cut_left(520)
        draw_road(ui, box, campaign, (), 0)
        name = self._company.name if self._company else ""
        tip = f"Any company that costs up to {campaign.budget}."
        pick = partial(self._pick_company, campaign.budget)
        opener(ui, kit.field(ui, form, "Your company"), "company", name, pick, tip)
        kit.choice(
            ui, kit.field(ui, form, "The enemy"), "opponent", _LEVELS, self.opponent,
            partial(setattr, self, "opponent"), tips=ABOUT_LEVELS,
        )  # fmt: skip
        tip = "Each side sees only the enemies that its teams can pick out (14.1)."
        switch = form.cut_top(theme.ROW).cut_left(192)
        kit.toggle(ui, switch, "Fog of war", self.fog, partial(setattr, self, "fog"), tip=tip)
