"""A table whose ground can change under it."""

from game.board.picture import Layer, Picture
from game.rules.battlefield import Battlefield
from game.ui.battle.playback.playback import Playback
from game.ui.battle.table.table import Table
from game.ui.battle.table.table_map import TableMap
from game.ui.shell.scene import Shell
from game.world.store import World


class SandboxTable(Table):
    def __init__(
        self, app: Shell, battlefield: Battlefield, picture: Picture, world: World
    ) -> None:
        super().__init__(app, battlefield, picture, world)
        self._battlefield = battlefield
        self._picture = self._in_minimap = picture

    def use(self, battlefield: Battlefield, picture: Picture, world: World) -> None:
        """Jump to this world on this ground. On the same map, the camera stays where it was."""
        if picture is not self._picture:
            same_shape = battlefield.board.cells.keys() == self._battlefield.board.cells.keys()
            if same_shape and _plain(picture) == _plain(self._picture):
                self.map.repaint(picture, battlefield.board.map)
            else:
                self._new_map(battlefield, picture)
        self._battlefield, self._picture = battlefield, picture
        self.playback = Playback(battlefield, world, self._began)
        self.show(world)

    def refresh_minimap(self) -> None:
        """Redraw the minimap if the map has changed. It is too slow to do during a stroke."""
        if self._in_minimap is not self._picture:
            self._in_minimap = self._picture
            self.map.redo_minimap(self._picture)

    def _new_map(self, battlefield: Battlefield, picture: Picture) -> None:
        old = self.map
        self.map = TableMap(self._app, battlefield, picture)
        self.map.on = old.on
        was, camera = old.camera, self.map.camera
        camera.resize(was.viewport)
        if was.step and battlefield.board.map.name == self._battlefield.board.map.name:
            ratio = camera.geometry.spacing / was.geometry.spacing
            camera.zoom_to(was.hex_size)
            camera.look_at((was.centre[0] * ratio, was.centre[1] * ratio))


def _plain(picture: Picture) -> object:
    """All of a picture but the tiles in its hexes."""
    layers = (layer._replace(tiles={}) for layer in picture.layers)
    odd = (layer for layer in layers if layer != Layer(layer.name, {}))
    return picture.grid, picture.width, picture.height, picture.season, tuple(odd)
