"""The strip under the map: buttons to play and step, and a timeline marked with turns."""

from collections.abc import Sequence

from game.ui import kit
from game.ui.kit import Box, Callback, Ui, Widget, theme
from game.ui.replay.player import ReplayPlayer

Shape = Sequence[tuple[float, float]]


def _bar(left: float, right: float) -> Shape:
    return (left, -7), (right, -7), (right, 7), (left, 7)


def _arrow(tail: float, tip: float, half: float = 7) -> Shape:
    return (tail, -half), (tip, 0), (tail, half)


_PLAY, _PAUSE = [_arrow(-6, 9, 9)], [_bar(-6, -2), _bar(2, 6)]
_STEP, _TURN = [_arrow(-6, 4), _bar(4, 6)], [_arrow(-7, 1), _arrow(1, 9)]
_TIPS = {
    "Previous turn": "Back to the start of a side's turn.",
    "Step back": "Back one order.",
    "Play or pause": "Play or pause.",
    "Step on": "On one order.",
    "Next turn": "On to the next side's turn.",
}


def _mirrored(icon: Sequence[Shape]) -> list[Shape]:
    return [[(-x, y) for x, y in shape] for shape in icon]


def draw_controls(ui: Ui, box: Box, player: ReplayPlayer) -> None:
    ui.panel(box, theme.CARD)
    box = box.inset(12, 6)
    first = "" if player.place else "This is the start."
    last = "This is the end." if player.at_end else ""
    buttons: list[tuple[str, Sequence[Shape], Callback, str, str]] = [
        ("Previous turn", _mirrored(_TURN), player.turn_back, "previous_target", first),
        ("Step back", _mirrored(_STEP), player.step_back, "step_back", first),
        ("Play or pause", _PAUSE if player.running else _PLAY, player.toggle, "end_phase", ""),
        ("Step on", _STEP, player.step_on, "step_on", last),
        ("Next turn", _TURN, player.turn_on, "next_target", last),
    ]
    for name, icon, press, action, disabled in buttons:
        main = press == player.toggle
        place = box.cut_left(48 if main else 36, 4).centred(48, theme.ROW)
        tip = f"{_TIPS[name]}\nKey: {ui.host.keys.label(action) or 'none'}"
        kit.button(ui, place, "", press, primary=main, tip=tip, disabled=disabled, name=name)
        ink = theme.INK if main else theme.FAINT if disabled else theme.TEXT
        for shape in icon:
            ui.polygon([(place.centerx + x, place.centery + y) for x, y in shape], ink)
    box.cut_left(8, 0)
    _draw_timeline(ui, box, player)


def _draw_timeline(ui: Ui, box: Box, player: ReplayPlayer) -> None:
    end, marks = player.replay.end, player.replay.turns
    track = Box(box.x + 10, box.y + 28, box.w - 20, 12)

    def across(place: int) -> int:
        return track.x + round(track.w * place / max(1, end))

    def drag(mouse: tuple[int, int]) -> None:
        place = round((mouse[0] - track.x) / max(1, track.w) * end)
        if player.running or max(0, min(end, place)) != player.place:
            player.seek(place)

    def key(chord: str) -> bool:
        places = {"left": player.place - 1, "right": player.place + 1, "home": 0, "end": end}
        if chord in places:
            player.seek(places[chord])
        return chord in places

    tip = "Drag to any moment. The numbers are turns, and the colours are the sides'."
    widget = ui.add(Widget("Timeline", box, key=key, drag=drag))
    if ui.pressed != widget.name:
        ui.tip(Box(box).cut_top(20), tip, "Turns")
    now, free = across(player.place), box.x
    starts = [0, *(mark.place for mark in marks), end]
    colours = [theme.FAINT, *(ui.palette.bright(mark.side) for mark in marks)]
    for start, stop, colour in zip(starts, starts[1:], colours, strict=False):
        part = Box(across(start), track.y, max(0, across(stop) - across(start) - 1), track.h)
        ui.fill(part, theme.mix(colour, theme.CARD, 0.6))
        ui.fill(part.cut_left(max(0, now - part.x)), colour)
    for turn, place in sorted({mark.turn: mark.place for mark in reversed(marks)}.items()):
        width = ui.width(str(turn), theme.SMALL)
        label = Box(across(place) - width // 2, box.y + 2, width, 18)
        ui.fill(Box(across(place) - 1, track.y - 6, 1, 6), theme.QUIET)
        if label.x >= free:
            ui.text(label, str(turn), theme.SMALL, "centre")
            free = label.right + 6
    ui.circle((now, track.centery), 11, theme.INK)
    ui.circle((now, track.centery), 9, theme.ACCENT)
    ui.ring(widget)
