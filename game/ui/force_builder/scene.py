"""The force builder: start from any company, change it, save it and take it into battle."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.files.catalogue import catalogue, entry_for, find
from game.files.forces import BUDGET_STEP, DESCRIPTION_LENGTH, LARGEST_BUDGET, checked, read_force
from game.files.kinds import FileKind, kind_of
from game.files.rules.read import load_rules, standard_rules
from game.files.rules.validate import NAME_LENGTH
from game.files.toml.typed import KeyPath
from game.ui import kit
from game.ui.force_builder import platoon_editor
from game.ui.force_builder.draft import ForceDraft
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.picker import companies, previews
from game.ui.picker.dialog import Option, Picker, note, uncovered
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Scene, Shell
from game.world.nations import Nation

_FIRST = "rifle-company"


class ForceBuilderScene(Scene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        rules = standard_rules()
        self.draft = ForceDraft(read_force(find(FileKind.FORCE, _FIRST), rules), rules)
        self._house_rules: Path | None = None
        self._saved_as: Path | None = None
        """The usual file for the name under which the company was last saved."""

    def actions(self) -> Mapping[str, Callback]:
        return {"undo": self.draft.undo, "redo": self.draft.redo, "save": self._save}

    def back(self) -> None:
        self._once_safe(self.app.pop)

    def save(self) -> None:
        if path := self.rescue():
            self.app.toast(f"Your company was kept as {path.name}.")

    def rescue(self) -> Path | None:
        if not self.draft.unsaved:
            return None
        self.draft.save(self.draft.free_file())
        return self.draft.file

    def dropped(self, path: Path) -> bool:
        kind = kind_of(path)
        if kind not in (FileKind.FORCE, FileKind.RULES) or not uncovered(self):
            return False
        (self._start_from if kind is FileKind.FORCE else self._use_rules)(path)
        return True

    def draw(self, ui: Ui) -> None:
        unsaved = self.draft.unsaved
        about = "Unsaved changes" if unsaved else "Start from any company, and change it."
        body = kit.page(ui, "Force builder", self.back, about=about, width=1440)
        body = body.centred(body.w, 800)
        self._draw_header(ui, body.cut_top(104, 12))
        self._draw_footer(ui, body.cut_bottom(theme.ROW, 12))
        third = body.w // 3
        self._draw_platoons(ui, kit.group(ui, body.cut_left(third + 10, 12), "Order of battle"))
        number = self.draft.number
        editor = body.cut_left(third + 50, 12)
        ui.panel(editor, theme.PANEL, 10)
        platoon_editor.draw_editor(ui, editor.inset(theme.MARGIN, 12), self.draft)
        recruits = kit.group(ui, body, "Add a team" if number else "Change the team")
        platoon_editor.draw_recruits(ui, recruits, self.draft)

    def _draw_header(self, ui: Ui, box: Box) -> None:
        draft = self.draft
        ui.panel(box, theme.PANEL, 10)
        left, right = box.inset(theme.MARGIN, 12).columns(2, 32)
        for field, limit in (("name", NAME_LENGTH), ("description", DESCRIPTION_LENGTH)):
            place = kit.field(ui, left, field.capitalize(), 96)
            if field == "name":
                self._draw_nation(ui, place.cut_right(190))
            value = getattr(draft.force, field).replace("\n", " ")
            tip = f"The company's {field}, as the new-battle screen shows it."
            kit.text_entry(
                ui, place, field, value, partial(self._type, field), limit=limit, tip=tip
            )
        row, budget = right.cut_top(theme.ROW, 10), draft.listed.budget
        kit.stepper(
            ui,
            row.cut_right(190),
            "budget",
            budget,
            (BUDGET_STEP, LARGEST_BUDGET),
            draft.set_budget,
            step=BUDGET_STEP,
            label=f"Budget {budget}",
            tip="The most that it may cost. Most scenarios allow 500 (2.1).",
        )
        cost = f"Costs {budget - draft.spare}"
        ui.text(row.cut_left(ui.width(cost, theme.HEADING), 12), cost, theme.HEADING)
        spare = f"{draft.spare} to spare" if draft.spare >= 0 else f"{-draft.spare} over budget"
        ui.text(row, spare, theme.BODY.tinted(theme.QUIET if draft.spare >= 0 else ui.palette.bad))
        ui.tip(right, "Only recce can score by leaving the table (11.6). The rest must fight.")
        companies.draw_spending(ui, right.cut_top(10, 4), draft.rules, draft.force, budget)
        share = companies.recce_share(draft.rules, draft.force)
        ui.text(right.cut_left(120), share, theme.SMALL.tinted(theme.LINK))
        ui.text(right, companies.strength(draft.force), theme.SMALL, "right")

    def _draw_nation(self, ui: Ui, box: Box) -> None:
        nations, nation = [None, *Nation], self.draft.force.nation
        kit.stepper(
            ui,
            box,
            "nation",
            nations.index(nation),
            (0, len(Nation)),
            lambda place: self.draft.edit_company(nation=nations[place], nation_name=""),
            label=self.draft.force.nationality[:14] or "No nation",
            tip="A nation gives teams its own names and vehicles. It changes no number.",
        )

    def _draw_platoons(self, ui: Ui, column: Box) -> None:
        draft = self.draft
        add, remove = column.cut_bottom(theme.ROW).columns(2)
        kit.scroll_list(
            ui,
            column,
            "platoons",
            [companies.COMMAND, *(platoon.name for platoon in draft.force.platoons)],
            draft.number,
            partial(setattr, draft, "number"),
            row_height=42,
            draw_row=lambda row, n: companies.draw_platoon(ui, row, draft.rules, draft.force, n),
        )
        tip, barred = "A new platoon of two teams.", draft.why_not_add_platoon()
        kit.button(ui, add, "Add platoon", self._pick_platoon, tip=tip, disabled=barred)
        tip, barred = "Take out the selected platoon.", draft.why_not_remove_platoon()
        kit.button(ui, remove, "Remove platoon", draft.remove_platoon, tip=tip, disabled=barred)

    def _draw_footer(self, ui: Ui, row: Box) -> None:
        draft = self.draft
        tip = "Open a shipped company, or one of yours."
        kit.button(ui, row.cut_left(140), "Start from…", self._pick_force, tip=tip)
        named = entry_for(self._house_rules, FileKind.RULES).name if self._house_rules else "None"
        tip = f"Build with the teams and prices of house rules. In use: {named}."
        kit.button(ui, row.cut_left(140), "House rules…", self._pick_rules, tip=tip)
        for label, steps, press in (
            ("Undo", draft.past, draft.undo),
            ("Redo", draft.future, draft.redo),
        ):
            barred = "" if steps else f"There is nothing to {label.lower()}."
            kit.button(ui, row.cut_left(130), label, press, action=label.lower(), disabled=barred)
        battle, save = row.cut_right(190), row.cut_right(140)
        tip = f"Write it to {draft.usual_file()}"
        kit.button(ui, save, "Save", self._save, action="save", tip=tip)
        tip, barred = "Pick a scenario and an opponent for it.", draft.why_not_fight()
        kit.button(
            ui, battle, "Take into battle", self._fight, primary=True, tip=tip, disabled=barred
        )

    def _type(self, field: str, text: str) -> None:
        self.draft.edit_company(**{field: text})

    def _pick_platoon(self) -> None:
        rules = self.draft.rules
        options = [
            Option(
                kind.name,
                "recce" if kind.recce else "",
                partial(previews.kind_preview, key, rules),
                partial(self.draft.add_platoon, key),
            )
            for key, kind in rules.teams.items()
        ]
        self.app.push(Picker(self.app, "A new platoon of…", options))

    def _pick_force(self) -> None:
        options = [
            Option(
                entry.name,
                note(entry),
                partial(previews.force_preview, entry.path, self.draft.rules),
                partial(self._start_from, entry.path),
            )
            for entry in catalogue(FileKind.FORCE)
        ]
        self.app.push(Picker(self.app, "Start from a company", options, FileKind.FORCE))

    def _pick_rules(self) -> None:
        entries = catalogue(FileKind.RULES)
        options = previews.rules_options(entries, self._house_rules, self._use_rules)
        self.app.push(Picker(self.app, "House rules", options, FileKind.RULES))

    def _start_from(self, path: Path) -> None:
        draft = ForceDraft(read_force(path, self.draft.rules), self.draft.rules)
        self._once_safe(partial(setattr, self, "draft", draft))

    def _use_rules(self, path: Path | None) -> None:
        rules, force = load_rules(path), self.draft.finished()
        checked(force, rules, KeyPath(force.name))
        self.draft.rules, self._house_rules = rules, path
        # Earlier steps may hold teams that these rules don't have.
        self.draft.past, self.draft.future = [], []

    def _fight(self) -> None:
        force = self.draft.finished()
        self.app.push(routes.ToLobby(file=self._house_rules, force=force))

    def _once_safe(self, then: Callback) -> None:
        """Go on, once the player has said what becomes of any unsaved changes."""
        if not self.draft.unsaved:
            then()
            return

        def discard() -> None:
            self.draft.discard()
            then()

        buttons = {"Cancel": None, "Discard": discard, "Save": partial(self._save, then)}
        words = f"{self.draft.finished().name} has changes that aren't saved."
        self.app.push(dialogs.Dialog(self.app, "Save your company?", words, buttons))

    def _save(self, then: Callback | None = None) -> None:
        draft, usual = self.draft, self.draft.usual_file()

        def write(path: Path) -> None:
            draft.save(path)
            self._saved_as = usual
            self.app.toast(f"Saved as {path}")
            if then:
                then()

        if draft.file and usual == self._saved_as and not draft.edited_elsewhere:
            write(draft.file)
        elif usual == draft.free_file():
            write(usual)
        else:
            both = partial(write, draft.free_file())
            buttons = {"Cancel": None, "Replace": partial(write, usual), "Keep both": both}
            words = f"Your folder already has {usual.name}."
            self.app.push(dialogs.Dialog(self.app, "Replace the file?", words, buttons))
