"""A campaign under way: the next battle and the company, or a debrief, or the ending."""

from functools import partial

from msgspec.structs import replace

from game.ai.campaign.quartermaster import best_platoons
from game.battle.record.statistics import turn_reached
from game.files.campaigns.battles import CampaignScenario
from game.files.campaigns.progress import Progress, match_of, sent_in
from game.files.campaigns.store import open_progress, saved_battle, write_progress
from game.files.problems import FileError
from game.files.rules.validate import NAME_LENGTH, tidy_name
from game.files.saves.read import read_save
from game.files.saves.retention import autosaves_folder, record_path
from game.files.scenario import fresh_seed
from game.referee.match import Match
from game.rules.campaign.company import CompanyRecord, with_platoon
from game.rules.campaign.purchases import Purchase, bought
from game.ui import kit
from game.ui.campaign import words
from game.ui.campaign.briefing import NextBattle
from game.ui.campaign.company_panel import CompanyPanel
from game.ui.campaign.debrief import draw_debrief
from game.ui.campaign.ending import draw_ending
from game.ui.campaign.equip import EquipDialog
from game.ui.campaign.road import Road
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.map_pictures import MapPictures
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Scene, Shell


class CampaignScene(Scene):
    """Every change is saved as it is made."""

    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self.progress, self.rules, self._pictures = progress, progress.rules, MapPictures()
        self._stored = progress
        """The progress as this screen last read or wrote it."""
        self._debrief = len(progress.fought) - 1 if progress.debrief_due else None
        """Which battle's debrief is shown, if any."""
        self._road = Road(progress.campaign, progress.fought, progress.options)
        self._before_buying: list[CompanyRecord] = []
        self._open_next_battle()

    def _open_next_battle(self) -> None:
        self._battle: CampaignScenario | None = None
        self._briefing: NextBattle | None = None
        self._fault = ""
        if self.progress.options:
            try:
                self._battle = self.progress.next_scenario()
                chosen = self.progress.chosen or self._suggested()
                self.progress = replace(self.progress, chosen=chosen)
                self._briefing = NextBattle(self.progress, self._battle)
            except FileError as error:
                self._battle, self._fault = None, str(error)

    def _suggested(self) -> tuple[int, ...]:
        battle = self._battle
        return best_platoons(self.rules, self.progress.company, battle) if battle else ()

    # Changes

    def _overtaken(self) -> bool:
        """Whether another copy of the game has played the campaign. If so, show its progress."""
        newest = open_progress(self.progress.key)
        if newest != self._stored:
            self.app.replace(CampaignScene(self.app, newest))
            told = "Another copy of the game has played it since. Here it is as it stands now."
            self.app.tell("The campaign has moved on", f"{told} Your last click changed nothing.")
        return newest != self._stored

    def _change(self, **changes: object) -> bool:
        """Save a change, and say whether it was made. After a FileError nothing has changed."""
        if self._overtaken():
            return False
        write_progress(progress := replace(self.progress, **changes))
        was, self.progress, self._stored = self.progress, progress, progress
        if progress.next_number != was.next_number:
            self._open_next_battle()
        elif self._battle:
            self._briefing = NextBattle(progress, self._battle)
        return True

    @property
    def _fixed(self) -> str:
        return "The company is in battle." if self.progress.under_way else ""

    def _pick(self, number: int) -> None:
        if number != self.progress.next_number:
            self._change(picked=number, chosen=())

    def _choose(self, number: int, fights: bool) -> None:
        others = (each for each in self.progress.chosen if each != number)
        self._change(chosen=tuple(sorted((*others, *([number] if fights else [])))))

    def _buy(self, purchase: Purchase) -> None:
        falls = words.dilution(self.rules, self.progress.company, purchase)
        before = self.progress.company
        if self._change(company=bought(before, purchase)):
            self._before_buying.append(before)
            if falls:
                self.app.toast(falls)

    def _equip(self, number: int) -> None:
        rename, company = partial(self._ask_for_name, number), self.progress.company
        self.app.push(
            EquipDialog(self.app, self.rules, company, number, self._buy, rename, self._fixed)
        )

    def _take_back(self) -> None:
        company = self._before_buying[-1]
        chosen = tuple(n for n in self.progress.chosen if company.platoons[n].teams)
        if self._change(company=company, chosen=chosen):
            self._before_buying.pop()

    def _ask_for_name(self, number: int) -> None:
        name, rename = self.progress.company.platoons[number].name, partial(self._rename, number)
        self.app.push(
            dialogs.AskText(
                self.app, "Rename the platoon", "Its record goes with it.", rename,
                value=name, verb="Rename", limit=NAME_LENGTH,
            )
        )  # fmt: skip

    def _rename(self, number: int, typed: str) -> None:
        def renamed(company: CompanyRecord) -> CompanyRecord:
            return with_platoon(company, number, replace(company.platoons[number], name=name))

        if (name := tidy_name(typed)) and self._change(company=renamed(self.progress.company)):
            self._before_buying = [*map(renamed, self._before_buying)]

    def _fight(self) -> None:
        if self._overtaken():
            return
        saved, failure = saved_battle(self.progress)
        if not self.progress.under_way:
            self._begin_battle()
        elif saved and not failure:
            self._resume(saved)
        else:
            self._ask_about_lost_save(saved, failure)

    def _begin_battle(self) -> None:
        progress = sent_in(self.progress, self.progress.chosen, fresh_seed())
        match, name = match_of(progress), tidy_name(self.app.settings.name)
        match.names = (name, "")
        if self._change(chosen=progress.chosen, under_way=progress.under_way):
            self.app.replace(battle := self.app.scene_for(routes.ToBattle(match)))
            battle.save()  # so that a battle with no save is always one whose save was lost

    def _resume(self, match: Match) -> None:
        self.app.replace(routes.ToSavedBattle(match))

    def _ask_about_lost_save(self, older: Match | None, failure: FileError | None) -> None:
        buttons: dict[str, Callback | None] = {"Start it again": self._begin_battle}
        if older:
            turn = turn_reached(older.journal.battle.world)
            stage = f"turn {turn}" if turn else "set-up"
            buttons = {f"Go on from {stage}": partial(self._resume, older)}
        cause = str(failure or f"No autosave of it is left in {autosaves_folder()}.")
        buttons["Leave it for now"] = None
        self.app.push(dialogs.Dialog(self.app, "The battle's save can't be opened", cause, buttons))

    def _watch(self, key: str) -> None:
        self.app.push(routes.ToReplay(read_save(record_path(key))))

    def _look_back(self, index: int | None) -> None:
        if not self.progress.debrief_due or self._change(debrief_due=False):
            self._debrief = index

    def back(self) -> None:
        if self._debrief is None or self.progress.debrief_due:
            super().back()
        else:
            self._look_back(None)

    # Drawing

    def draw(self, ui: Ui) -> None:
        progress = self.progress
        fog = "under fog of war" if progress.campaign.fog else "with no fog of war"
        about = f"{progress.company.name}, against the {progress.opponent} AI, {fog}."
        body = kit.page(ui, progress.campaign.name, self.back, about=about)
        body = body.centred(body.w, 900)
        if self._debrief is not None:
            self._draw_debrief_buttons(ui, body.cut_bottom(44, 12), self._debrief)
            draw_debrief(ui, body, progress, self._debrief)
        elif not progress.options:
            draw_ending(ui, body, progress, self._road, self._look_back)
        else:
            left = body.cut_left(max(620, body.w - 720), 12)
            self._road.draw(ui, left.cut_top(max(156, left.h // 4), 6), progress.next_number)
            if standing := words.standing(progress):
                ui.paragraph(left, standing, theme.SMALL.tinted(theme.TEXT), 6)
            self._draw_next_battle(ui, kit.group(ui, left))
            self._draw_buttons(ui, body.cut_bottom(44, 12))
            most = self._battle.most_platoons if self._battle else 0
            panel = CompanyPanel(progress, most, self._fixed, self._choose, self._buy, self._equip)
            panel.draw(ui, kit.group(ui, body))

    def _draw_debrief_buttons(self, ui: Ui, row: Box, index: int) -> None:
        fought, last = self.progress.fought, len(self.progress.fought) - 1
        label = "Go on" if self.progress.options else "To the ending"
        kit.button(ui, row.cut_right(240), label, partial(self._look_back, None), primary=True)
        kit.button(
            ui, row.cut_left(170), "Watch the replay", partial(self._watch, fought[index].key)
        )
        for label, other in (("The battle before", index - 1), ("The battle after", index + 1)):
            if 0 <= other <= last:
                kit.button(ui, row.cut_left(170), label, partial(self._look_back, other))

    def _draw_next_battle(self, ui: Ui, box: Box) -> None:
        progress, head = self.progress, box.cut_top(theme.ROW)
        names = {number: progress.campaign.battles[number].name for number in progress.options}
        if len(names) == 1 or progress.under_way:
            ui.text(head, names[progress.next_number or 0], theme.TITLE, may_shorten=True)
        else:
            ui.text(head.cut_left(64), "Choose", theme.STRONG.tinted(theme.ACCENT))
            for (number, name), place in zip(names.items(), head.columns(len(names)), strict=True):
                inside = kit.card(
                    ui, place, f"fight: {name}", partial(self._pick, number),
                    selected=number == progress.next_number,
                    tip="You fight one of the two. The other counts as not won (15.1).",
                )  # fmt: skip
                line = Box(inside.x, place.y, inside.w, place.h)
                ui.text(line, name, theme.STRONG, "centre", may_shorten=True)
        if self._briefing:
            self._briefing.draw(ui, box, self._pictures, self.app)
        else:
            ui.paragraph(box, self._fault[:900], theme.BODY.tinted(ui.palette.bad), links=False)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        progress = self.progress
        if progress.fought:
            last = partial(self._look_back, len(progress.fought) - 1)
            kit.button(
                ui, row.cut_left(90), "Debriefs", last, tip="Look back at the battles so far."
            )
        kit.button(
            ui, row.cut_left(150), "Undo a purchase", self._take_back,
            disabled="" if self._before_buying else "You have bought nothing since you came here.",
        )  # fmt: skip
        if progress.company.teams or progress.under_way:
            kit.button(
                ui, row.cut_left(90), "Suggest", lambda: self._change(chosen=self._suggested()),
                tip="Choose the platoons that suit this battle.",
                disabled=self._fixed or self._fault,
            )  # fmt: skip
        else:
            kit.button(ui, row.cut_left(90), "Give up", partial(self._change, given_up=True))
        label = "Go on with the battle" if progress.under_way else "To battle"
        nobody = "" if progress.chosen else "Choose at least one platoon."
        barred = "" if progress.under_way else self._fault or nobody
        kit.button(ui, row, label, self._fight, primary=True, disabled=barred)


def open_campaign(app: Shell, key: str) -> CampaignScene:
    """Open a campaign that has already begun."""
    return CampaignScene(app, open_progress(key))
