"""A campaign between battles: the road so far, the next briefing, and the company."""

from functools import partial

from msgspec.structs import replace

from game.ai.campaign import best_platoons
from game.battle.record.statistics import turn_reached
from game.battle.text.formatting import counted
from game.files.campaigns.battles import scenario_of
from game.files.campaigns.progress import Progress, match_of, sent_in
from game.files.campaigns.store import open_progress, saved_battle, write_progress
from game.files.problems import FileError
from game.files.rules.differences import in_brief
from game.files.rules.validate import NAME_LENGTH, tidy_name
from game.files.saves.read import read_save
from game.files.saves.retention import autosaves_folder, record_path
from game.files.scenario import Scenario, fresh_seed
from game.referee.match import Match
from game.rules.campaign import CompanyRecord, with_platoon, with_replacement
from game.ui import kit
from game.ui.campaign import platoons
from game.ui.campaign.road import draw_road
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.map_pictures import MapPictures
from game.ui.picker.companies import strength
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Scene, Shell

_QUIET = theme.BODY.tinted(theme.QUIET)


class CampaignScene(Scene):
    """Every change is saved as it is made."""

    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self.progress, self.rules, self._pictures = progress, progress.rules, MapPictures()
        self._stored = progress
        """The progress as this screen last read or wrote it."""
        self._scenario: Scenario | None = None
        self._fault = ""
        self._before_buying: list[CompanyRecord] = []
        if (number := progress.next_number) is None:
            return
        try:
            self._scenario = scenario_of(progress.campaign, progress.path, number, progress.edition)
        except FileError as error:
            self._fault = str(error)
        if not progress.chosen:
            self.progress = replace(progress, chosen=self._usual_choice())

    def _usual_choice(self) -> tuple[int, ...]:
        battle, objectives = self.progress.next_battle, bool(self._scenario and self._scenario.plan)
        most = battle.platoons if battle else 0
        return best_platoons(self.rules, self.progress.company, most, objectives=objectives)

    # Changes

    def _overtaken(self) -> bool:
        """Whether another copy of the game has played the campaign. If so, show its progress."""
        newest = open_progress(self.progress.key)
        if newest != self._stored:
            self.app.replace(CampaignScene(self.app, newest))
            words = "Another copy of the game has played it since. Here it is as it stands now."
            self.app.tell("The campaign has moved on", f"{words} Your last click changed nothing.")
        return newest != self._stored

    def _change(self, **changes: object) -> bool:
        """Save a change, and say whether it was made. After a FileError nothing has changed."""
        if self._overtaken():
            return False
        write_progress(progress := replace(self.progress, **changes))
        self.progress = self._stored = progress
        return True

    @property
    def _fixed(self) -> str:
        if self.progress.outcome:
            return "The campaign is over."
        return "The company is in battle." if self.progress.under_way else ""

    def _choose(self, number: int, fights: bool) -> None:
        others = (each for each in self.progress.chosen if each != number)
        self._change(chosen=tuple(sorted((*others, *([number] if fights else [])))))

    def _buy(self, number: int, kind: str) -> None:
        before = self.progress.company
        if self._change(company=with_replacement(self.rules, before, number, kind)):
            self._before_buying.append(before)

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
        match.names = ("", name) if match.lone_human else (name, "")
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
        words = str(failure or f"No autosave of it is left in {autosaves_folder()}.")
        buttons["Leave it for now"] = None
        self.app.push(dialogs.Dialog(self.app, "The battle's save can't be opened", words, buttons))

    def _watch(self, key: str) -> None:
        self.app.push(routes.ToReplay(read_save(record_path(key))))

    # Drawing

    def draw(self, ui: Ui) -> None:
        progress = self.progress
        fog = "under fog of war" if progress.campaign.fog else "with no fog of war"
        about = f"{progress.company.name}, against the {progress.opponent} AI, {fog}."
        body = kit.page(ui, progress.campaign.name, self.back, about=about)
        body = body.centred(body.w, 900)
        left = body.cut_left(max(560, body.w - 760), 12)
        road = left.cut_top(left.h * 34 // 100, 12)
        draw_road(ui, road, progress.campaign, progress.fought, progress.next_number)
        self._draw_briefing(ui, kit.group(ui, left))
        if not progress.outcome:
            self._draw_buttons(ui, body.cut_bottom(48, 12))
        self._draw_company(ui, kit.group(ui, body))

    def _draw_briefing(self, ui: Ui, box: Box) -> None:
        progress, battle, scenario = self.progress, self.progress.next_battle, self._scenario
        title = battle.name if battle else "Victory" if progress.won else "Defeat"
        ui.text(box.cut_top(36, 2), title, theme.TITLE, may_shorten=True)
        if scenario:
            place = box.cut_right(box.w * 2 // 5)
            place = place.cut_top(place.w)
            self._pictures.draw(ui, place, scenario.hex_map, scenario.picture, scenario.rules)
        with kit.scroll_area(ui, box, "Briefing") as column:
            if battle:
                ui.paragraph(column, battle.briefing, links=False)
            if battle and scenario:
                enemy, changed = (scenario.forces[1 - battle.side], scenario.house_rules)
                secret = scenario.has_secret_list(1 - battle.side)
                size = "of unknown strength" if secret else strength(enemy)
                facts = [
                    f"{scenario.mission.label}, {counted(scenario.turns, 'turn')}.",
                    f"The enemy: {enemy.name}, {size}.",
                    f"House rules: {in_brief(changed)}." if changed else "",
                ]
                ui.paragraph(column, "\n".join(filter(None, facts)), theme.SMALL, links=False)
            if self._fault:
                ui.paragraph(column, self._fault, theme.SMALL.tinted(ui.palette.bad), links=False)
            self._draw_fought(ui, column)

    def _draw_fought(self, ui: Ui, column: Box) -> None:
        if self.progress.fought:
            kit.section(ui, column, "So far")
        for fought in reversed(self.progress.fought):
            row, name = column.cut_top(26, 2), self.progress.campaign.battles[fought.number].name
            watch = partial(self._watch, fought.key)
            kit.button(ui, row.cut_right(70), "Replay", watch, name=f"Replay {name}")
            own, enemy = fought.score
            words = f"{name}: {own}–{enemy}, {counted(fought.teams_lost, 'team')} lost"
            ui.text(row, words, theme.SMALL.tinted(theme.TEXT), may_shorten=True)

    def _draw_company(self, ui: Ui, box: Box) -> None:
        progress, company, battle = self.progress, self.progress.company, self.progress.next_battle
        head = box.cut_top(24, 6)
        if battle:
            most = min(battle.platoons, len(company.platoons))
            words = f"{len(progress.chosen)} of {most} to fight"
            words += f" · {company.replacement_points} replacement points"
            ui.text(head.cut_right(ui.width(words, _QUIET)), words, _QUIET)
        ui.text(head, f"THE COMPANY · {counted(company.teams, 'team').upper()}", theme.SECTION)
        with kit.scroll_area(ui, box, "Platoons") as column:
            for number, platoon in enumerate(company.platoons):
                ui.fill(row := column.cut_top(platoons.HEIGHT, 4), theme.CARD, theme.RADIUS)
                row, fights = row.inset(8, 0), number in progress.chosen
                full = battle and not fights and len(progress.chosen) >= battle.platoons
                why_not = self._fixed or ("It has no teams." if not platoon.teams else "")
                kit.toggle(
                    ui, row.cut_left(44, 10), "", fights, partial(self._choose, number),
                    name=f"fights {number + 1}",
                    tip="Whether it fights. One that sits out gets a lost team back (15.2).",
                    disabled=why_not or ("No more may fight in this battle." if full else ""),
                )  # fmt: skip
                rename = partial(self._ask_for_name, number)
                place = row.cut_right(72).centred(72, 28)
                kit.button(ui, place, "Rename", rename, name=f"rename {number + 1}")
                platoons.draw_teams(ui, row, self.rules, company, number, self._buy, self._fixed)
                platoons.draw_record(ui, row, self.rules, company, number)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        kit.button(
            ui, row.cut_left(170), "Undo a purchase", self._take_back,
            disabled="" if self._before_buying else "You have bought nothing since you came here.",
        )  # fmt: skip
        if not (self.progress.company.teams or self.progress.under_way):
            kit.button(ui, row.cut_left(110), "Give up", self._give_up)
        label = "Go on with the battle" if self.progress.under_way else "To battle"
        nobody = "" if self.progress.chosen else "Choose at least one platoon."
        barred = "" if self.progress.under_way else self._fault or nobody
        kit.button(ui, row, label, self._fight, primary=True, disabled=barred)

    def _give_up(self) -> None:
        self._change(given_up=True)


def open_campaign(app: Shell, key: str) -> CampaignScene:
    """Open a campaign that has already begun."""
    return CampaignScene(app, open_progress(key))
