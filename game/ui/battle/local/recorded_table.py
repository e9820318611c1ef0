"""A table for a battle that is known in full, such as a replay, and may be seen as one side."""

from collections.abc import Iterable

from game.rules.events import AnyEvent
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness
from game.ui.battle.table.table import Table
from game.world.components import Side
from game.world.store import World


class RecordedTable(Table):
    """This table shows only what its viewer knows (14.1). Call `show` before anything else."""

    def look_as(self, viewer: Side | None) -> None:
        """Show only what `viewer` knows, starting with the next call of `show`."""
        self.playback.viewer = viewer

    def show(self, world: World, events: Iterable[AnyEvent] = ()) -> None:
        self._witness = Witness(world, self.playback.viewer)
        super().show(world_seen_by(world, self.playback.viewer), self._witness.sees(events))

    def play(self, events: Iterable[AnyEvent]) -> None:
        super().play(self._witness.sees(events))
