"""A line of typed text. pygame_gui does the editing: caret, selection and clipboard."""

import warnings
from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Callback, Ui, Widget


class _Editor:
    def __init__(self, size: tuple[int, int], font_size: int, limit: int) -> None:
        import pygame_gui

        colours = {
            "dark_bg": theme.TABLE,
            "normal_text": theme.TEXT,
            "text_cursor": theme.ACCENT,
            "selected_bg": theme.ACCENT,
            "selected_text": theme.INK,
        }
        look = {
            "colours": {part: theme.code(colour) for part, colour in colours.items()},
            "font": {"name": "noto_sans", "size": str(font_size)},
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
        }
        self.shape = (size, font_size)
        self.surface = pygame.Surface(size)
        with warnings.catch_warnings(action="ignore"):
            self.manager = pygame_gui.UIManager(
                size, {"text_entry_line": look}, enable_live_theme_updates=False
            )
            self.line = pygame_gui.elements.UITextEntryLine(Rect((0, 0), size), self.manager)
        self.line.set_text_length_limit(limit)
        self.line.set_forbidden_characters([chr(code) for code in range(32)])
        self.line.focus()  # type: ignore[no-untyped-call]

    def show(self, value: str) -> None:
        if value != self.line.get_text():
            self.line.set_text(value)
            self.line.edit_position = len(self.line.get_text())
        # The caret doesn't blink, so that an idle window needn't redraw.
        self.line.cursor_has_moved_recently = True
        self.manager.update(0)
        self.manager.draw_ui(self.surface)


def text_entry(
    ui: Ui,
    box: Rect,
    name: str,
    value: str,
    change: Callable[[str], object],
    *,
    submit: Callback | None = None,
    placeholder: str = "",
    limit: int = 80,
    tip: str = "",
) -> None:
    """`change` gets the text after each edit; Enter calls `submit`."""
    inside = Box(box).inset(10, 3)
    place = ui.pixels(inside)
    shape = (place.size, ui.px(theme.BODY.size))

    def editor() -> _Editor:
        kept = ui.memory.get(name)
        if not isinstance(kept, _Editor) or kept.shape != shape:
            kept = ui.memory[name] = _Editor(*shape, limit)
            kept.show(value[:limit])
        return kept

    def typing(event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            if submit:
                submit()
            return
        facts = {"mod": 0, "unicode": ""} | event.dict
        line = editor().line
        if "pos" in facts:
            facts["pos"] = (event.pos[0] - place.x, event.pos[1] - place.y)
        line.process_event(pygame.Event(event.type, facts))
        if line.get_text() != value:
            change(line.get_text())

    widget = ui.add(Widget(name, box, tip, typing=typing))
    ui.fill(box, theme.TABLE, theme.RADIUS)
    if ui.focus == widget.name:
        editor().show(value[:limit])
        ui.surface.blit(editor().surface, place)
        ui.outline(box, theme.ACCENT)
    else:
        style = theme.BODY if value else theme.BODY.tinted(theme.FAINT)
        ui.text(inside, value or placeholder, style, may_shorten=True)
        ui.outline(box, theme.HOVER, width=1)
