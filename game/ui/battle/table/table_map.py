"""The map in the window: terrain, marks, counters and effects, and what a player may switch on."""

import gc
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import starmap
from math import inf
from time import perf_counter

from pygame import Rect

from game.board.hex_map import HexMap
from game.board.hexes import Hex
from game.board.picture import Picture
from game.files.maps.painter.paint import paint
from game.rules.battlefield import Battlefield
from game.rules.reinforcements import union
from game.rules.tabletop import Tabletop
from game.ui import kit
from game.ui.battle.effects.callouts import Callouts
from game.ui.battle.effects.stage import draw_effects, fresh_scars, still_marks
from game.ui.battle.playback.playback import Playback
from game.ui.battle.table.counter_drawing import CounterDrawing
from game.ui.battle.table.frame_budget import FrameBudget, IdleFrames
from game.ui.battle.table.label_drawing import draw_labels
from game.ui.battle.table.map_controls import MapControls
from game.ui.battle.table.mark_drawing import MarkDrawing
from game.ui.battle.table.minimap import Minimap
from game.ui.battle.table.unseen_ground import UnseenGround
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.camera import Camera
from game.ui.map.counter_looks import faded_counters, hex_words, team_tip
from game.ui.map.marks import FOG, SHADE, Marks, Region
from game.ui.map.terrain import BUDGET, TerrainLayer
from game.ui.shell.scene import Shell
from game.world.components import Phase, TeamId

_BUSY_FRAME, _LEAST_STEP, _AT_REST = 0.003, 0.001, 0.04
"""Seconds: what the map may take while anything moves, and for its chores then and at rest."""
_MOST_ZOOM_FRAMES = 3
_LOOKING = {FrameBudget.NONE: 0, FrameBudget.LITTLE: 0.002, FrameBudget.PLENTY: 0.04}
_FRESH_PAINT = 0.025
"""Seconds that a frame may spend drawing terrain that has just been repainted."""
_STRIP, _SWITCHES_WIDTH = 30, 430
_SWITCHES = {
    "sight": ("Sight", "Shade what the hex under the pointer can't see (1.3). Or hold the key."),
    "command_radius": ("Command", "Ring the hexes that the selected team's leaders command (2.4)."),
    "threats": ("Threats", "Mark the hexes of a move in which the enemy could counter (3.5)."),
    "trails": (
        "Trails",
        "The enemy's last turn: a line is a move from the dot, an arrow an attack on whoever stood "
        "there, and a cross a team lost.",
    ),
    "minimap": ("Minimap", "Show the whole map in a corner, while zoomed in."),
}


class TableMap:
    def __init__(self, app: Shell, battlefield: Battlefield, picture: Picture | None) -> None:
        # Free closed scenes now: their tiles are in reference cycles, which Python thinks small.
        gc.collect()
        self._app, hex_map = app, battlefield.board.map
        picture = picture or paint(hex_map, battlefield.rules.terrain)
        self.camera = Camera(picture.grid, hex_map, Rect(0, 0, 900, 600))
        self.controls = MapControls(app, battlefield.board, self.camera)
        self.on = {name: name not in ("sight", "command_radius") for name in _SWITCHES}
        self._terrain = TerrainLayer(picture, hex_map)
        self._drawing = MarkDrawing(battlefield.board, self.camera)
        self._counters = CounterDrawing(self.camera)
        self._minimap = Minimap(picture, self.camera)
        self._unseen = UnseenGround()
        self.callouts = Callouts()
        self._stillness = IdleFrames(self.camera)
        self._zoom_frames = 0
        self._clock, self._blurred, self._wet = 0.0, False, False

    @property
    def busy(self) -> bool:
        return self._blurred or self.controls.busy or self._unseen.busy

    def update(self, dt: float) -> None:
        self._clock += dt
        self.controls.update(dt)
        if self.callouts.update(dt):
            self._app.redraw()
        if self.callouts:
            self._app.wake_in(self.callouts.seconds_left)

    def actions(self) -> Mapping[str, Callback]:
        switches = {name: partial(self._switch, name) for name in _SWITCHES if name != "sight"}
        return {**self.controls.actions(), **switches, "sight": self._app.redraw}

    def repaint(self, picture: Picture, hex_map: HexMap) -> None:
        """Show a picture that differs only in some hexes' tiles."""
        self._terrain.repaint(picture, hex_map)
        self._blurred = self._wet = True

    def redo_minimap(self, picture: Picture) -> None:
        self._minimap = Minimap(picture, self.camera)

    def fit_into(self, ui: Ui, box: Box) -> tuple[Box, Box]:
        """The map's part of a box, and the strip beneath it."""
        box = Box(box)
        strip = box.cut_bottom(_STRIP, 0)
        if ui.pixels(box) != self.camera.viewport:
            self.camera.resize(ui.pixels(box))
        return box, strip

    def draw(self, ui: Ui, box: Box, playback: Playback, marks: Marks) -> None:
        began, (box, strip) = perf_counter(), self.fit_into(ui, box)
        tabletop, world, settings = playback.tabletop, playback.tabletop.world, self._app.settings
        pointed, drawing = self.controls.pointed(ui), self._drawing
        moving = not settings.reduced_motion
        marks = marks.plus(still_marks(playback, ui.palette, moving))
        self._terrain.show_grid = settings.hex_grid
        frame_budget = self._stillness.note(self._app.mouse, playback.playing)
        if self.controls.zooms:
            frame_budget = FrameBudget.NONE
        # In a busy frame the counters come first, and the ground waits for them.
        waits = frame_budget is FrameBudget.LITTLE and self._counters.blurred
        with ui.clipped(box):
            budget = _FRESH_PAINT if self._wet else _AT_REST * (frame_budget is FrameBudget.PLENTY)
            self._blurred = self._terrain.draw(ui.surface, self.camera, budget)
            self._wet &= self._blurred
            self._counters.allow(frame_budget)
            self._counters.draw_scars(ui, [*playback.scars, *fresh_scars(playback)])
            if unseen := self._unseen.hexes(tabletop, _LOOKING[frame_budget]):
                drawing.under(ui, Marks([Region(unseen, FOG)]), threats=False)
            # Trails give way to an order in the making, and go once the fighting has moved on.
            early = world.phase in (Phase.START, Phase.MOVEMENT)
            fresh = early or world.side == playback.last_turn.side
            if self.on["trails"] and fresh and not (marks.selected or playback.playing):
                drawing.tracks(ui, playback.last_turn.tracks)
            mission = playback.objective_marks(ui.palette)
            drawing.under(ui, Marks(mission.regions), threats=False)
            drawing.under(ui, self._with_switches(tabletop, marks, pointed), self.on["threats"])
            if pointed:
                drawing.outline(ui, pointed, theme.ACCENT if self.controls.cursor else theme.TEXT)
            draw_labels(ui, self.camera, mission.labels, [])  # beneath the counters
            self._counters.draw_flags(ui, mission.flags)
            self._counters.draw(ui, playback, marks, self._clock, moving)
            for arrow in marks.arrows:
                drawing.arrow(ui, arrow)
            if moving:
                draw_effects(ui, self.camera, playback)
            crossed = tabletop.board.hexes(
                union(starmap(tabletop.occupancy.sight.crossed, marks.lines_of_fire()))
            )
            if labels := [*self.callouts.labels(rising=moving and playback.playing), *marks.labels]:
                busy = [*world.position.values(), *marks.focus(), *crossed]
                avoid = [ui.pixels(place.scale_by(0.8)) for place in self._places(ui, busy)]
                ui.keep_clear += map(ui.logical, draw_labels(ui, self.camera, labels, avoid))
        self._blurred |= self._counters.blurred
        team = tabletop.occupancy.occupant.get(pointed) if pointed else None
        tipped = team or (pointed and faded_counters(world).get(pointed))
        if tipped and tipped != marks.selected and not (self.controls.cursor or playback.playing):
            ui.tip(Box(ui.mouse, (1, 1)), team_tip(playback.voice, tabletop, tipped), "Team")
        focus = [*marks.focus(), *(playback.animation.hexes if playback.animation else ())]
        focus += (
            world.where(shown)
            for shown in (marks.selected, team)
            if shown and world.on_table(shown)
        )
        ui.keep_clear += self._places(ui, focus + crossed)
        if self.on["minimap"] and self.camera.step:
            taken = self._places(ui, (*focus, *world.position.values()))
            self._minimap.draw(ui, box.inset(11), world, taken)
        ui.notice_room = box
        self._draw_strip(ui, strip, hex_words(tabletop, pointed) if pointed else "")
        spare = _BUSY_FRAME - (perf_counter() - began)
        if self.controls.zooms:
            self._zoom(max(spare, _LEAST_STEP))
        elif frame_budget is FrameBudget.LITTLE and not waits:
            self._terrain.sharpen(max(_LEAST_STEP / 5, min(spare, BUDGET)))

    def _zoom(self, seconds: float) -> None:
        """A zoom is too much for one frame, so the ground is scaled first, over two or three."""
        self.controls.apply_zoom(zoomed := copy(self.camera))
        self._zoom_frames += 1
        if self._terrain.prepare(
            zoomed, inf if self._zoom_frames >= _MOST_ZOOM_FRAMES else seconds
        ):
            self.controls.apply_zoom(self.camera)
            self._zoom_frames, self._blurred = 0, True

    def _places(self, ui: Ui, hexes: Iterable[Hex]) -> list[Rect]:
        """Where the counters in these hexes would show, in logical pixels."""
        camera, viewport = self.camera, ui.logical(self.camera.viewport)
        size, scale = camera.hex_size / ui.scale, camera.scale / ui.scale
        dx, dy = (length / ui.scale - size / 2 for length in camera.origin)
        centres = map(camera.geometry.centre, hexes)
        return [viewport.clip(x * scale + dx, y * scale + dy, size, size) for x, y in centres]

    def _switch(self, name: str) -> None:
        self.on[name] = not self.on[name]

    def _with_switches(self, tabletop: Tabletop, marks: Marks, pointed: Hex | None) -> Marks:
        regions, everywhere = marks.regions, tabletop.board.everywhere
        if pointed and (self.on["sight"] or self._app.held("sight")):
            unseen = everywhere & ~tabletop.occupancy.sight.seen_from(pointed, everywhere)
            unshaded = (region for region in regions if region.fill != SHADE)
            regions = [Region(unseen, SHADE), *unshaded]
        team = marks.selected or (tabletop.occupancy.occupant.get(pointed) if pointed else None)
        if team and self.on["command_radius"]:
            regions = [*regions, *_command_radii(tabletop, team)]
        return replace(marks, regions=regions)

    def _draw_strip(self, ui: Ui, strip: Box, battlefield: str) -> None:
        switches = strip.cut_right(_SWITCHES_WIDTH, 0)
        ui.keep("Switches", switches, dict(self.on), partial(self._draw_switches, ui))
        ui.panel(strip, theme.TABLE)
        ui.text(strip.inset(12, 0), battlefield, theme.SMALL.tinted(theme.TEXT), may_shorten=True)

    def _draw_switches(self, ui: Ui, row: Box) -> None:
        ui.panel(row, theme.TABLE)
        row = row.inset(4, 3)
        whole = "Show the whole map."
        kit.button(ui, row.cut_right(40, 4), "Fit", self.controls.fit, action="fit_map", tip=whole)
        for name, (label, about) in reversed(_SWITCHES.items()):
            place = row.cut_right(ui.width(label) + 14, 4)
            kit.button(ui, place, label, partial(self._switch, name), action=name, tip=about)
            if self.on[name]:
                ui.fill(Box(place).inset(8, 0).cut_bottom(2), theme.ACCENT)


def _command_radii(tabletop: Tabletop, team: TeamId) -> list[Region]:
    world, radius = tabletop.world, tabletop.rules.ranges.command
    listed = world.teams[team]
    leaders = {world.companies[listed.side].commander: theme.ACCENT}
    if listed.platoon:
        leaders[world.platoons[listed.platoon].command_team] = theme.LINK
    return [
        Region(tabletop.board.within(world.where(leader), radius), None, colour)
        for leader, colour in leaders.items()
        if leader and world.on_table(leader)
    ]
