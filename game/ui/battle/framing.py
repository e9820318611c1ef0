"""Where the camera looks when a person is asked to decide."""

from game.battle.decisions import MoveTeams, PlaceTeams, PlaceWorks
from game.battle.state_machine import Battle
from game.board.hexes import Hex
from game.rules.missions import mission_of
from game.rules.missions.objectives import hexes_of
from game.rules.tabletop import Tabletop
from game.ui.battle.table.map_controls import MapControls
from game.world.components import Phase
from game.world.objectives import AnyObjective

_PLAYING_HEX = 60


def _place_of(tabletop: Tabletop, objective: AnyObjective) -> Hex | None:
    """The one hex that stands for an objective. None for a quarry that hasn't been found."""
    hexes = hexes_of(tabletop, objective)
    return objective.ground or (tabletop.board.middle_of(hexes) if hexes else None)


class Framing:
    def __init__(self, controls: MapControls) -> None:
        self._controls, self.opened, self._turn = controls, False, 0

    def look(self, battle: Battle, action: list[Hex], scale: float) -> None:
        """Look at the `action` or, if none of the player's teams shows, at the foremost.

        The first look takes in all his teams, and the objectives.
        """
        controls, tabletop, world = self._controls, battle.tabletop, battle.world
        side, camera = battle.decision.side, controls.camera
        states = mission_of(world).objectives(tabletop)
        placing = isinstance(battle.decision, PlaceTeams | PlaceWorks)
        if world.phase is Phase.SET_UP and (states or not (placing or self.opened)):
            return  # a set-up is planned with the whole map in view
        depth = tabletop.home(side).depth
        own = sorted(map(world.where, tabletop.occupancy.teams[side]), key=depth.__getitem__)
        aims = [at for state in states if (at := _place_of(tabletop, state.objective))]
        if not self.opened and (first := [*own, *aims] if aims else action or own):
            self.opened = True
            camera.frame(first, max(camera.hex_size, _PLAYING_HEX * scale))
        if isinstance(battle.decision, MoveTeams) and self._turn != world.companies[side].turn:
            self._turn = world.companies[side].turn
            controls.restore_zoom()
        if not any(camera.viewport.collidepoint(camera.to_screen(at)) for at in own):
            action = action or own
        controls.bring_into_view(action)
