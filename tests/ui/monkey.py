"""Random input at the real loop, with every frame checked for faults."""

import pygame

from game.ui.battle.scene import BattleScene
from game.ui.shell import keys
from game.ui.shell.dialogs import Dialog

SIZES = [(1280, 720)] * 10 + [(1281, 721), (1366, 768), (1280, 1024), (1920, 1080), (2560, 720)]
SIZES += [(1024, 530), (1366, 697)]  # what a taskbar and a title bar leave of small screens
LARGEST = (3840, 2160)

_CHORDS = [chord for action in keys.ACTIONS.values() for chord in action.chords]
_CHORDS = [chord for chord in _CHORDS if chord not in ("f1", "f2", "f11")] * 2 + ["f1", "f2", "f11"]
_CHORDS += ["tab", "down", "return", "space", "h", "1", "e"] * 3
_CHORDS += ["backspace", "delete", "end", "page up", "page down", "ctrl+a", "ctrl+backspace"]
# None of these can make a path that leads out of the test's folder.
_WORDS = [
    "a",
    "7",
    " ",
    "-1",
    "9" * 30,
    "W" * 90,
    "é",
    "²",
    "地図",
    "🙂",
    "<b>",
    "{0}%s",
    "*?:",
    "\t",
]
_PAUSES = (0, 1 / 60, 1 / 60, 0.1, 0.5)


class Monkey:
    def __init__(self, game, chance):
        self.game, self.chance = game, chance
        self.seen = {type(game.scene)}
        app, draw = game.app, game.app._draw

        def checked_draw():
            draw()
            self.seen.add(type(app.scene))
            faults = game.faults()
            assert not faults, f"{faults} in {app.scene} at {app.display.surface.size}"

        app._draw = checked_draw

    def act(self):
        """One frame's gestures. Says how many."""
        gestures = {
            self._click_widget: 22, self._click_map: 16, self._click_anywhere: 3, self._key: 48,
            self._hold: 2, self._drag: 3, self._type: 5, self._resize: 1,
        }  # fmt: skip
        self.chance.choices(list(gestures), gestures.values())[0]()
        # These come faster than frames do.
        more = self.chance.choices((self._hover, self._wheel), k=self.chance.choice((0, 0, 1, 3)))
        for gesture in more:
            gesture()
        self.game.step(self.chance.choice(_PAUSES))
        return 1 + len(more)

    def go_on(self):
        """A battle on top must take one more order, or end."""
        game, scene = self.game, self.game.scene
        if type(scene) is not BattleScene or "human" not in scene.venue.match.sides:
            return
        entries = scene.venue.match.journal.entries
        before = len(entries)
        for _ in range(50):
            if (
                len(entries) > before
                or game.scene is not scene
                or scene.venue.match.journal.battle.result
            ):
                return
            if not scene.decision_panel:
                game.click("Main button")
            else:
                game.click("Hint")
                if scene.decision_panel:
                    game.click("Hint: click to follow it")
        raise AssertionError(f"the battle is stuck at {scene.venue.match.journal.battle.decision}")

    def go_home(self):
        """By Esc, a dialog's buttons and the battle's menu alone."""
        game = self.game
        for _ in range(100):
            if len(game.app.stack) == 1 or not game.app.running:
                return
            if "Main menu" in game.names():
                game.click("Main menu")
            elif isinstance(game.scene, Dialog) and self.chance.random() < 0.7:
                game.click(self.chance.choice(list(game.scene.buttons)))
            else:
                game.press("escape")
        raise AssertionError(f"there is no way back from {game.app.stack}")

    def _anywhere(self):
        return tuple(map(self.chance.randrange, self.game.app.display.surface.size))

    def _on_widget(self):
        ui = self.game.scene.ui
        live = [
            widget
            for widget in ui.widgets.values()
            if widget.shown and (widget.takes_focus or widget.press or widget.drag)
        ]
        # Long lists would take most of the clicks.
        weights = [0.2 if widget.nested or widget.disabled else 1 for widget in live]
        if not live:
            return self._anywhere()
        box = ui.pixels(self.chance.choices(live, weights)[0].shown)
        return self.chance.randrange(box.left, box.right), box.centery

    def _on_map(self):
        """A team, or a hex near one."""
        scene = self.game.scene
        view = getattr(getattr(scene, "projector", scene), "view", None)
        if not hasattr(view, "field"):
            return self._on_widget()
        camera = view.map.camera
        teams = map(camera.to_screen, view.tabletop.world.position.values())
        if not (shown := list(filter(camera.viewport.collidepoint, teams))):
            return self._anywhere()
        reach = self.chance.choice((0, 0, 1, 3)) * camera.hex_size
        return tuple(
            round(at + self.chance.uniform(-reach, reach)) for at in self.chance.choice(shown)
        )

    def _click(self, point, button=pygame.BUTTON_LEFT):
        self.game.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.game.post(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def _click_widget(self):
        self._click(self._on_widget())

    def _click_map(self):
        self._click(self._on_map())

    def _click_anywhere(self):
        self._click(self._anywhere(), self.chance.randint(1, 3))

    def _key(self):
        chord = self.chance.choice(_CHORDS)
        self.game.key(pygame.KEYDOWN, chord)
        self.game.key(pygame.KEYUP, chord)

    def _hold(self):
        """Half a press, so that other gestures come while a key or button is down."""
        kind = self.chance.choice((pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN))
        if kind == pygame.MOUSEBUTTONDOWN:
            self.game.post(kind, pos=self._on_widget(), button=1)
        else:
            self.game.key(kind, self.chance.choice(("left shift", "left shift", "v", "d", "=")))

    def _drag(self):
        start, end = self.chance.choice((self._on_widget, self._on_map))(), self._anywhere()
        self.game.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.game.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
        self.game.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def _hover(self):
        self.game.post(pygame.MOUSEMOTION, pos=self._on_map(), buttons=(0, 0, 0))

    def _wheel(self):
        self.game.post(pygame.MOUSEMOTION, pos=self._anywhere(), buttons=(0, 0, 0))
        self.game.post(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-5, -1, -1, 1, 1, 3)))

    def _type(self):
        ui = self.game.scene.ui
        if entries := [widget for widget in ui.widgets.values() if widget.typing and widget.shown]:
            self._click(ui.pixels(self.chance.choice(entries).shown).center)
        self.game.post(pygame.TEXTINPUT, text=self.chance.choice(_WORDS))

    def _resize(self):
        window = self.game.app.display.window
        if self.chance.random() < 0.06:
            # Large frames are dear, so it doesn't stay.
            self.game.resize(LARGEST)
            self.game.app.redraw()
            self._click_widget()
            self.game.step()
        window.size = self.chance.choice(SIZES)
        self.game.app.redraw()
