"""A person at the mouse: gives any order by clicking what the battle screen shows."""

import time

import pygame

from game.battle import decisions as d
from game.battle import orders as o
from game.ui.battle.scene import BattleScene

_KINDS = {
    o.Fire: "Fire for effect",
    o.Drive: "Drive back",
    o.CounterFire: "Counter-fire",
    o.DefensiveFire: "Defensive fire",
}
_SUPPRESSIVE = {
    o.Suppress: ("Suppress", "Heavy fire"),
    o.AreaFire: ("Area fire", "Heavy area fire"),
}
_SUPPORT = {o.CallBarrage: "Call a barrage", o.CallSmoke: "Call smoke", o.FireSmoke: "Fire smoke"}


class Person:
    def __init__(self, game):
        self.game = game
        self.scene = next(its for its in reversed(game.app.stack) if isinstance(its, BattleScene))

    @property
    def mode(self):
        return self.scene.decision_panel.mode

    def wait(self, limit=20000):
        """Until there is a decision to make (True), or the battle is over (False)."""
        game = self.game
        for _ in range(limit):
            if game.scene.modal:
                game.click(list(game.scene.buttons)[-1])
            elif not isinstance(game.scene, BattleScene):
                return False
            elif self.scene.briefing:
                game.click("Main button")
            elif self.scene.decision_panel and not (
                self.scene.table.map.controls.gliding or self.scene.pausing
            ):
                return True
            else:
                game.step(0.1)
                while isinstance(game.scene, BattleScene) and not self.scene.venue.keeper.ready:
                    time.sleep(0.001)  # the AI waits for a slow disk, which mustn't use up frames
        raise AssertionError("the battle is stuck")

    def point(self, at):
        """A hex's place on the screen, once the view is moved so that nothing covers it."""
        camera = self.scene.table.map.camera
        clear = camera.viewport.inflate(-camera.viewport.w * 0.42, -camera.viewport.h * 0.3)
        if self.scene.table.close_report() or not clear.collidepoint(camera.to_screen(at)):
            camera.zoom(0 if camera.step else 1)
            camera.centre_on(at)
            self.game.app.redraw()
        return camera.to_screen(at)

    def click_hex(self, at, shift=False):
        if shift:
            self.game.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
        self.game.click(self.point(at))
        if shift:
            self.game.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)

    def select(self, team):
        for _ in range(2):  # a passenger takes a second click on its vehicle
            if self.mode.picked.team != team:
                self.click_hex(self.mode.world.where(team))
        assert self.mode.picked.team == team

    def let_go_of_the_target(self):
        if self.mode.picked.target or self.mode.picked.at:
            self.game.click((300, 300), pygame.BUTTON_RIGHT)

    def aim(self, target):
        if self.mode.picked.target not in (target, None):
            self.game.click((300, 300), pygame.BUTTON_RIGHT)
        if self.mode.picked.target != target:
            self.click_hex(self.mode.world.where(target))
        if self.mode.picked.target != target:
            self.card("Aim at its rider")

    def card(self, start):
        self.game.click(next(name for name in self.game.names() if name.startswith(start)))

    def weapon_card(self, order):
        kind = _KINDS.get(type(order)) or _SUPPRESSIVE[type(order)][order.heavy]
        several = len(self.mode.world.teams[order.team].kind.weapons) > 1
        weapon = self.mode.tabletop.rules.weapons[order.weapon].name
        either = f"{kind}: either weapon"
        named = either if either in self.game.names() else f"{kind}: {weapon}"
        self.game.click(named if several else kind)

    def give(self, order):
        """Clicks the order, or for those with a hex of the game's choosing, one like it."""
        if isinstance(order, o.Place):
            place = self.mode.teams().index(order.team)
            names = [name for name in self.game.names() if self._is_card(name)]
            self.game.click(names[place])
            self.click_hex(order.at)
        elif isinstance(order, o.Lay):
            self.click_hex(order.at)
        elif isinstance(order, o.TeamOrder):
            self.select(order.team)
            self._team_order(order)
        elif isinstance(order, o.ChooseEdge):
            self.card(f"Take the {order.edge} edge")
        elif isinstance(order, o.BringOn):
            self.game.click(self.mode.world.platoons[order.platoon].name)
        elif isinstance(order, o.SpringAmbush | o.Dodge):
            self.card("Dodge" if isinstance(order, o.Dodge) else "Spring")
        else:
            assert isinstance(order, o.EndPhase | o.Decline) or isinstance(
                self.mode.battle.decision, d.PickReserves
            )
            self.game.click("Main button")

    def _is_card(self, name):
        return any(
            name.split(" #")[0] == card.title for card in self.scene.decision_panel.offer()[0]
        )

    def _team_order(self, order):
        if isinstance(order, o.Move | o.Leave) and order.double != self.mode.picked.double:
            self.card("At the Double")
        match order:
            case o.Move() | o.StepDown():
                self.click_hex(order.to)
            case o.FireOrder():
                self.aim(order.target)
                self.weapon_card(order)
            case o.AreaFire():
                if self.mode.area != order.at or not (
                    self.mode.picked.at or self.mode.picked.target
                ):
                    self.click_hex(order.at)
                self.weapon_card(order)
            case o.Counter():
                self.click_hex(order.at)
                self.weapon_card(order)
            case o.Charge():
                self.aim(order.target)
                self.click_hex(order.to)
                self.game.click("Charge")
            case o.CallBarrage() | o.CallSmoke() | o.FireSmoke():
                self.let_go_of_the_target()
                self.card(_SUPPORT[type(order)])
                self.click_hex(order.at)
                self.click_hex(order.at)
            case o.Clear():
                self.game.click(next(n for n in self.game.names() if n.endswith(f"at {order.at}")))
            case o.Steady():
                self.let_go_of_the_target()
                self.card(f"{order.points} AP" if order.points else "Steady")
            case _:
                self.card({o.Leave: "Leave", o.DigIn: "Dig in", o.Embark: "Board"}[type(order)])
