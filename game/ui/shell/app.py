"""The pygame loop and its stack of scenes."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.files.problems import FileError
from game.files.settings import Settings, SettingsFile
from game.ui.kit import Callback, Ui, shapes, theme
from game.ui.kit.notices import Notices
from game.ui.shell import dialogs, inputs
from game.ui.shell.crash import recover
from game.ui.shell.display import Display
from game.ui.shell.keyboard_layout import KeyboardLayout
from game.ui.shell.keys import Keymap
from game.ui.shell.routes import Route, ToKeys, ToMenu, ToRules
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.sound import Sounds

FRAME_RATE = 60

_LONGEST_FRAME = 0.1
_PASSES = 3
_WAKE = pygame.USEREVENT
_PASSIVE = (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.KEYUP)
_TAP = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TYPED = (pygame.KEYDOWN, *inputs.TEXT)

Screens = Callable[[Shell, Route], Scene]


class App:
    """Opens on the main menu, with the scene of the `first` route on top of it."""

    def __init__(
        self, screens: Screens, first: Route | None = None, size: tuple[int, int] | None = None
    ) -> None:
        self._screens = screens
        self._file = SettingsFile()
        self.display = Display(size)
        self.display.set_full_screen(self.settings.full_screen)
        self.keys = Keymap(self.settings.keys, KeyboardLayout.current())
        self.notices = Notices()
        self.stack: list[Scene] = []
        self.running = True
        self.frames = 0
        self._inputs = inputs.Inputs(self)
        self._sounds = Sounds()
        self._overlay = Ui(self)
        self._backdrop: pygame.Surface | None = None
        self._unsaved_question: Scene | None = None
        self._stale = self._unshown = True
        self._wake_in: float | None = None
        self._flashing = False
        self._chores: deque[Callback] = deque()
        self.push(ToMenu())
        if first:
            self.push(first)
        if self._file.problem:
            self.tell("Your settings couldn't be used", str(self._file.problem))

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def settings(self) -> Settings:
        return self._file.settings

    @property
    def palette(self) -> theme.Palette:
        return theme.PALETTES[self.settings.palette]

    @property
    def scale(self) -> float:
        return self.display.scale(self.settings.scale)

    @property
    def mouse(self) -> tuple[int, int] | None:
        """Where the mouse is, in screen pixels; None outside the window."""
        return self._inputs.mouse

    @property
    def shift_held(self) -> bool:
        return not self._inputs.chords.keys().isdisjoint((pygame.K_LSHIFT, pygame.K_RSHIFT))

    def held(self, action: str) -> bool:
        """Whether one of the action's keys is down."""
        return any(self.keys.action(chord) == action for chord in self._inputs.chords.values())

    def scene_for(self, route: Route) -> Scene:
        scene = self._screens(self, route)
        scene.route = route
        return scene

    def push(self, scene: Scene | Route) -> None:
        self.stack.append(self.scene_for(scene) if isinstance(scene, Route) else scene)
        self._restack()

    def pop(self) -> None:
        """Close the top scene. The menu at the bottom stays."""
        self._leave(self.stack[1:][-1:], self._restack)

    def replace(self, scene: Scene | Route) -> None:
        """Replace the top scene. The new one is made first, so the old stays if that fails."""
        made = self.scene_for(scene) if isinstance(scene, Route) else scene
        self._leave(self.stack[1:][-1:], lambda: self.push(made))

    def to_menu(self, then: Route | None = None) -> None:
        """Close every scene and, once they have all saved, go on from the menu."""
        self._leave(self.stack[1:], lambda: self.push(then) if then else self._restack())

    def quit(self) -> None:
        self._leave(self.stack[1:], lambda: setattr(self, "running", False), "Quit anyway")

    def change(self, **changes: object) -> None:
        """Change settings, now and for good."""
        try:
            self._file.change(**changes)
        except FileError as error:
            self.toast(str(error))
        self.keys = Keymap(self.settings.keys, KeyboardLayout.current())
        self.display.set_full_screen(self.settings.full_screen)
        self._backdrop = None
        self.redraw()

    def play(self, sound: str) -> None:
        self._sounds.play(sound, self.settings.volume)

    def toast(self, words: str) -> None:
        self.notices.toast(words)
        self.redraw()

    def refuse(self, reason: str) -> None:
        self.play("refuse")
        self.toast(reason)

    def tell(self, title: str, words: str) -> None:
        self.push(dialogs.message(self, title, words))

    def open_rules(self, number: str | None = None) -> None:
        if not isinstance(self.scene.route, ToRules):
            self.push(ToRules(number))
        elif number:
            self.replace(ToRules(number))

    def open_help(self) -> None:
        if not any(isinstance(scene.route, ToKeys) for scene in self.stack):
            self.push(ToKeys())

    def redraw(self) -> None:
        """Ask for a frame. There is no need after input, or while the scene is busy."""
        self._stale = self._unshown = True

    def wake_in(self, seconds: float) -> None:
        """Have the scene updated again within this time, though it isn't busy."""
        self._wake_in = min(seconds, math.inf if self._wake_in is None else self._wake_in)

    def soon(self, work: Callback) -> None:
        """From any thread: wake the window, and have it do this."""
        self._chores.append(work)
        with suppress(pygame.error):  # the window has closed
            pygame.event.post(pygame.Event(_WAKE))

    def flash(self) -> None:
        """Call the player back, if he is in another window."""
        if not (self.display.window.focused or self._flashing):
            self._flashing = True
            self.play("alert")
            with suppress(pygame.error):  # not every desktop can
                self.display.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.running:
            busy = self._unshown or self.scene.busy
            woken_by = None if busy else self._sleep()
            dt = clock.tick(FRAME_RATE) / 1000
            try:
                if woken_by:
                    # Pass the time asleep first, or an animation that the event starts would jump.
                    self._pass_time(dt)
                    self.step(0, woken_by)
                else:
                    self.step(min(dt, _LONGEST_FRAME) if busy else dt)
            except Exception as error:
                recover(self, error)

    def step(self, dt: float, first: pygame.Event | None = None) -> None:
        """One turn of the loop: take the events, let `dt` seconds pass, and draw if need be."""
        before = pygame.NOEVENT
        events = [first] if first else []
        with self._unreadable_names():
            events += pygame.event.get()
        for event in events:
            if inputs.is_wheel_as_button(event):
                continue
            if self.running:
                with self._file_errors():
                    self._take(event, tap=(before, event.type) == _TAP)
            before = event.type
        if not self.running:
            return
        while self._chores:
            with self._file_errors():
                self._chores.popleft()()
        self._pass_time(dt)
        if self._unshown:
            self._draw()
            self.notices.draw(self._overlay, self.scene.ui)
            self.display.window.flip()
            self._inputs.switch_text_input(self.scene)
            self._unshown = False
            self.frames += 1

    def close(self) -> None:
        self.display.window.destroy()

    def _sleep(self) -> pygame.Event | None:
        alarms = (self.notices.next_change(), self._inputs.repeat_in, self._wake_in)
        # Waking now and then lets Python see Ctrl+C.
        seconds = min([1.0, *(alarm for alarm in alarms if alarm is not None)])
        self._wake_in = None
        with self._unreadable_names():
            if event := pygame.event.wait(max(1, math.ceil(seconds * 1000))):
                return event
        return None

    @contextmanager
    def _unreadable_names(self) -> Iterator[None]:
        """pygame can't make an event of a dropped file whose name isn't UTF-8."""
        try:
            yield
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            self.refuse("That file's name isn't Unicode. Rename it, and drop it again.")

    def _pass_time(self, dt: float) -> None:
        with self._file_errors():
            changed = self.notices.advance(dt) | self._inputs.advance(dt) | self.scene.busy
            self.scene.update(dt)
            if changed or self.scene.busy:
                self.redraw()

    def _take(self, event: pygame.Event, tap: bool) -> None:
        """Redraw first if the widgets are stale, but not between the two halves of a tap."""
        if event.type in inputs.EVENTS:
            if self._stale and event.type not in _PASSIVE and not tap:
                self._draw()
            if event.type in _TYPED or self.scene.ui.pressed:
                self.scene.ui.forget()
            self._inputs.route(self.scene, event)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            pygame.event.clear((pygame.QUIT, pygame.WINDOWCLOSE))
            self.quit()
        elif event.type == pygame.DROPFILE:
            if not any(scene.dropped(Path(event.file)) for scene in reversed(self.stack)):
                self.refuse("That file can't be opened here.")
        elif event.type == pygame.WINDOWLEAVE:
            self._inputs.mouse = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._flashing = False
            self._inputs.release_keys()
        elif event.type == pygame.KEYMAPCHANGED:
            self.keys = Keymap(self.settings.keys, KeyboardLayout.current())
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.display.measure()
        self.redraw()

    @contextmanager
    def _file_errors(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.tell("There is a problem with a file", str(error))

    def _leave(self, leaving: list[Scene], then: Callback, verb: str = "Leave anyway") -> None:
        """Close scenes once they have saved. If one can't, the player decides."""

        def close() -> None:
            for scene in [scene for scene in reversed(leaving) if scene in self.stack]:
                self.stack.remove(scene)
                scene.closed()
            then()

        try:
            for scene in reversed(leaving):
                scene.save()
        except FileError as error:
            if self.scene is self._unsaved_question:
                self.stack.pop()
            title = "The game couldn't be saved"
            buttons = {verb: close, "Cancel": None}
            self._unsaved_question = dialogs.Dialog(self, title, str(error), buttons)
            self.push(self._unsaved_question)
        else:
            close()

    def _restack(self) -> None:
        self._backdrop = None
        self._inputs.release_keys()
        self.scene.ui.pressed = None
        self.scene.ui.forget()
        self.redraw()
        self.scene.shown()

    def _draw(self) -> None:
        surface = self.display.surface
        self._inputs.point(self.scene)
        for _ in range(_PASSES):
            if self.scene.modal:
                surface.blit(self._dimmed(surface))
            self._paint(self.scene, surface)
            if not self.scene.ui.unsettled:
                break
        self._overlay.begin(surface, self.scale)
        self._overlay.cites_rules = self.scene.ui.cites_rules
        self._stale = False

    def _paint(self, scene: Scene, surface: pygame.Surface) -> None:
        surface.set_clip(None)
        scene.ui.begin(surface, self.scale)
        scene.ui.cites_rules = self.stack[self._base].cites_rules
        scene.draw(scene.ui)
        scene.ui.end()

    @property
    def _base(self) -> int:
        """The place in the stack of the scene that any dialogs stand on."""
        return max(n for n, scene in enumerate(self.stack) if not scene.modal)

    def _dimmed(self, surface: pygame.Surface) -> pygame.Surface:
        if self._backdrop is None or self._backdrop.size != surface.size:
            for scene in self.stack[self._base : -1]:
                scene.ui.point_at((-1, -1))
                self._paint(scene, surface)
                shapes.fill(surface, surface.get_rect(), (10, 12, 10, 150))
            self._backdrop = surface.copy()
        return self._backdrop
