"""The coach's column, beside the map so that it hides nothing, and its pointer."""

from collections.abc import Mapping
from functools import partial

from game.board.hexes import Hex
from game.files.course import coach_cards
from game.ui import kit
from game.ui.battle.table.table import Table
from game.ui.first_battle.coach import READING, Advice, Coach
from game.ui.first_battle.pointer import Pointer
from game.ui.kit import Box, Ui, text, theme
from game.ui.map.camera import Camera
from game.ui.shell import keys

WIDTH = 262

_BLUE: theme.Colour = (92, 200, 255)
_LINE = 20
_REASON, _WORDS = theme.Style(14, True), theme.Style(14, colour=theme.QUIET)


class CoachedTable(Table):
    def lay_out(self, ui: Ui) -> tuple[Box, Box, Box, Box]:
        bar, board, line, panel = super().lay_out(ui)
        board.cut_left(WIDTH, 0)
        return bar, board, line, panel


def draw_column(
    ui: Ui, board: Box, coach: Coach, advice: Advice, ratings: Mapping[str, int]
) -> None:
    column = Box(board.x - WIDTH, board.y, WIDTH, board.h)
    ui.panel(column)
    column = column.inset(10, 6)
    _draw_list(ui, column.cut_bottom(_LINE * len(coach.goals) + 30), coach, advice.card)
    card, labels = (
        coach_cards()[advice.card],
        {key: ui.host.keys.label(key) for key in keys.ACTIONS},
    )
    words, reason = (
        card.words.format_map({**labels, **ratings}),
        advice.reason and f"{advice.reason}.",
    )
    width, reading = column.w - 24, advice.card in READING
    height = ui.height(words, width, _WORDS) + (
        ui.height(reason, width, _REASON) + 8 if reason else 0
    )
    box = column.cut_top(height + 54 + 38 * reading)
    ui.fill(box, theme.CARD, theme.RADIUS)
    ui.outline(box, _BLUE)
    inside = box.inset(12, 10)
    ui.text(inside.cut_top(26, 6), card.title, theme.Style(17, True, _BLUE))
    if reading:
        read = partial(coach.done.add, advice.card)
        kit.button(ui, inside.cut_bottom(30), "Got it", read, tip="Go on to the next tip.")
    if reason:
        ui.paragraph(inside, reason, _REASON)
    ui.paragraph(inside, words, _WORDS)


def _draw_list(ui: Ui, column: Box, coach: Coach, now: str) -> None:
    met = len(coach.done & set(coach.goals))
    kit.section(ui, column, f"Things to try · {met} of {len(coach.goals)}")
    for key in coach.goals:
        row = column.cut_top(_LINE, 0)
        x, y = row.cut_left(16).center
        if key in coach.done:
            ui.line([(x - 5, y), (x - 1, y + 4), (x + 6, y - 5)], ui.palette.good, 2)
        else:
            ui.circle((x, y), 5, _BLUE if key == now else theme.FAINT, 0 if key == now else 1)
        ink = _BLUE if key == now else theme.TEXT if key in coach.done else theme.QUIET
        ui.text(row, coach_cards()[key].goal, theme.SMALL.tinted(ink))


def draw_pointer(ui: Ui, camera: Camera, pointer: Pointer) -> None:
    if isinstance(pointer.at, Hex):
        _point_at_hex(ui, camera, pointer.at, pointer.words)
    elif (widget := ui.widgets.get(pointer.at)) and widget.shown:
        box = widget.shown.inflate(6, 6)
        ui.outline(box, _BLUE, theme.RADIUS + 2, 3)
        _arrow(ui, (box.left - 2, box.centery), (1, 0))


def _point_at_hex(ui: Ui, camera: Camera, at: Hex, words: str) -> None:
    x, y = (length / ui.scale for length in camera.to_screen(at))
    board, radius = ui.logical(camera.viewport), camera.hex_size * 0.62 / ui.scale
    if not board.collidepoint(x, y):
        return
    way = 1 if y - radius - 60 > board.top else -1
    with ui.clipped(board):
        ui.circle((x, y), radius + 1, theme.INK, 5)
        ui.circle((x, y), radius, _BLUE, 3)
        _arrow(ui, (x, y - way * radius), (0, way))
        tag = Box(0, 0, ui.width(words, theme.STRONG) + 18, 24)
        tag.center = round(x), round(y - way * (radius + 30))
        tag.clamp_ip(board)
        ui.fill(tag, _BLUE, 12)
        ui.image(tag, text.render(words, ui.px(theme.STRONG.size), True, theme.INK))


def _arrow(ui: Ui, tip: tuple[float, float], way: tuple[int, int]) -> None:
    (x, y), (dx, dy) = tip, way
    for colour, length, half, lead in ((theme.INK, 24, 14, 2), (_BLUE, 21, 11, -1)):
        back = x - dx * length, y - dy * length
        wings = [(back[0] + side * dy * half, back[1] + side * dx * half) for side in (-1, 1)]
        ui.polygon([(x + dx * lead, y + dy * lead), *wings], colour)
