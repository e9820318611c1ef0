"""The load screen, and Continue."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.battle.text.formatting import capitalised
from game.files.campaigns.folder import unfinished_campaign
from game.files.paths import on_disk, typed_path
from game.files.problems import FileError
from game.files.rules.differences import house_rules_of, in_brief
from game.files.saves import retention
from game.files.saves.read import read_save
from game.referee import summary
from game.referee.match import Match
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.portrait import portrait
from game.ui.shell import dialogs, routes
from game.ui.shell.routes import SaveFilter
from game.ui.shell.scene import Scene, Shell

_FILTERS: dict[SaveFilter, str] = {
    "all": "Latest",
    "named": "Your saves",
    "autosaves": "Autosaves",
    "record": "Record",
}
_ABOUT: dict[SaveFilter, str] = {
    "all": "Your saves, and the newest autosave of each battle.",
    "named": "The saves that you have named.",
    "autosaves": "Older autosaves too: the last few turns of each battle.",
    "record": "Your service record: every battle that you have finished.",
}
_ROW = 84
_THUMBNAIL = (108, 76)
_QUIET = theme.BODY.tinted(theme.QUIET)
_MOST_KEPT = 60
_FINISHED = "Finished battle"


def continue_battle(app: Shell) -> Scene:
    """The campaign or the unfinished autosave played last; or else a dialog that says why not."""
    campaign, failures = unfinished_campaign(), []
    for written, path in retention.unfinished():
        try:
            match = read_save(path)
        except FileError as error:
            failures.append(error)
            continue
        if campaign and campaign.written > written:
            break
        if failures:
            return _offer_older(app, failures[0], match)
        return app.scene_for(routes.ToSavedBattle(match))
    if campaign:
        if failures:
            app.toast(str(failures[0]))
        return app.scene_for(routes.ToCampaign(campaign.key))
    words = str(failures[0]) if failures else "No autosave holds an unfinished battle."
    return dialogs.message(app, "There is no battle to continue", words)


def _offer_older(app: Shell, failure: FileError, older: Match) -> Scene:
    stage = summary.stage(older.journal.battle.world)
    words = f"{failure}\n\nThe newest that opens is {older.title} · {stage}."
    title, verb = "The newest autosave can't be opened", "Open that"
    return dialogs.confirm(app, title, words, verb, lambda: app.push(routes.ToSavedBattle(older)))


class SaveRow(NamedTuple):
    path: Path
    written: float
    name: str
    battle: str = ""
    """The battle's key, if the row stands for a whole battle and not for one file."""


class SaveSummary(NamedTuple):
    """What a row shows of a save."""

    title: str
    stage: str
    sides: str
    date: datetime
    thumbnail: Surface
    house_rules: list[str]
    verdict: str
    can_be_hosted: bool


class LoadScene(Scene):
    """Saves are read one a frame, and only those on screen, so a long list opens at once."""

    def __init__(self, app: Shell, shown: SaveFilter = "all") -> None:
        super().__init__(app)
        self._filter = shown
        self._elsewhere: list[SaveRow] = []
        self._rows: list[SaveRow] = []
        self._selected: int | None = None
        self._summaries: dict[SaveRow, SaveSummary | FileError] = {}
        self._wanted: list[SaveRow] = []
        self._large: tuple[object, Surface | None] = (None, None)
        self._large_wanted: tuple[SaveRow, tuple[int, int]] | None = None
        self.ui.focus = "saves"

    def shown(self) -> None:
        chosen = self._chosen
        self._rows = [*self._elsewhere, *_listing(self._filter)]
        paths = [row.path for row in self._rows]
        nearest = min(self._selected or 0, len(paths) - 1) if paths else None
        self._selected = paths.index(chosen.path) if chosen and chosen.path in paths else nearest

    @property
    def busy(self) -> bool:
        return bool(self._wanted) or self._large_wanted not in (None, self._large[0])

    def update(self, dt: float) -> None:
        if self._wanted:
            if len(self._summaries) > _MOST_KEPT:
                del self._summaries[next(iter(self._summaries))]
            row = self._wanted.pop(0)
            self._summaries[row] = self._summary(row)
        elif self._large_wanted and self.busy:
            row, size = self._large_wanted
            try:
                self._large = (row, size), portrait(read_save(row.path), size, self.app.palette)
            except FileError as error:
                self._large, self._summaries[row] = ((row, size), None), error

    def actions(self) -> Mapping[str, Callback]:
        return {"confirm": self._load} if self._chosen else {}

    def dropped(self, path: Path) -> bool:
        if self.app.scene is not self:
            return False
        self._fetch(path)
        return True

    def draw(self, ui: Ui) -> None:
        about = "A save from elsewhere can be dropped on this window."
        title = "Service record" if self._filter == "record" else "Load a battle"
        body = kit.page(ui, title, self.back, about=about)
        self._wanted, self._large_wanted = [], None
        left = body.cut_left(max(540, body.w * 2 // 5), theme.MARGIN)
        top = left.cut_top(theme.ROW, 12)
        tip = "Type or paste the path of a save, such as one that you were sent."
        kit.button(ui, top.cut_right(140), "Open a file", self._ask_for_path, tip=tip)
        kit.choice(ui, top, "shelf", _FILTERS, self._filter, self._set_filter, tips=_ABOUT)
        if not (chosen := self._chosen):
            words = "There are no saves here yet. A battle saves itself as you play."
            if self._filter == "record":
                words = "You have finished no battle yet. Each is kept here, with its replay."
            ui.paragraph(kit.group(ui, left), words, _QUIET)
            ui.panel(body, theme.PANEL, 10)
            return
        self._draw_details(ui, kit.group(ui, body), chosen)
        kit.scroll_list(
            ui, left, "saves", [row.name for row in self._rows], self._selected, self._select,
            choose=lambda _: self._load(), row_height=_ROW, draw_row=partial(self._draw_row, ui),
        )  # fmt: skip

    @property
    def _chosen(self) -> SaveRow | None:
        return None if self._selected is None else self._rows[self._selected]

    def _seen(self, row: SaveRow) -> SaveSummary | FileError | None:
        if row not in self._summaries and row not in self._wanted:
            self._wanted.append(row)
        return self._summaries.get(row)

    def _summary(self, row: SaveRow) -> SaveSummary | FileError:
        try:
            match = read_save(row.path, picture=False)
        except FileError as error:
            return error
        size = self.ui.px(_THUMBNAIL[0]), self.ui.px(_THUMBNAIL[1])
        return SaveSummary(
            match.title,
            summary.stage(match.journal.battle.world),
            summary.line_up(match),
            match.saved or datetime.now(),
            portrait(match, size, self.app.palette),
            house_rules_of(match),
            summary.verdict(match, result) if (result := match.journal.battle.result) else "",
            match.between_people and not result,
        )

    def _draw_row(self, ui: Ui, box: Box, index: int) -> None:
        row = self._rows[index]
        summary_row, frame = self._seen(row), box.cut_left(_THUMBNAIL[0], 12)
        first, second, third = box.inset(0, 5).rows(3, 0)
        if isinstance(summary_row, SaveSummary):
            ui.picture(frame, summary_row.thumbnail)
            date = _spelt(summary_row.date)
            ui.text(first.cut_right(ui.width(date, theme.SMALL)), date, theme.SMALL)
            ui.text(second, f"{summary_row.title} · {summary_row.stage}", may_shorten=True)
            ui.text(third, summary_row.sides, theme.SMALL, may_shorten=True)
        else:
            ui.fill(frame, theme.TABLE, 4)
        if isinstance(summary_row, FileError):
            ui.text(frame, "?", theme.TITLE.tinted(ui.palette.bad), "centre")
            ui.text(second, "Can't be opened", theme.BODY.tinted(ui.palette.bad))
            ui.text(third, capitalised(summary_row.problem.cause), theme.SMALL, may_shorten=True)
        verdict = summary_row.verdict if isinstance(summary_row, SaveSummary) else ""
        name = verdict if row.name == _FINISHED and verdict else row.name
        ui.text(first, name, theme.STRONG, may_shorten=True)

    def _draw_details(self, ui: Ui, box: Box, row: SaveRow) -> None:
        summary_row = self._seen(row)
        broken = "This file can't be opened." if isinstance(summary_row, FileError) else ""
        buttons = box.cut_bottom(theme.ROW, 12)
        place, tip = buttons.cut_right(150), "Go on from where it was saved."
        kit.button(ui, place, "Load", self._load, primary=True, tip=tip, disabled=broken)
        place = buttons.cut_right(180)
        tip = "Go through it from the start, and take it over at any point."
        kit.button(ui, place, "Watch the replay", self._watch, tip=tip, disabled=broken)
        if isinstance(summary_row, SaveSummary) and summary_row.can_be_hosted:
            tip = "Go on with it at a distance, with new dice."
            kit.button(ui, buttons.cut_right(140), "Host online", self._host, tip=tip)
        tip = "Delete this file. You are asked first."
        kit.button(ui, buttons.cut_left(110), "Delete", self._ask_to_delete, tip=tip)
        ui.text(box.cut_bottom(18), str(row.path), theme.SMALL, may_shorten=True)
        if isinstance(summary_row, SaveSummary):
            ui.text(box.cut_top(28, 0), summary_row.title, theme.HEADING, may_shorten=True)
            ui.text(box.cut_top(22, 0), summary_row.stage, may_shorten=True)
            ui.text(box.cut_top(22, 0), summary_row.sides, _QUIET, may_shorten=True)
            changed, line = summary_row.house_rules, box.cut_top(22, 12)
            style = _QUIET.tinted(theme.ACCENT) if changed else _QUIET
            ui.text(line, f"House rules: {in_brief(changed)}", style, may_shorten=True)
            ui.tip(line, ", ".join(changed[:60]), "House rules")
            self._large_wanted = row, ui.pixels(box).size
            made_for, large = self._large
            if large and made_for == self._large_wanted:
                ui.image(box, large)
            else:
                ui.picture(box, summary_row.thumbnail)
        elif summary_row:
            ui.text(box.cut_top(28), "This file can't be opened", theme.HEADING)
            problem = summary_row.problem
            words = f"{capitalised(problem.cause)[:600]}. {problem.mend}"
            ui.paragraph(box, words, links=False)

    def _select(self, index: int) -> None:
        self._selected = index

    def _set_filter(self, chosen: SaveFilter) -> None:
        self._filter = chosen
        self.shown()

    def _load(self) -> None:
        if self._chosen:
            self.app.replace(routes.ToSavedBattle(read_save(self._chosen.path)))

    def _watch(self) -> None:
        if self._chosen:
            match = read_save(self._chosen.path)
            self.app.push(routes.ToReplay(match))

    def _host(self) -> None:
        from game.online.offer import offer_to_go_on

        assert self._chosen
        match = read_save(self._chosen.path, picture=False)
        offer, buttons = offer_to_go_on(match), dict[str, Callback | None](Cancel=None)
        for side, word in enumerate(("First", "Second")):
            hosting = routes.ToHosting(offer, side, match.names[side] or self.app.settings.name)
            buttons[f"{word}: {match.name_of(side)[:20]}"] = partial(self.app.push, hosting)
        words = "The battle goes on with new dice, and you send your friend an invitation."
        self.app.push(dialogs.Dialog(self.app, "Which side is yours?", words, buttons))

    def _ask_for_path(self) -> None:
        def fetch(typed: str) -> None:
            self._fetch(on_disk(typed_path(typed)))

        words = "Type or paste the path of the save."
        ask = dialogs.AskText(self.app, "Open a file", words, fetch, verb="Open", limit=999)
        self.app.push(ask)

    def _fetch(self, path: Path) -> None:
        """List a save from elsewhere, first and selected. Raises FileError."""
        saved = read_save(path, picture=False).saved
        row = SaveRow(path.absolute(), saved.timestamp() if saved else 0, path.stem)
        self._elsewhere = [row, *(other for other in self._elsewhere if other.path != row.path)]
        self._summaries.pop(row, None)
        self._selected = None
        self.shown()

    def _ask_to_delete(self) -> None:
        if row := self._chosen:
            also = ", and this battle's other autosaves," if row.battle else ""
            words = f"This deletes {row.path}{also} for good."
            buttons = {"Delete it": partial(self._delete, row), "Keep it": None}
            self.app.push(dialogs.Dialog(self.app, "Delete this save?", words, buttons))

    def _delete(self, row: SaveRow) -> None:
        retention.delete_autosaves(row.battle)
        retention.delete(row.path)
        self._elsewhere = [other for other in self._elsewhere if other.path != row.path]
        self.shown()


def _listing(shown: SaveFilter) -> list[SaveRow]:
    if shown == "record":
        record = retention.service_record()
        return [SaveRow(path, written, _FINISHED, path.stem) for written, path in record]
    named = [SaveRow(path, written, path.stem) for written, path in retention.named_saves()]
    autosaves = retention.autosaves()
    if shown == "all":
        autosaves = list({each.battle: each for each in reversed(autosaves)}.values())
    automatic = [
        SaveRow(each.path, each.written, "Autosave", each.battle if shown == "all" else "")
        for each in autosaves
    ]
    rows = {"all": named + automatic, "named": named, "autosaves": automatic}[shown]
    return sorted(rows, key=lambda row: row.written, reverse=True)


def _spelt(date: datetime) -> str:
    with suppress(OverflowError, OSError, ValueError):
        date = date.astimezone()
    return f"{date.day} {date:%b %Y, %H:%M}"
