"""The new-battle screen. As it opens, one click on Begin starts a battle."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from game.battle.text.formatting import counted
from game.board.hex_map import HexMap
from game.files.best_results import best_results
from game.files.catalogue import CatalogueEntry, entry_for
from game.files.folders import home
from game.files.forces import BUDGET_STEP, LARGEST_BUDGET
from game.files.kinds import FileKind, kind_of
from game.files.maps.tiled.read import legend_of
from game.files.maps.tiled.tiles_in_use import NeedsLegendError
from game.files.missions.briefings import BRIEFINGS
from game.files.problems import FileError
from game.files.rules.differences import in_brief
from game.files.rules.validate import tidy_name
from game.files.scenario import (
    SEED_DIGITS,
    Scenario,
    difficulty_of,
    fresh_map_seed,
    fresh_seed,
    mission_and_turns,
)
from game.rules.missions.stock import STOCK
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.lobby.overview import draw_company, draw_scenario, draw_secret_company
from game.ui.lobby.players import SIDE_NAMES, PlayersForm
from game.ui.lobby.setup import Setup
from game.ui.map.map_pictures import MapPictures
from game.ui.picker import previews
from game.ui.picker.dialog import Option, Picker, draw_row, note, opener, uncovered, words
from game.ui.picker.printing import ABOUT_A_PACK, offer_pack
from game.ui.shell import routes
from game.ui.shell.routes import PlayMode
from game.ui.shell.scene import Scene, Shell
from game.world.components import SIDES, Side
from game.world.force import Force

TAKES = (FileKind.SCENARIO, FileKind.MAP, FileKind.FORCE, FileKind.RULES, FileKind.LEGEND)
"""The kinds of file that can be dropped here."""

_LABEL = 104


def _mission_and_length(path: Path) -> str:
    try:
        mission, turns = mission_and_turns(path)
    except FileError:
        return "It has a fault"
    return f"{mission.label} · {counted(turns, 'turn')}"


class NewBattleScene(Scene):
    def __init__(
        self,
        app: Shell,
        mode: PlayMode = "solo",
        *,
        file: Path | None = None,
        force: Force | None = None,
    ) -> None:
        """`file` is taken as if dropped on the window, and `force` becomes the player's."""
        super().__init__(app)
        self.setup = Setup()
        self.players, self.seed = PlayersForm(mode, app.settings.name), ""
        self._fog: bool | None = None
        self._begins: tuple[object, Scenario] | None = None
        self._built, self._pictures = force, MapPictures()
        self._last_map: Path | None = None
        self._broken: Path | None = None
        """A scenario that failed to open. It stays selected, so that the arrows can pass it."""
        self._legends: dict[Path, Path] = {}
        self._waiting: list[Callback] = [partial(self._take, file)] if file else []
        if force and (not file or kind_of(file) is FileKind.RULES):
            self._waiting.append(partial(self.setup.open_for, force))
        if force:
            self._waiting.append(partial(self._use_force, force))
        self.ui.focus = "Host" if self._online else "Begin"

    def shown(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._scenarios = self.setup.entries(FileKind.SCENARIO)
        self._best, self._lengths = best_results(), cache(_mission_and_length)
        self._difficulties = cache(difficulty_of)
        try:
            for step in waiting:
                step()
        except FileError as error:
            self.app.tell("There is a problem with a file", str(error))

    def dropped(self, path: Path) -> bool:
        if kind_of(path) not in TAKES or not uncovered(self):
            return False
        self._take(path)
        return True

    @property
    def fog(self) -> bool:
        """Until the switch is touched, a scenario that asks for fog has it."""
        untouched = self.setup.scenario.fog or self.app.settings.fog
        return untouched if self._fog is None else self._fog

    def _set_fog(self, fog: bool) -> None:
        self._fog = fog
        self.app.change(fog=fog)

    def draw(self, ui: Ui) -> None:
        about = "Drop a map, force, scenario or house rules on the window to use it."
        body = kit.page(ui, "New battle", self.back, about=about)
        body = body.centred(body.w, 900)
        self._draw_list(ui, kit.group(ui, body.cut_left(292, 12), "Scenario"))
        form = body.cut_right(372, 12)
        cards = body.cut_bottom(150, 12).columns(2, 12)
        scenario, hidden = self._as_it_begins, self._hidden
        draw_scenario(ui, kit.group(ui, body), scenario, self._pictures, hidden)
        for side, box in enumerate(cards):
            player, pick = self.players.label(side), partial(self._pick_force, side)
            if side in hidden and scenario.has_secret_list(side):
                draw_secret_company(ui, box, scenario.forces[side], player)
            else:
                draw_company(ui, box, self.setup, side, player, pick)
        begin = form.cut_bottom(48, 12)
        self.players.draw(ui, kit.group(ui, form.cut_top(232, 12), "Players"))
        self._draw_battle(ui, kit.group(ui, form, "Battle"))
        tip = "Go back to the scenario's own map, companies, rules and budget."
        barred = "" if self.setup.changed else "Everything is as the scenario has it."
        kit.button(ui, begin.cut_left(96), "Reset", self._reset, tip=tip, disabled=barred)
        label, tip = "Begin", "Start the battle."
        if self._online:
            label, tip = "Host", "Listen for your friend on this machine, and make his invitation."
        kit.button(ui, begin, label, self._begin, primary=True, tip=tip, disabled=self._obstacle())

    @property
    def _as_it_begins(self) -> Scenario:
        """Fog changes how a stock mission evens itself."""
        chosen = self.setup.scenario, self.fog
        if not self._begins or self._begins[0] != chosen:
            self._begins = chosen, self.setup.scenario.changed(fog=self.fog)
        return self._begins[1]

    @property
    def _hidden(self) -> tuple[Side, ...]:
        """The sides that somebody at this screen will have to find under fog."""
        if not self.fog:
            return ()
        return SIDES if self.players.mode == "hotseat" else (1 - self.players.side,)

    @property
    def _online(self) -> bool:
        return self.players.mode == "online"

    def _draw_list(self, ui: Ui, column: Box) -> None:
        entries, chosen = self._scenarios, self._broken or self.setup.choices.scenario
        edit, sheet = column.cut_bottom(theme.ROW).columns(2)
        tip = f"Open it in the sandbox. Yours are kept in {home('scenarios')}"
        kit.button(ui, edit, "Edit", partial(self._edit, chosen), tip=tip)
        printing = partial(offer_pack, self.app, self._as_it_begins)
        kit.button(ui, sheet, "Print…", printing, tip=ABOUT_A_PACK)
        kit.scroll_list(
            ui,
            column,
            "scenario",
            [entry.name for entry in entries],
            next((n for n, entry in enumerate(entries) if entry.path == chosen), None),
            self._open,
            row_height=46,
            draw_row=lambda row, n: self._draw_entry(ui, row, entries[n]),
        )

    def _draw_entry(self, ui: Ui, row: Box, entry: CatalogueEntry) -> None:
        name, facts = row.centred(row.w, 38).rows(2, 0)
        draw_row(ui, name, entry.name, note(entry) or self._difficulties(entry.path) or "")
        if best := self._best.get(entry.path.stem):
            style = theme.SMALL.tinted(theme.ACCENT if best.margin > 0 else theme.QUIET)
            ui.text(facts.cut_right(ui.width(str(best), style), 2), str(best), style)
        ui.text(facts, self._lengths(entry.path), theme.SMALL, may_shorten=True)

    def _draw_battle(self, ui: Ui, column: Box) -> None:
        setup, house_rules = self.setup, self.setup.choices.house_rules
        row = kit.field(ui, column, "Mission", _LABEL)
        tip = "What the companies fight for (11, 12)."
        opener(ui, row, "mission", setup.scenario.mission.label, self._pick_mission, tip)
        row = kit.field(ui, column, "Map", _LABEL)
        source = setup.choices.map_file
        if isinstance(source, HexMap):
            tip = "Make another random map."
            kit.button(ui, row.cut_right(84, 4), "Another", self._another_map, tip=tip)
        elif source and not setup.choices.legend and (setup.scenario.warnings or legend_of(source)):
            tip, name = "Say what terrain each of its tiles is.", partial(self._name_tiles, source)
            kit.button(ui, row.cut_right(84, 4), "Tiles…", name, tip=tip)
        tip = "Fight on another map, or on a random one."
        opener(ui, row, "map", setup.scenario.hex_map.name, self._pick_map, tip)
        changed = setup.house_rules
        named = entry_for(house_rules, FileKind.RULES).name if house_rules else in_brief(changed)
        row, tip = kit.field(ui, column, "House rules", _LABEL), "Change any number in the rules."
        tip += f"\nChanged now: {in_brief(changed)}." if changed else ""
        opener(ui, row, "house rules", named, self._pick_rules, tip)
        kit.stepper(
            ui,
            kit.field(ui, column, "Budget", _LABEL),
            "budget",
            setup.budget,
            (BUDGET_STEP, LARGEST_BUDGET),
            partial(setattr, setup, "budget"),
            step=BUDGET_STEP,
            label="None" if setup.is_set else str(setup.budget),
            tip="The most that either company may cost (2.1).",
            disabled="A set battle has its own companies." if setup.is_set else "",
        )
        row, change = kit.field(ui, column, "Seed", _LABEL), partial(setattr, self, "seed")
        if self._online:
            ui.text(row, "Neither player chooses it", theme.SMALL)
        else:
            kit.text_entry(
                ui, row, "seed", self.seed, change, placeholder="A fresh one", limit=SEED_DIGITS,
                tip="The same seed and the same orders give the same dice.",
            )  # fmt: skip
        switch, warned = column.cut_top(theme.ROW).columns(2, 20)
        tip = "Each side sees only the enemies that its teams can pick out (14)."
        kit.toggle(ui, switch, "Fog of war", self.fog, self._set_fog, tip=tip)
        if warnings := setup.scenario.warnings:
            show = partial(self.app.tell, "Warnings", "\n\n".join(map(str, warnings)))
            label = f"{counted(len(warnings), 'warning')}…"
            kit.button(ui, warned, label, show, name="Warnings", tip="It can still be played.")
        if self._obstacle():
            with kit.scroll_area(ui, column, "obstacle") as inside:
                ui.paragraph(inside, self._obstacle(), theme.SMALL.tinted(ui.palette.bad), 0)

    def _obstacle(self) -> str:
        if self._broken:
            return f"{self._broken.name} has a fault. Mend it and pick it again, or pick another."
        if self.seed.strip() and not (self._online or self.seed.strip().isdecimal()):
            return "A seed is a whole number. Leave it empty for a fresh one."
        return self.players.obstacle or self.setup.obstacle

    def _seed(self, fresh: Callable[[], int] = fresh_seed) -> int:
        return int(self.seed) if self.seed.strip().isdecimal() else fresh()

    def _begin(self) -> None:
        scenario = self._as_it_begins
        if (name := tidy_name(self.players.name)) and name != self.app.settings.name:
            self.app.change(name=name)
        if self._online:
            self.app.push(self.players.hosting(scenario, self.setup.budget))
        else:
            self.app.replace(routes.ToBattle(self.players.start(scenario, self._seed())))

    def _open(self, index: int) -> None:
        self._broken = self._scenarios[index].path
        self.setup.open(self._broken)
        self._broken = None
        if self._built and not self.setup.is_set:
            self._use_force(self._built)

    def _edit(self, path: Path) -> None:
        self.app.push(routes.ToSandbox(path))
        self._waiting.append(partial(self._take, path))  # it may have changed by the way back

    def _reset(self) -> None:
        self.setup.change(
            house_rules=None, map_file=None, legend=None, forces=(None, None), mission=None
        )
        self.setup.budget = self.setup.own_budget

    def _use_force(self, force: Path | Force) -> None:
        self.setup.set_force(self.players.side, force)
        self.setup.afford(self.players.side)

    def _take(self, path: Path) -> None:
        path, kind = path.absolute(), kind_of(path)
        if kind is FileKind.FORCE:
            self._use_force(path)
        elif kind is FileKind.RULES:
            self.setup.change(house_rules=path)
        elif kind is FileKind.MAP:
            self._use_map(path)
        elif kind is FileKind.LEGEND and self._last_map:
            self._legends[self._last_map] = path
            self._take(self._last_map)
        elif kind is FileKind.LEGEND:
            raise FileError(path, "", "a legend goes with a map", "Drop the map first, then this.")
        else:
            self.setup.open(path)
            self._broken = None
        self.setup.dropped[path] = kind
        self._scenarios = self.setup.entries(FileKind.SCENARIO)

    def _use_map(self, source: Path | HexMap) -> None:
        self._last_map = source if isinstance(source, Path) else None
        legend = self._legends.get(source) if isinstance(source, Path) else None
        try:
            self.setup.change(map_file=source, legend=legend)
        except NeedsLegendError:
            if legend or not self._last_map:
                raise
            self._name_tiles(self._last_map)

    def _name_tiles(self, path: Path) -> None:
        again = partial(self._use_map, path)
        self.app.push(routes.ToLegend(path, self.setup.scenario.rules, again))

    def _another_map(self) -> None:
        self._use_map(self.setup.random_map(fresh_map_seed()))

    def _pick_map(self) -> None:
        scenario = self.setup.scenario
        made = cache(partial(self.setup.random_map, self._seed(fresh_map_seed)))
        options = [
            Option(
                "Random map",
                "",
                lambda: previews.map_preview(made(), scenario.rules),
                lambda: self._use_map(made()),
            )
        ]
        in_use = scenario.map_file and scenario.map_file.resolve()
        for entry in self.setup.entries(FileKind.MAP):
            current = entry.path.resolve() == in_use
            legend = scenario.legend if current else self._legends.get(entry.path)
            preview = partial(previews.map_preview, entry.path, scenario.rules, legend)
            choose = partial(self._use_map, entry.path) if not current else lambda: None
            options.append(Option(entry.name, note(entry), preview, choose, current))
        self.app.push(Picker(self.app, "Map", options, FileKind.MAP))

    def _pick_mission(self) -> None:
        setup, own = self.setup, mission_and_turns(self.setup.choices.scenario)[0]
        about = {name: "\n\n".join(dict.fromkeys(BRIEFINGS[name])) for name in STOCK}
        options = [
            Option(
                name.label,
                "the scenario's" if name is own else "",
                partial(words, name.label, about.get(name, "As the scenario sets it out.")),
                partial(setup.set_mission, None if name is own else name),
                name is setup.scenario.mission,
            )
            for name in dict.fromkeys((own, *STOCK))
        ]
        self.app.push(Picker(self.app, "Mission", options))

    def _pick_force(self, side: int) -> None:
        setup = self.setup
        sources: list[tuple[Path | Force, str, str]] = [
            (entry.path, entry.name, note(entry)) for entry in setup.entries(FileKind.FORCE)
        ]
        if self._built:
            sources.insert(0, (self._built, self._built.name, "just built"))
        options = [
            Option(
                name,
                note,
                partial(previews.force_preview, source, setup.scenario.rules, setup.budget),
                partial(setup.set_force, side, source),
                name == setup.scenario.forces[side].name,
            )
            for source, name, note in sources
        ]
        title = f"The {SIDE_NAMES[side].lower()} company"
        self.app.push(Picker(self.app, title, options, FileKind.FORCE))

    def _pick_rules(self) -> None:
        setup = self.setup
        options = previews.rules_options(
            setup.entries(FileKind.RULES),
            setup.choices.house_rules,
            lambda path: setup.change(house_rules=path),
        )
        self.app.push(Picker(self.app, "House rules", options, FileKind.RULES))
