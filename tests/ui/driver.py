"""Drives the real loop with posted events. Get one from the `drive` fixture:

def test_something(drive):
    game = drive(SettingsScene)
    game.click("Hex grid")
    game.press("ctrl+z")
    assert game.faults() == []
"""

from functools import partial

import pygame

from game.ui.online.battle_scene import OnlineBattleScene
from game.ui.online.waiting_scene import WaitingScene
from game.ui.screens import scene_for
from game.ui.shell import keys
from game.ui.shell.app import App
from game.ui.shell.routes import Route

FRAME = 1 / 60


def _scene_for(make, app, route):
    return make(app) if type(route) is Route else scene_for(app, route)


class Driver:
    def __init__(self, first=None, size=(1280, 720), scale=None):
        """`first` is a route, or makes a scene from the app."""
        self.app = App(partial(_scene_for, first), Route() if callable(first) else first, size)
        pygame.event.clear()
        if scale:
            self.app.change(scale=scale)
        self.step()

    @property
    def scene(self):
        return self.app.scene

    def step(self, dt=FRAME):
        self.app.step(dt)

    def settle(self, dt=0.1, limit=2000):
        """Step until the scene is no longer busy."""
        for _ in range(limit):
            self.step(dt)
            if not self.scene.busy:
                return
        raise AssertionError(f"{self.scene} is still busy")

    def post(self, kind, **facts):
        pygame.event.post(pygame.Event(kind, facts))

    def names(self):
        return [name for name in self.scene.ui.widgets if not name.startswith("(")]

    def widget(self, name):
        assert name in self.scene.ui.widgets, f"no {name!r} among {self.names()}"
        return self.scene.ui.widgets[name]

    def rect(self, name):
        """Where a widget is, in screen pixels, once scrolled into view."""
        widget = self.widget(name)
        if widget.scroll and widget.shown != widget.box:
            widget.scroll.reveal(widget.box)
            self.app.redraw()
            self.step(0)
        return self.scene.ui.pixels(self.widget(name).shown)

    def _point(self, target):
        return self.rect(target).center if isinstance(target, str) else tuple(map(round, target))

    def _move(self, target, buttons=(0, 0, 0)):
        x, y = self._point(target)
        from_x, from_y = self.app.mouse or (x, y)
        self.post(pygame.MOUSEMOTION, pos=(x, y), rel=(x - from_x, y - from_y), buttons=buttons)
        return x, y

    def hover(self, target):
        """`target`, here and below, is a widget's name or a point in screen pixels."""
        self._move(target)
        self.step()

    def tooltip(self, target):
        self.hover(target)
        self.step(1)
        return self.app.notices.tooltip

    def click(self, target, button=pygame.BUTTON_LEFT):
        point = self._move(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.step()

    def drag(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._move(start), button=1)
        self.step()
        self.post(pygame.MOUSEBUTTONUP, pos=self._move(end, (1, 0, 0)), button=1)
        self.step()

    def wheel(self, target, notches):
        self._move(target)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches))
        self.step()

    def key(self, kind, chord):
        """Post half a key press, by its chord or by the name of an action."""
        if chord in keys.ACTIONS:
            chord = self.app.keys.chords(chord)[0]
        mod, name = keys.split(chord)
        self.post(kind, key=pygame.key.key_code(name), mod=mod, unicode="")

    def press(self, *chords):
        for chord in chords:
            self.key(pygame.KEYDOWN, chord)
            self.key(pygame.KEYUP, chord)
            self.step()

    def type(self, words):
        self.post(pygame.TEXTINPUT, text=words)
        self.step()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.step()

    def resize(self, size):
        self.app.display.window.size = size
        self.step()

    def text(self):
        """All the words on the top scene, and in toasts."""
        return " ".join([*(words for words, _, _ in self.scene.ui.texts), *self.app.notices.toasts])

    def faults(self):
        """Text that is cut off, and widgets or text that overlap."""
        return self.scene.ui.faults()

    def screenshot(self, path):
        pygame.image.save(self.app.display.surface, path)

    def close(self):
        for scene in self.app.stack:
            if isinstance(scene, OnlineBattleScene | WaitingScene):
                scene.closed()  # or its connection would go on trying in later tests
        self.app.close()
