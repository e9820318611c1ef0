"""A battle view whose ground can change under it."""

from pygame import Rect, Surface

from game.board.hex_map import HexMap
from game.board.hexes import Hex
from game.files.picture import Layer, Picture
from game.rules.ground import Ground
from game.ui.app import App
from game.ui.battle.field import Field
from game.ui.battle.minimap import Minimap
from game.ui.battle.playback import Playback
from game.ui.battle.view import BattleView
from game.ui.map.camera import Camera
from game.ui.map.scenery import Scenery
from game.ui.map.terrain import BUDGET, CHUNK, TerrainLayer
from game.world.store import World

_WET_BUDGET = 0.025
"""Seconds of a frame. Fresh paint matters more than the frame rate."""


class _WetTerrain(TerrainLayer):
    _wet = False

    def draw(self, surface: Surface, camera: Camera, budget: float | None = BUDGET) -> bool:
        unfinished = super().draw(surface, camera, _WET_BUDGET if self._wet else budget)
        self._wet &= unfinished
        return unfinished

    def repaint(self, picture: Picture, hex_map: HexMap) -> None:
        """Only chunks with a changed tile are made again, and the old ones show until then."""
        old, self._scenery = self._scenery, Scenery(picture)
        self._scenery.sprites = old.sprites
        self._map, self._job, self._wet = hex_map, None, True
        geometry = old.geometry
        reach = 3 * geometry.spacing
        centres = [geometry.centre(at) for at in _differing(old.picture, picture)]
        for key, chunk in self._chunks.items():
            square = Rect(key.corner, (CHUNK, CHUNK)).inflate(reach * key.scale, reach * key.scale)
            if any(square.collidepoint(x * key.scale, y * key.scale) for x, y in centres):
                chunk.sharp = False


def _tiles(picture: Picture) -> set[tuple[str, Hex, object]]:
    return {(layer.name, *placed) for layer in picture.layers for placed in layer.tiles.items()}


def _differing(old: Picture, new: Picture) -> set[Hex]:
    return {at for _, at, _ in _tiles(old) ^ _tiles(new)}


class _WetField(Field):
    def __init__(self, app: App, ground: Ground, picture: Picture) -> None:
        super().__init__(app, ground, picture)
        self._terrain = self._wet = _WetTerrain(picture, ground.board.map)

    def repaint(self, picture: Picture, hex_map: HexMap) -> None:
        self._wet.repaint(picture, hex_map)
        self._blurred = True

    def redo_minimap(self, picture: Picture) -> None:
        self._minimap = Minimap(picture, self.camera)


class SandboxView(BattleView):
    def __init__(self, app: App, ground: Ground, picture: Picture, world: World) -> None:
        super().__init__(app, ground, picture, world)
        self.field = self._wet = _WetField(app, ground, picture)
        self._ground = ground
        self._picture = self._in_minimap = picture

    def use(self, ground: Ground, picture: Picture, world: World) -> None:
        """Cut to this world on this ground, with the camera where it was on the same map."""
        if picture is not self._picture:
            same_shape = ground.board.cells.keys() == self._ground.board.cells.keys()
            if same_shape and _plain(picture) == _plain(self._picture):
                self._wet.repaint(picture, ground.board.map)
            else:
                self._new_field(ground, picture)
        self._ground, self._picture = ground, picture
        self.playback = Playback(ground, world, self._began)
        self.close_report()

    def dry(self) -> None:
        """Catch up with what is too slow to do in the middle of a stroke."""
        if self._in_minimap is not self._picture:
            self._in_minimap = self._picture
            self._wet.redo_minimap(self._picture)

    def _new_field(self, ground: Ground, picture: Picture) -> None:
        old = self.field
        self.field = self._wet = _WetField(self._app, ground, picture)
        self.field.on = old.on
        was, camera = old.camera, self.field.camera
        camera.resize(was.viewport)
        if was.step and ground.board.map.name == self._ground.board.map.name:
            ratio = camera.geometry.spacing / was.geometry.spacing
            camera.zoom_to(was.hex_size)
            camera.look_at((was.centre[0] * ratio, was.centre[1] * ratio))


def _plain(picture: Picture) -> object:
    """All of a picture but the tiles in its hexes."""
    layers = (layer._replace(tiles={}) for layer in picture.layers)
    odd = (layer for layer in layers if layer != Layer(layer.name, {}))
    return picture.grid, picture.width, picture.height, tuple(odd)
