"""The map in the window: terrain, marks, counters and flashes, and what a player may switch on."""

import gc
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.board.hexes import Hex
from game.files.painter.paint import paint
from game.files.picture import Picture
from game.rules.ground import Ground
from game.rules.tabletop import Tabletop
from game.ui import kit
from game.ui.app import App
from game.ui.battle.flashes import draw_flashes
from game.ui.battle.leisure import Leisure, Stillness
from game.ui.battle.looks import hex_words, team_tip
from game.ui.battle.marks import SHADE, Marks, Region
from game.ui.battle.minimap import Minimap
from game.ui.battle.overlays import Overlays
from game.ui.battle.pieces import Pieces
from game.ui.battle.playback import Playback
from game.ui.battle.steering import Steering
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.camera import Camera
from game.ui.map.terrain import BUDGET, TerrainLayer
from game.world.components import TeamId

_SHARPENING = {Leisure.NONE: 0, Leisure.LITTLE: BUDGET, Leisure.PLENTY: 0.04}
_SWITCHES = {
    "sight": ("Sight", "Shade what the hex under the pointer can't see (1.3). Or hold the key."),
    "command_radius": ("Command", "Ring the hexes that the selected team's leaders command (2.4)."),
    "threats": ("Threats", "Mark the hexes of a move in which the enemy could counter (3.5)."),
    "minimap": ("Minimap", "Show the whole map in a corner, while zoomed in."),
}


class Field:
    def __init__(self, app: App, ground: Ground, picture: Picture | None) -> None:
        # Closed scenes hold their tiles in cycles, and the collector can't tell how large they are.
        gc.collect()
        self._app, hex_map = app, ground.board.map
        picture = picture or paint(hex_map, ground.rules.terrain)
        self.camera = Camera(picture.grid, hex_map, Rect(0, 0, 900, 600))
        self.steering = Steering(app, ground.board, self.camera)
        self.on = {"sight": False, "command_radius": False, "threats": True, "minimap": True}
        self._terrain = TerrainLayer(picture, hex_map)
        self._overlays = Overlays(ground.board, self.camera)
        self._pieces = Pieces(self.camera)
        self._minimap = Minimap(picture, self.camera)
        self._stillness = Stillness(self.camera)
        self._clock, self._blurred = 0.0, False

    @property
    def busy(self) -> bool:
        return self._blurred or self.steering.busy

    def update(self, dt: float) -> None:
        self._clock += dt
        self.steering.update(dt)

    def actions(self) -> Mapping[str, Callback]:
        switches = {name: partial(self._switch, name) for name in _SWITCHES if name != "sight"}
        return {**self.steering.actions(), **switches, "sight": self._app.redraw}

    def fit_into(self, viewport: Rect) -> None:
        if viewport != self.camera.viewport:
            self.camera.resize(viewport)

    def draw(self, ui: Ui, box: Box, playback: Playback, marks: Marks) -> None:
        top, settings, pointed = playback.top, self._app.settings, self.steering.pointed(ui)
        self.fit_into(ui.pixels(box))
        self._terrain.show_grid = settings.hex_grid
        leisure = self._stillness.note(self._app.mouse, playback.playing)
        # In a busy frame the counters come first, and the ground waits for them.
        waits = leisure is Leisure.LITTLE and self._pieces.blurred
        with ui.clipped(box):
            budget = 0 if waits else _SHARPENING[leisure]
            self._blurred = self._terrain.draw(ui.surface, self.camera, budget)
            self._overlays.under(ui, self._with_switches(top, marks, pointed), self.on["threats"])
            if pointed:
                self._overlays.outline(
                    ui, pointed, theme.ACCENT if self.steering.cursor else theme.TEXT
                )
            self._pieces.allow(leisure)
            self._pieces.draw(ui, playback, marks, self._clock, not settings.reduced_motion)
            self._overlays.over(ui, marks)
            draw_flashes(ui, self.camera, self._overlays, playback, not settings.reduced_motion)
        self._blurred |= self._pieces.blurred
        inside = box.inset(8)
        if pointed:
            self._describe(ui, inside, top, pointed)
        if self.on["minimap"] and self.camera.step:
            self._minimap.draw(ui, inside.inset(3).bottomright, top.world)
        self._toolbar(ui, inside.cut_top(26))

    def _switch(self, name: str) -> None:
        self.on[name] = not self.on[name]

    def _with_switches(self, top: Tabletop, marks: Marks, pointed: Hex | None) -> Marks:
        regions, everywhere = marks.regions, top.board.everywhere
        if pointed and (self.on["sight"] or self._app.held("sight")):
            unseen = everywhere & ~top.survey.sight.seen_from(pointed, everywhere)
            regions = [Region(unseen, SHADE), *(its for its in regions if its.fill != SHADE)]
        team = marks.selected or (top.survey.occupant.get(pointed) if pointed else None)
        if team and self.on["command_radius"]:
            regions = [*regions, *_command_radii(top, team, self._app.palette)]
        return replace(marks, regions=regions)

    def _describe(self, ui: Ui, inside: Box, top: Tabletop, pointed: Hex) -> None:
        words = hex_words(top, pointed)
        width = min(inside.w - 200, ui.width(words, theme.SMALL) + 16)
        place = Box(inside.x, inside.bottom - 24, width, 24)
        ui.fill(place, theme.fade(theme.TABLE, 225), 6)
        ui.text(place.inset(8, 0), words, theme.SMALL.tinted(theme.TEXT), may_shorten=True)
        if (team := top.survey.occupant.get(pointed)) and not self.steering.cursor:
            ui.tip(Box(ui.mouse, (1, 1)), team_tip(top, team), "Team")

    def _toolbar(self, ui: Ui, row: Box) -> None:
        kit.button(
            ui,
            row.cut_right(44, 4),
            "Fit",
            self.steering.fit,
            action="fit_map",
            tip="Show the whole map.",
        )
        for name, (label, about) in reversed(_SWITCHES.items()):
            place = row.cut_right(ui.width(label) + 16, 4)
            kit.button(ui, place, label, partial(self._switch, name), action=name, tip=about)
            if self.on[name]:
                ui.fill(Box(place).inset(8, 0).cut_bottom(2), theme.ACCENT)


def _command_radii(top: Tabletop, team: TeamId, palette: theme.Palette) -> list[Region]:
    world, listed = top.world, top.world.teams[team]
    leaders = {world.companies[listed.side].commander: theme.ACCENT}
    if listed.platoon:
        platoon = world.platoons[listed.platoon]
        leaders[platoon.command_team] = palette.platoon(platoon.number)
    return [
        Region(
            top.board.within(world.where(leader), top.rules.ranges.command),
            theme.fade(colour, 40),
            colour,
        )
        for leader, colour in leaders.items()
        if leader and world.on_table(leader)
    ]
