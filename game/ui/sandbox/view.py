"""A battle view whose ground can change under it."""

from game.files.picture import Layer, Picture
from game.rules.ground import Ground
from game.ui.app import App
from game.ui.battle.field import Field
from game.ui.battle.playback import Playback
from game.ui.battle.view import BattleView
from game.world.store import World


class SandboxView(BattleView):
    def __init__(self, app: App, ground: Ground, picture: Picture, world: World) -> None:
        super().__init__(app, ground, picture, world)
        self._ground = ground
        self._picture = self._in_minimap = picture

    def use(self, ground: Ground, picture: Picture, world: World) -> None:
        """Cut to this world on this ground, with the camera where it was on the same map."""
        if picture is not self._picture:
            same_shape = ground.board.cells.keys() == self._ground.board.cells.keys()
            if same_shape and _plain(picture) == _plain(self._picture):
                self.field.repaint(picture, ground.board.map)
            else:
                self._new_field(ground, picture)
        self._ground, self._picture = ground, picture
        self.playback = Playback(ground, world, self._began)
        self.close_report()

    def dry(self) -> None:
        """Catch up with what is too slow to do in the middle of a stroke."""
        if self._in_minimap is not self._picture:
            self._in_minimap = self._picture
            self.field.redo_minimap(self._picture)

    def _new_field(self, ground: Ground, picture: Picture) -> None:
        old = self.field
        self.field = Field(self._app, ground, picture)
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
