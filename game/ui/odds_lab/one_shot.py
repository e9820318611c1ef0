"""Every way to attack, side by side, and the working behind one of them."""

from collections.abc import Callable, Iterator
from functools import partial

from game.battle.text.formatting import check_name, signed
from game.battle.text.terms import TERM_NAMES
from game.rules.he_fire import TableSum
from game.rules.odds.oddsmaker import tally
from game.rules.skill_check import Check, SkillModifier
from game.ui import kit
from game.ui.art.fire_table import fire_table
from game.ui.art.odds_bar import colours, risks, shares
from game.ui.kit import BarShare, Box, Ui, theme
from game.ui.odds_lab.attack import Method, Reading
from game.ui.odds_lab.results import LabResults
from game.world.components import State

LETTERS = "AB"

ABOUT = {
    Method.FOR_EFFECT: "Two dice on the fire table, meant to harm (6.2).",
    Method.SUPPRESS: "A skill check of RAT against DEF, to suppress (8.3).",
    Method.HEAVY_FIRE: "A machine gun's buff, at a higher price (8.3).",
    Method.DODGED: "The target pays off its suppression and dodges, which adds a ROGUE die (8.6).",
    Method.DRIVE: "A machine gun pushes the target back, and doesn't suppress it (8.7).",
    Method.AREA_FIRE: "Fire at the hex of a team that can't be picked out, to suppress it (8.8).",
    Method.COUNTER_FIRE: "The target has paid off its suppression to move, and it rolls (8.5).",
    Method.CHARGE: "A melee, with +1 for each suppression on the target (9.2).",
}
_HARMLESS_HITS = {Method.DRIVE: "driven back", Method.COUNTER_FIRE: "staggered"}
_LINE = theme.Style(14)


def bar_of(method: Method, reading: Reading, palette: theme.Palette) -> list[BarShare]:
    return shares(reading.odds, reading.target, palette, _HARMLESS_HITS.get(method, ""))


def _asides(method: Method, reading: Reading) -> str:
    if method is Method.COUNTER_FIRE:
        return f"the mover rolls · its move is stopped {kit.percent(float(reading.odds.hit))}"
    return risks(reading.odds)


def _result(total: TableSum | SkillModifier) -> str:
    if isinstance(total, TableSum):
        return f"column {total.column}" if total.column else "off the table"
    return f"2d6 {signed(total.total)}"


def draw_cards(
    ui: Ui, box: Box, results: LabResults, lit: Method | None, select: Callable[[Method], object]
) -> None:
    """A card for each method, over a legend of the outcomes that they show."""
    key = box.cut_bottom(2 * (theme.SMALL.line + 2), 6)
    labels: dict[theme.Colour, dict[str, None]] = {c: {} for c in colours(ui.palette).values()}
    for method, place in zip(Method, box.rows(len(Method), 5), strict=True):
        press, tip = partial(select, method), ABOUT[method]
        inside = kit.card(ui, place, method, press, selected=method is lit, tip=tip)
        for share in _draw_card(ui, inside, method, results):
            labels.setdefault(share.colour, {})[share.label] = None
    used = [BarShare(" or ".join(names), 0, colour) for colour, names in labels.items() if names]
    kit.legend(ui, key, used)


def _draw_card(ui: Ui, box: Box, method: Method, results: LabResults) -> list[BarShare]:
    readings = results.readings[method]
    possible = [each for each in readings if isinstance(each, Reading)]
    box = box.centred(box.w, 76)
    head = box.cut_top(20, 3)
    style = theme.STRONG if possible else theme.STRONG.tinted(theme.FAINT)
    ui.text(head.cut_left(140), method, style)
    costs = " | ".join(dict.fromkeys(str(each.cost) for each in possible))
    ui.text(head.cut_right(72), costs and f"{costs} AP", style.tinted(theme.ACCENT), "right")
    ui.text(head, " | ".join(dict.fromkeys(_result(each.sum) for each in possible)), theme.SMALL)
    shown, rows = [], box.rows(2, 2)
    for letter, reading, row in zip(LETTERS, readings, rows, strict=False):
        if results.comparing:
            ui.text(row.cut_left(12, 4), letter, theme.SECTION)
        if isinstance(reading, str):
            ui.text(row, reading, theme.SMALL.tinted(theme.FAINT), may_shorten=True)
            continue
        shown += (bar := bar_of(method, reading, ui.palette))
        kit.outcome_bar(ui, row, bar, f"{method}: {letter}")
        if not results.comparing:
            ui.text(rows[1], _asides(method, reading), theme.SMALL, may_shorten=True)
    return shown


def draw_working(
    ui: Ui, box: Box, results: LabResults, which: int, edit: Callable[[int, int], object]
) -> None:
    """The chosen method's sum and chances under one set of rules, over the fire table."""
    table = results.readings[Method.FOR_EFFECT][which]
    total = table.sum if isinstance(table, Reading) else None
    column = total.column if isinstance(total, TableSum) else 0
    ui.panel(place := box.cut_bottom(max(260, box.h * 44 // 100)), theme.PANEL, 10)
    kit.section(ui, place := place.inset(12, 10), "The fire table · click a cell to change it")
    fire_table(ui, place, results.rule_sets[which].rules, column, edit=edit)
    ui.panel(box, theme.PANEL, 10)
    with kit.scroll_area(ui, box.inset(4, 10), "working") as whole:
        whole.cut_left(8, 0)
        kit.section(ui, whole, results.method)
        reading = results.readings[results.method][which]
        ui.paragraph(whole, reading if isinstance(reading, str) else ABOUT[results.method], _LINE)
        if isinstance(reading, Reading):
            left, right = whole.columns(2, 24)
            _draw_sum(ui, left, reading.sum)
            _draw_points(ui, left, reading)
            _draw_chances(ui, right, results.method, reading)
            whole.cut_top(max(left.y, right.y) - whole.y)
            ui.paragraph(whole, _asides(results.method, reading).capitalize(), theme.SMALL, 0)


def _terms(total: TableSum | SkillModifier) -> Iterator[tuple[str, str]]:
    if isinstance(total, TableSum):
        yield "base column", str(total.base)
        yield from ((TERM_NAMES[each.term], signed(each.value)) for each in total.shifts)
        return
    yield from ((TERM_NAMES[each.term], signed(each.value)) for each in total.terms)
    if total.held != sum(each.value for each in total.terms):
        yield "held at", signed(total.held)
    yield from ((TERM_NAMES[each.term], signed(each.value)) for each in total.bonuses)


def _entry(ui: Ui, row: Box, name: str, value: str, style: theme.Style = _LINE) -> None:
    ui.text(row.cut_right(ui.width(value, style), 4), value, style, "right")
    ui.text(row, name, style.tinted(theme.QUIET), may_shorten=True)


def _rule_off(ui: Ui, column: Box) -> None:
    column.cut_top(3, 0)
    ui.fill(column.cut_top(1, 3), theme.HOVER)


def _draw_sum(ui: Ui, column: Box, total: TableSum | SkillModifier) -> None:
    for name, value in _terms(total):
        _entry(ui, column.cut_top(_LINE.line, 0), name, value)
    _rule_off(ui, column)
    ui.text(column.cut_top(22, 0), _result(total), theme.STRONG.tinted(theme.ACCENT), "right")


def _tenths(chance: float) -> str:
    return "<0.1%" if chance < 0.001 else ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"


def _draw_points(ui: Ui, column: Box, reading: Reading) -> None:
    """Where the baby die ends up, for a target that is still there."""
    outcomes = reading.odds.outcomes.items()
    points = tally((each.points, p) for each, p in outcomes if isinstance(each.state, State))
    column.cut_top(6, 0)
    for count, chance in sorted(points.items()):
        words = f"left with {count} suppression"
        _entry(ui, column.cut_top(theme.SMALL.line, 0), words, _tenths(float(chance)), theme.SMALL)


def _draw_chances(ui: Ui, column: Box, method: Method, reading: Reading) -> None:
    for share in bar_of(method, reading, ui.palette):
        row = column.cut_top(_LINE.line, 0)
        ui.fill(row.cut_left(11, 6).centred(11, 11), share.colour, 3)
        _entry(ui, row, share.label, _tenths(share.chance))
    if checks := reading.odds.checks:
        _rule_off(ui, column)
    for check in (check for check in Check if check in checks):
        row, chance = column.cut_top(theme.SMALL.line, 0), checks[check]
        ui.tip(row, f"The check is a {check_name(check)} with a chance of exactly {chance} (8.1).")
        _entry(ui, row, check_name(check), _tenths(float(chance)), theme.SMALL)
