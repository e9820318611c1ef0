"""The coach's column, beside the map so that it hides nothing, and its pointer."""

from game.board.hexes import Hex
from game.ui import kit
from game.ui.battle.table.table import Table
from game.ui.first_battle.coach import READING, Coach
from game.ui.first_battle.pointer import Pointer
from game.ui.kit import Box, Callback, Ui, text, theme
from game.ui.map.camera import Camera
from game.ui.shell import keys

WIDTH = 262

_BLUE: theme.Colour = (92, 200, 255)
_LINE = 18


class CoachedTable(Table):
    def lay_out(self, ui: Ui) -> tuple[Box, Box, Box, Box]:
        bar, board, line, panel = super().lay_out(ui)
        board.cut_left(WIDTH, 0)
        return bar, board, line, panel


def draw_column(ui: Ui, board: Box, coach: Coach, key: str, pass_over: Callback) -> None:
    column = Box(board.x - WIDTH, board.y, WIDTH, board.h)
    ui.panel(column)
    column = column.inset(10, 6)
    _draw_list(ui, column.cut_bottom(_LINE * len(coach.lessons) + 26), coach, key)
    card, labels = coach.cards[key], {name: ui.host.keys.label(name) for name in keys.ACTIONS}
    words, style = card.words.format_map(labels), theme.Style(14)
    button = 38 * coach.can_skip(key)
    box = column.cut_top(ui.height(words, column.w - 24, style) + 54 + button)
    ui.fill(box, theme.CARD, theme.RADIUS)
    ui.outline(box, _BLUE)
    inside = box.inset(12, 10)
    ui.text(inside.cut_top(26, 6), card.title, theme.Style(17, True, _BLUE))
    if button:
        label = "Got it" if key in READING else "Skip this"
        kit.button(ui, inside.cut_bottom(30), label, pass_over, tip="Go on to the next tip.")
    ui.paragraph(inside, words, style)


def _draw_list(ui: Ui, column: Box, coach: Coach, now: str) -> None:
    kit.section(ui, column, f"Things to try · {len(coach.done)} of {len(coach.lessons)}")
    for key in coach.lessons:
        row = column.cut_top(_LINE, 0)
        x, y = row.cut_left(16).center
        if key in coach.done:
            ui.line([(x - 5, y), (x - 1, y + 4), (x + 6, y - 5)], ui.palette.good, 2)
        else:
            ui.circle((x, y), 5, _BLUE if key == now else theme.FAINT, 0 if key == now else 1)
        ink = _BLUE if key == now else theme.TEXT if key in coach.done else theme.QUIET
        ui.text(row, coach.cards[key].goal, theme.SMALL.tinted(ink))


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
