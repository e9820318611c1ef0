"""Every key, ready to be changed, and what the markers on a counter mean."""

from functools import partial

import pygame

from game.board.terrain import Cover
from game.ui import kit
from game.ui.art.counters import CounterLook, counter
from game.ui.kit import Box, Ui, theme
from game.ui.shell import dialogs, keys
from game.ui.shell.scene import Scene, Shell

_TABS = {"keys": "Keys", "markers": "Counters and markers"}
_COLUMNS = (("Map", "Game"), ("Choosing", "Demonstrations and replays"), ("Orders",))
_MOUSE = (
    "Left click selects a team, moves it or picks a target. Right click steps back. Drag to pan, "
    "and turn the wheel to zoom. Click a key below to change it."
)
_RIFLES = CounterLook(0, "riflemen")
_MARKERS = (
    (_RIFLES, "A team", "Its platoon's number, and its quality (2.2)."),
    (
        CounterLook(1, "riflemen", 2),
        "The other side",
        "One is light and round, one dark and square.",
    ),
    (
        CounterLook(0, "command", leader=-1),
        "Platoon leader",
        "His modifier: lower is better (2.3).",
    ),
    (
        CounterLook(0, "command", 0, 5, -2, True),
        "Company commander",
        "Leads any team near him (2.4).",
    ),
    (_RIFLES._replace(points=3), "Baby die", "The suppression points that the team carries (7.2)."),
    (_RIFLES._replace(pinned=True), "Pinned", "It can't move closer to the enemy (7.5)."),
    (_RIFLES._replace(retreating=True), "Retreating", "It falls back until it rallies (7.5, 7.7)."),
    (_RIFLES._replace(acted=True), "Has acted", "It has had its order."),
    (_RIFLES._replace(cover=Cover.SOFT), "Soft cover", "Such as crops or woods (1.2)."),
    (_RIFLES._replace(cover=Cover.HARD), "Hard cover", "Such as a wooden building (1.2)."),
    (_RIFLES._replace(cover=Cover.STONE), "Stone cover", "The best cover there is (1.2)."),
    (_RIFLES._replace(dug_in=True), "Dug in", "Its hex gives an entrenchment's cover (4.5)."),
    (_RIFLES._replace(gone_to_ground=True), "Gone to ground", "A target only from close by (5.2)."),
    (_RIFLES._replace(hidden=True), "Hidden", "Under fog: no known enemy sees it (14.1)."),
    (_RIFLES._replace(side=1, last_seen=3), "Faded", "Where it was last seen, and when (14.1)."),
    (
        _RIFLES._replace(double=True),
        "At the Double",
        "It can't fire or charge, and is easier to hit (4.4).",
    ),
    (CounterLook(0, "scouts", recce=True), "Recce", "It scores by leaving at the far edge (11.5)."),
    (
        CounterLook(0, "jeep", recce=True, located=True),
        "Located",
        "The enemy has hit this recce team (11.5).",
    ),
    (CounterLook(0, "half_track", passenger=True), "Passenger", "It carries another team (4.6)."),
)


class HelpScene(Scene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.tab = "keys"

    def draw(self, ui: Ui) -> None:
        body = kit.page(ui, "Keys and markers", self.back, width=1400)
        top = body.cut_top(theme.ROW, 12)
        turn_to = partial(setattr, self, "tab")
        kit.choice(ui, top.cut_left(340, 16), "page", _TABS, self.tab, turn_to)
        if self.tab == "markers":
            self._draw_markers(ui, body)
            return
        unchanged = "" if self.app.settings.keys else "No key has been changed."
        place, tip = top.cut_right(140, 16), "Put every key back as it came."
        kit.button(ui, place, "Restore keys", self._restore, tip=tip, disabled=unchanged)
        ui.paragraph(top, _MOUSE, theme.SMALL)
        for groups, box in zip(_COLUMNS, body.cut_top(680).columns(3, 12), strict=True):
            with kit.scroll_area(ui, kit.group(ui, box), groups[0]) as column:
                for group in groups:
                    self._draw_keys(ui, column, group)

    def _draw_keys(self, ui: Ui, column: Box, group: str) -> None:
        kit.section(ui, column, group)
        for name, action in keys.GROUPS[group].items():
            row = column.cut_top(23, 2)
            chords = self.app.keys.chords(name)
            ui.text(row.cut_left(row.w - 192, 0), action.label, theme.Style(14))
            for slot, box in enumerate((row.cut_left(88, 4), row)):
                label = self.app.keys.spell(chords[slot]) if slot < len(chords) else ""
                press = partial(self._listen, name, slot)
                kit.card(ui, box, f"{name} {slot + 1}", press, tip="Change this key.")
                style = theme.SMALL.tinted(theme.TEXT if label else theme.FAINT)
                ui.text(box, label or "–", style, "centre", may_shorten=True)
        column.cut_top(6, 0)

    def _draw_markers(self, ui: Ui, body: Box) -> None:
        cells = [cell for row in body.cut_top(620).rows(5) for cell in row.columns(4)]
        for (look, title, words), cell in zip(_MARKERS, cells, strict=False):
            ui.panel(cell, theme.CARD, theme.RADIUS)
            ui.image(cell.cut_left(108, 0), counter(look, ui.px(60), ui.palette))
            inside = cell.inset(4, 12)
            ui.text(inside.cut_top(22, 2), title, theme.STRONG)
            ui.paragraph(inside, words, theme.SMALL)

    def _listen(self, action: str, slot: int) -> None:
        self.app.push(KeyPrompt(self.app, action, slot))

    def _restore(self) -> None:
        restore = partial(self.app.change, keys={})
        words = "Every key goes back to how it came."
        self.app.push(dialogs.warn(self.app, "Restore the keys?", words, "Restore", restore))


class KeyPrompt(dialogs.Dialog):
    """Waits for a key, and asks before taking it from another action."""

    def __init__(self, app: Shell, action: str, slot: int) -> None:
        self.action, self.slot = action, slot
        words = "Press the new key. Backspace leaves it with none, and Esc changes nothing."
        buttons = {"No key": partial(self._bind, None), "Cancel": None}
        super().__init__(app, keys.ACTIONS[action].label, words, buttons)
        self.ui.focus = None

    def intercept(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        chord = self.app.keys.chord_of(event)
        if chord in ("escape", "backspace"):
            self.answer("Cancel" if chord == "escape" else "No key")
        elif chord:
            self.app.pop()
            self._offer(chord)
        return True

    def _offer(self, chord: str) -> None:
        owner = self.app.keys.action(chord)
        if owner is None or owner == self.action:
            self._bind(chord)
            return
        taken_by = keys.ACTIONS[owner].label
        words = f"It is the key for “{taken_by}”. Use it for “{self.title}” instead?"
        title, bind = f"{self.app.keys.spell(chord)} is taken", partial(self._bind, chord)
        self.app.push(dialogs.confirm(self.app, title, words, "Use it here", bind))

    def _bind(self, chord: str | None) -> None:
        self.app.change(keys=self.app.keys.rebound(self.action, self.slot, chord))
