"""The sandbox's editor: any position, on any map."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Vector2

from game.battle.position import lay_out
from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.board.hexes import Hex
from game.files.folders import shipped
from game.files.kinds import kind_of
from game.files.rules.read import standard_rules
from game.rules.data import RulesData
from game.rules.dice import Dice
from game.ui import kit
from game.ui.battle.menu import BattleMenu
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.picker.dialog import uncovered
from game.ui.sandbox import maps, recording
from game.ui.sandbox.dice_source import DiceSource
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.exporting import save_scenario
from game.ui.sandbox.file_tool import TAKES, FileTool
from game.ui.sandbox.mission_tool import MissionTool
from game.ui.sandbox.orders_scene import OrdersScene
from game.ui.sandbox.paint_tool import PaintTool
from game.ui.sandbox.saving import StepsDialog, keep_draft
from game.ui.sandbox.scenario_tool import ScenarioTool
from game.ui.sandbox.sides_tool import SidesTool
from game.ui.sandbox.table import SandboxTable
from game.ui.sandbox.team_tool import TeamTool
from game.ui.sandbox.tool import Tool
from game.ui.sandbox.turn_tool import TurnTool
from game.ui.shell import dialogs
from game.ui.shell.scene import Scene, Shell

_TABS = {
    "Teams": "Place, change, move and remove teams.",
    "Paint": "Paint terrain, levels, roads, works and smoke.",
    "Turn": "Set whose turn it is, the phase and the action points.",
    "Map": "Choose, resize or save a map, choose house rules, or open a demonstration.",
    "Mission": "Put objectives on the map.",
    "Sides": "Name and brief each side, and say how its platoons start.",
    "Scenario": "Open, try, save, share or print it all as a scenario.",
}
_TABS_IN_A_ROW = 4


class SandboxScene(Scene):
    def __init__(self, app: Shell, scenario: Path | None = None) -> None:
        super().__init__(app)
        farm = shipped("maps", "farm.tmx")
        work = maps.scenario_at(scenario) if scenario else maps.bare(standard_rules(), farm)
        self.history, self.dice_source = EditHistory(work), DiceSource(app)
        world = lay_out(work.battlefield, work.position)
        self.table = SandboxTable(app, work.battlefield, work.picture, world)
        self._files = FileTool(app, self.history)
        self._scenario = ScenarioTool(app, self.history, self._files.open_scenario)
        teams, paint, turn, mission, sides = (
            maker(app, self.history)
            for maker in (TeamTool, PaintTool, TurnTool, MissionTool, SidesTool)
        )
        in_order = teams, paint, turn, self._files, mission, sides, self._scenario
        self.tools: dict[str, Tool] = dict(zip(_TABS, in_order, strict=True))
        self.tab = "Scenario" if scenario else "Teams"
        self._in_view: object = None
        self._dragged_to: Vector2 | None = None
        self._crossed: list[Hex] = []

    @property
    def tool(self) -> Tool:
        return self.tools[self.tab]

    @property
    def rules(self) -> RulesData:
        return self.history.work.battlefield.rules

    # The loop

    @property
    def busy(self) -> bool:
        return self.table.busy

    def shown(self) -> None:
        self._in_view = None

    def update(self, dt: float) -> None:
        self._flush_drag()
        if self._dragged_to is None:
            self.watch_map(dt)
        self.table.update(dt)
        self._scenario.watch_trial()

    def closed(self) -> None:
        self._scenario.stop_trial()

    def watch_map(self, dt: float) -> bool:
        """Says whether the map was reloaded."""
        return self._files.watch(dt)

    def _catch_up(self) -> None:
        work = self.history.work
        if self._in_view is not work:
            self._in_view = work
            self.table.use(work.battlefield, work.picture, lay_out(work.battlefield, work.position))
        if self._dragged_to is None:
            self.table.refresh_minimap()

    # Input

    def handle(self, event: pygame.Event) -> None:
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN else None
        at = self.table.map.camera.hex_at(event.pos) if pressed else None
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self.tool.remove(self.table.map.controls.pointed(self.ui))
        elif pressed == pygame.BUTTON_RIGHT:
            self.tool.back()
        elif pressed == pygame.BUTTON_LEFT and at and self.tool.grab(at):
            self._dragged_to = Vector2(event.pos)
        elif clicked := self.table.handle(event, self.ui):
            self.tool.click(clicked)

    def intercept(self, event: pygame.Event) -> bool:
        """A drag that a tool has taken goes on over the panels, and ends wherever it is let go."""
        if self._dragged_to is None or not hasattr(event, "pos"):
            return False
        camera, start, end = self.table.map.camera, self._dragged_to, Vector2(event.pos)
        samples = 1 + int(3 * start.distance_to(end) / camera.hex_size)
        points = (start.lerp(end, (n + 1) / samples) for n in range(samples))
        self._crossed += filter(None, (camera.hex_at((x, y)) for x, y in points))
        self._dragged_to = end
        let_go = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if let_go or (event.type == pygame.MOUSEMOTION and not event.buttons[0]):
            self._flush_drag()
            self._dragged_to = None
            self.tool.release(camera.hex_at(event.pos))
        return True

    def _flush_drag(self) -> None:
        """Give the tool the hexes dragged over. This is done once a frame, not once an event."""
        crossed, self._crossed = self._crossed, []
        if hexes := [at for at in crossed if at in self.history.work.battlefield.board.cells]:
            self.tool.drag(hexes)

    def actions(self) -> Mapping[str, Callback]:
        tabs = {f"card_{n}": partial(self._open_tab, tab) for n, tab in enumerate(_TABS, 1)}
        own: dict[str, Callback] = {
            "end_phase": self.play,
            "confirm": self._confirm,
            "undo": self.undo,
            "redo": self.redo,
            "save": self._save_work,
            "menu": self.open_menu,
        }
        return {**self.table.actions(), **tabs, **own, **self.tool.actions()}

    def _open_tab(self, tab: str) -> None:
        self.tool.release(None)
        self.tab = tab

    def _confirm(self) -> None:
        if at := self.table.map.controls.pointed(self.ui):
            self.tool.click(at)

    def undo(self) -> None:
        if self.history.can_undo:
            self.history.undo()
        else:
            self.app.refuse(self._why_no_undo())

    def redo(self) -> None:
        if self.history.can_redo:
            self.history.redo()
        else:
            self.app.refuse(self._why_no_redo())

    def _why_no_undo(self) -> str:
        return "" if self.history.can_undo else "There is nothing to undo."

    def _why_no_redo(self) -> str:
        return "" if self.history.can_redo else "Nothing has been undone."

    def dropped(self, path: Path) -> bool:
        if kind_of(path) not in TAKES or not uncovered(self):
            return False
        self._files.take(path)
        return True

    # Playing

    def _why_no_play(self) -> str:
        return "" if self.history.work.position.teams else "Place a team first."

    def play(self) -> None:
        """Go on from the last order or, after an edit, from the position."""
        battle = self.history.work.battle
        self._catch_up()
        if why_not := self._why_no_play():
            self.app.refuse(why_not)
        elif battle and not battle.result:
            self.app.push(OrdersScene(self, Journal(battle.world, (), (), battle.without_dice())))
        else:
            self.dice_source.throw(self._start, self._rehearse_start)

    def _rehearse_start(self, dice: Dice) -> Battle:
        work = self.history.work
        return Battle.start(work.battlefield, lay_out(work.battlefield, work.position), dice)

    def _start(self, dice: Dice) -> Callback:
        work = self.history.work
        journal = Journal.start(work.battlefield, lay_out(work.battlefield, work.position), dice)

        def begin() -> None:
            self.history.change(recording.begun(work, journal))
            self.app.push(OrdersScene(self, journal))

        return begin

    # Saving and leaving

    def open_steps(self, then: Callback | None = None) -> None:
        self.app.push(StepsDialog(self.app, self.history, then))

    def _save_work(self, then: Callback | None = None) -> None:
        if self.history.work.is_a_scenario:
            save_scenario(self.app, self.history, then)
        else:
            self.open_steps(then)

    def open_menu(self) -> None:
        work = self.history.work
        entries = {"Save as a demonstration": self.open_steps}
        self.app.push(BattleMenu(self.app, "Sandbox", work.notes.name or work.title, entries))

    def back(self) -> None:
        if self.tool.back():
            return
        if not self.history.unsaved:
            self.app.pop()
            return
        buttons = {
            "Discard": self._discard,
            "Stay": None,
            "Save": partial(self._save_work, self.app.pop),
        }
        words = "Your changes haven't been saved."
        self.app.push(dialogs.Dialog(self.app, "Leave the sandbox?", words, buttons))

    def _discard(self) -> None:
        self.history.mark_saved()
        self.app.pop()

    def save(self) -> None:
        if path := self.rescue():
            self.app.toast(f"Your sandbox is kept as {path}")

    def rescue(self) -> Path | None:
        if not self.history.unsaved:
            return None
        path = keep_draft(self.history.work)
        self.history.mark_saved()
        return path

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._catch_up()
        self.table.map.fit_into(ui, self.table.lay_out(ui)[1])
        marks = self.tool.marks(self.table.map.controls.pointed(ui))
        broken = self._files.problem and "The map's file can't be read: the Map tab says why."
        panel = self.table.draw(ui, marks, broken or self.tool.prompt(), self.open_menu)
        keys = self.app.keys
        tips = {
            tab: f"{about}\nKey: {keys.label(f'card_{n}')}"
            for n, (tab, about) in enumerate(_TABS.items(), 1)
        }
        for row, gap in (([*_TABS][:_TABS_IN_A_ROW], 2), ([*_TABS][_TABS_IN_A_ROW:], theme.GAP)):
            tabs, place = {tab: tab for tab in row}, panel.cut_top(30, gap)
            kit.choice(ui, place, "Tab", tabs, self.tab, self._open_tab, tips=tips)
        self._draw_buttons(ui, panel)
        wide = Box(panel.x, panel.y, panel.w + 12, panel.h)
        with kit.scroll_area(ui, wide, self.tab) as column:
            self.tool.draw(ui, column)

    def _draw_buttons(self, ui: Ui, panel: Box) -> None:
        kit.button(
            ui, panel.cut_bottom(42, 6), "Give orders", self.play, primary=True, action="end_phase",
            tip="Play on from here, for either side. Each order is kept as a step.",
            disabled=self._why_no_play(),
        )  # fmt: skip
        undo, redo, save = panel.cut_bottom(28).columns(3, 6)
        kit.button(ui, undo, "Undo", self.undo, action="undo", disabled=self._why_no_undo())
        kit.button(ui, redo, "Redo", self.redo, action="redo", disabled=self._why_no_redo())
        tip = "Caption the steps so far, and save them as a demonstration."
        tip = "Save it as a scenario." if self.history.work.is_a_scenario else tip
        kit.button(ui, save, "Save…", self._save_work, action="save", tip=tip)
        self.dice_source.draw(ui, panel.cut_bottom(30))
