"""The mouse and the held keys, known from events alone, and who gets each event."""

from collections.abc import Mapping

import pygame

from game.ui.kit import Callback, routing
from game.ui.shell import keys
from game.ui.shell.scene import Scene, Shell

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_NOT_TYPED = ("tab", "shift+tab", "escape", "up", "down", "page up", "page down")
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05

TEXT = (pygame.TEXTINPUT, pygame.TEXTEDITING)
EVENTS = (*_POINTING, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP, *TEXT)


def is_wheel_as_button(event: pygame.Event) -> bool:
    """pygame sends each notch a second time, as a click."""
    wheel = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
    return event.type in _POINTING and getattr(event, "button", 0) in wheel


class Inputs:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self.mouse: tuple[int, int] | None = None
        """The mouse's place in screen pixels; None while it is outside the window."""
        self.chords: dict[int, str] = {}
        """The keys that are down."""
        self.repeat_in: float | None = None
        self._last_key = pygame.Event(pygame.NOEVENT)
        self._text_input = True

    def switch_text_input(self, scene: Scene) -> None:
        """Turn text input on only where one can type, or an input method would take hotkeys."""
        focused = scene.ui.widgets.get(scene.ui.focus or "")
        box = focused.box if focused and focused.typing else None
        if box:
            place = scene.ui.pixels(box)
            pygame.key.set_text_input_rect([round(n / self._app.display.density) for n in place])
        if (wanted := scene.takes_text or bool(box)) != self._text_input:
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def release_keys(self) -> None:
        self.chords.clear()
        self.repeat_in = None

    def advance(self, dt: float) -> bool:
        """Repeat a held key when it is due. Says whether it did."""
        if self.repeat_in is None:
            return False
        self.repeat_in -= dt
        if self.repeat_in > 0:
            return False
        self.repeat_in = _REPEAT_EVERY
        self._key(self._app.scene, self._last_key, repeat=True)
        return True

    def point(self, scene: Scene) -> None:
        x, y = self.mouse or (-99, -99)
        scene.ui.point_at((int(x / self._app.scale), int(y / self._app.scale)))

    def route(self, scene: Scene, event: pygame.Event) -> None:
        event = self._track(event)
        self.point(scene)
        if scene.intercept(event):
            self.repeat_in = None
            return
        focused = scene.ui.widgets.get(scene.ui.focus or "")
        if event.type == pygame.KEYDOWN:
            taken = self._key(scene, event)
        elif event.type in TEXT and focused and focused.typing:
            focused.typing(event)
            taken = True
        else:
            taken = event.type in (*_POINTING, pygame.MOUSEWHEEL) and routing.mouse(scene.ui, event)
        if not taken:
            scene.handle(event)

    def _track(self, event: pygame.Event) -> pygame.Event:
        if event.type in _POINTING:
            density = self._app.display.density
            x, y = event.pos
            self.mouse = (round(x * density), round(y * density))
            dx, dy = getattr(event, "rel", (0, 0))
            moved = {"pos": self.mouse, "rel": (round(dx * density), round(dy * density))}
            return pygame.Event(event.type, event.dict | moved)
        if event.type == pygame.MOUSEWHEEL:
            # A trackpad never gives a straight line. Only whole notches count, since SDL adds the
            # parts up to those, and pygame drops the events in between.
            x, y = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
            notches = {"x": event.x, "y": 0} if abs(x) > abs(y) else {"x": 0, "y": event.y}
            return pygame.Event(event.type, notches)
        if event.type == pygame.KEYDOWN:
            self.chords[event.key] = self._app.keys.chord_of(event)
            self._last_key = event
            self.repeat_in = _REPEAT_AFTER if self.chords[event.key] else None
        elif event.type == pygame.KEYUP:
            self.chords.pop(event.key, None)
            self.repeat_in = None
        return event

    def _key(self, scene: Scene, event: pygame.Event, repeat: bool = False) -> bool:
        """A focused widget has first claim on a key, then the scene's actions, then the focus."""
        ui, chord = scene.ui, self._app.keys.chord_of(event)
        focused = ui.widgets.get(ui.focus or "")
        function_key = pygame.K_F1 <= event.key <= pygame.K_F12
        if focused and focused.typing and chord not in _NOT_TYPED and not function_key:
            self.chords.pop(event.key, None)
            focused.typing(event)
            return True
        if focused and routing.key(ui, chord, repeat):
            self.chords.pop(event.key, None)
            return True
        # However the keys are changed, Esc leads out unless it has another job.
        action = self._app.keys.action(chord) or ("back" if chord == "escape" else "")
        if do := self._actions(scene).get(action):
            if not repeat or keys.ACTIONS[action].repeats:
                do()
            return True
        return not focused and routing.key(ui, chord, repeat)

    def _actions(self, scene: Scene) -> Mapping[str, Callback]:
        app, ui, own = self._app, scene.ui, scene.actions()

        def swap_focus() -> None:
            if ui.focus:
                ui.focus = None
            else:
                routing.key(ui, "tab")

        common: dict[str, Callback] = {
            "back": scene.back,
            "focus": swap_focus,
            "help": app.open_help,
            "rules": lambda: app.open_rules(app.notices.rule()),
            "full_screen": lambda: app.change(full_screen=not app.settings.full_screen),
        }
        # Where Tab belongs to the scene, Esc hands the keyboard back to it.
        leave = {"back": swap_focus} if ui.focus and "next_team" in own else {}
        return {**common, **own, **leave}
