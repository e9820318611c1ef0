"""How much of a frame can be spared to sharpen the map and the counters after a zoom."""

from enum import Enum

from game.ui.map.camera import Camera

_BETWEEN_NOTCHES = 6
_AT_REST = 4


class FrameBudget(Enum):
    NONE = "The wheel is turning, so whatever is made now would be thrown away."
    LITTLE = "Something is moving, so a slow frame would show."
    PLENTY = "All is still."


class IdleFrames:
    """Counts the frames since the zoom changed, and since anything moved."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._scale, self._looking = 0.0, tuple[object, ...]()
        self._since_zoom = self._since_move = 0

    def note(self, mouse: tuple[int, int] | None, playing: bool) -> FrameBudget:
        scale, looking = self._camera.scale, (self._camera.origin, mouse)
        self._since_zoom = self._since_zoom + 1 if scale == self._scale else 0
        self._since_move = self._since_move + 1 if looking == self._looking and not playing else 0
        self._scale, self._looking = scale, looking
        if self._since_zoom < _BETWEEN_NOTCHES:
            return FrameBudget.NONE
        return FrameBudget.LITTLE if self._since_move < _AT_REST else FrameBudget.PLENTY
