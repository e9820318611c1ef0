"""Each side's dice, against what was to be expected of them."""

from typing import NamedTuple

from game.battle.record import luck
from game.battle.record.journal import Journal
from game.battle.record.luck import Purpose, Tally
from game.battle.text.formatting import counted
from game.ui import kit
from game.ui.art.dice import die
from game.ui.kit import Box, Ui, theme
from game.world.components import Side

_LABELS = {
    Purpose.FIRE: ("Fire for effect", "The average of the two dice on the fire table (6.2)."),
    Purpose.ACTION_POINTS: ("Action points", "The average of the die for action points."),
    Purpose.SKILL: ("Skill checks", "Successes in suppressive fire, melee and under counter-fire."),
    Purpose.QUALITY: ("Rolls against Q", "Suppression, quality, rally, morale and digging passed."),
    Purpose.REINFORCEMENTS: ("Reinforcements", "The dice that called for a reserve platoon."),
}
_FAR = 3
"""The gauge's ends, in standard deviations."""
_ROW = 22
_GAUGE = 64


class Throws(NamedTuple):
    faces: list[int]
    tallies: dict[Purpose, Tally]

    @staticmethod
    def of(journal: Journal, side: Side) -> "Throws":
        return Throws(luck.faces(journal, side), luck.tallies(journal, side))


def draw_throws(ui: Ui, box: Box, side: Side, name: str, throws: Throws) -> None:
    head = box.cut_top(24, 4)
    kit.side_badge(ui, head.cut_left(12), side, 12)
    count = counted(sum(throws.faces), "die", "dice")
    ui.text(head.cut_right(ui.width(count, theme.SMALL)), count, theme.SMALL)
    ui.text(head, name, theme.STRONG, may_shorten=True)
    table = box.cut_bottom(_ROW * (len(_LABELS) + 1), 4)
    _draw_faces(ui, box, side, throws.faces)
    _row(ui, table.cut_top(_ROW, 0), "", "rolled", "expected", theme.SMALL)
    for purpose, tally in throws.tallies.items():
        _draw_tally(ui, table.cut_top(_ROW, 0), purpose, tally)


def _draw_faces(ui: Ui, box: Box, side: Side, faces: list[int]) -> None:
    """A bar for each face, and a line at a sixth of the dice."""
    fair, labels = sum(faces) / len(faces), box.cut_bottom(18, 3)
    tallest = max(1, *faces)
    slots = zip(box.columns(len(faces)), labels.columns(len(faces)), faces, strict=True)
    for face, (slot, label, count) in enumerate(slots, 1):
        tip = f"{face} came up {count} times, against {fair:.1f} expected."
        ui.tip(Box(slot.union(label)), tip, f"side {side}: face {face}")
        bar = slot.cut_bottom(max(1, round(slot.h * count / tallest)))
        ui.fill(bar.inset(6, 0), theme.mix(ui.palette.bright(side), theme.PANEL, 0.2), 2)
        label = label.centred(22 + ui.width(str(count), theme.SMALL), label.h)
        ui.image(label.cut_left(16, 5), die(face, ui.px(16)))
        ui.text(label, str(count), theme.SMALL)
    if fair:
        ui.fill(Box(box.x, box.bottom - round(box.h * fair / tallest), box.w, 2), theme.ACCENT)


def _row(ui: Ui, row: Box, label: str, got: str, expected: str, style: theme.Style) -> Box:
    """Returns the place for a gauge."""
    gauge = row.cut_right(_GAUGE, 12)
    ui.text(row.cut_right(62, 4), expected, style.tinted(theme.QUIET), "right")
    ui.text(row.cut_right(84, 0), got, style, "right")
    ui.text(row, label, style)
    return gauge


def _draw_tally(ui: Ui, row: Box, purpose: Purpose, tally: Tally) -> None:
    label, about = _LABELS[purpose]
    ui.tip(row, f"{about}\n{_verdict(tally)}", label)
    if not tally.rolls:
        got = expected = "–"
    elif purpose.counts_pips:
        got, expected = f"{tally.got / tally.rolls:.2f}", f"{float(tally.expected) / tally.rolls:g}"
    else:
        got, expected = f"{tally.got} of {tally.rolls}", f"{float(tally.expected):.1f}"
    gauge = _row(ui, row, label, got, expected, theme.BODY).centred(_GAUGE, 8)
    ui.fill(gauge, theme.TABLE, 4)
    reach = round(max(-1, min(1, tally.deviations / _FAR)) * gauge.w / 2)
    bar = Box(gauge.centerx + min(0, reach), gauge.y, abs(reach), gauge.h)
    ui.fill(bar, ui.palette.good if reach > 0 else ui.palette.bad)
    ui.fill(Box(gauge.centerx, gauge.y - 3, 1, gauge.h + 6), theme.QUIET)


def _verdict(tally: Tally) -> str:
    if not tally.rolls:
        return "None was rolled."
    far, lucky = abs(tally.deviations), tally.deviations > 0
    word = "lucky" if lucky else "unlucky"
    told = "About as expected" if far < 1 else f"Rather {word}" if far < 2 else f"Very {word}"
    way = "above" if lucky else "below"
    return f"{told}: {far:.1f} standard deviations {way}. Rolls: {tally.rolls}."
