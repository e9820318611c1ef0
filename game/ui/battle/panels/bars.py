"""The top bar (turn, phase, AP, score) and the bottom line (prompt, morale, reserves)."""

from typing import NamedTuple

from game.battle.text.formatting import Voice, counted, side_names
from game.battle.text.objectives import owner, progress, when_due
from game.rules.missions import mission_of
from game.rules.missions.mission import ObjectiveState
from game.rules.reinforcements import posted, reinforcement_dice
from game.rules.tabletop import Tabletop
from game.ui import kit
from game.ui.battle.panels.prospects import MoraleOutlook
from game.ui.kit import Box, Callback, Ui, theme
from game.world.components import SIDES, Phase, Posting, Side

_PHASES = {
    Phase.START: "Morale, ambush, reinforcements and new action points (3.1).",
    Phase.MOVEMENT: "Retreating teams fall back; then teams move (3.1).",
    Phase.FIRE: "Each team may fire once: for effect, to suppress or to drive (3.1).",
    Phase.ASSAULT: "Each team may charge once (9.1).",
    Phase.END: "Pinned and retreating teams try to rally (7.7).",
}
_PIP = 9
_NEARING_THE_END = 9
_PROMPT = theme.Style(14)
_SCORE = theme.Style(14, True)
_TITLE = theme.Style(18, True)


class Gauges(NamedTuple):
    """Which of these the bars show."""

    score: bool = True
    morale: bool = True
    reserves: bool = True


def top_bar(
    ui: Ui, tabletop: Tabletop, gauges: Gauges, label: str, menu: Callback, bar: Box
) -> None:
    world = tabletop.world
    ui.panel(bar)
    bar = bar.inset(12, 6)
    kit.button(ui, bar.cut_right(68, 14).inset(0, 3), label, menu, action="menu")
    if gauges.score:
        _score_track(ui, bar.cut_right(140, 18), tabletop)
    for side, row in zip(SIDES, bar.cut_right(250, 18).rows(2, 0), strict=True):
        _action_points(ui, row, tabletop, side)
    _turn(ui, bar.cut_left(max(250, bar.w - 560), 10), tabletop)
    for (phase, about), pill in zip(_PHASES.items(), bar.inset(0, 5).columns(5, 4), strict=True):
        now = phase is world.phase
        ui.fill(pill, theme.ACCENT if now else theme.CARD, pill.h // 2)
        style = theme.Style(14, now, theme.INK if now else theme.QUIET)
        ui.text(pill, phase.title(), style, "centre")
        ui.tip(pill, about)


def _turn(ui: Ui, title: Box, tabletop: Tabletop) -> None:
    world, limit = tabletop.world, mission_of(tabletop.world).turn_limit(tabletop)
    if world.phase is Phase.SET_UP:
        ui.text(title, "Set-up", _TITLE)
        return
    night = " The last recce has gone, so night is falling (11.7)." if world.nightfall else ""
    ui.tip(title, f"Each side counts its own turns, up to {limit}.{night}")
    turn, name = world.companies[world.side].turn, side_names(world)[world.side]
    pressing = turn + _NEARING_THE_END >= limit or mission_of(world).against_the_clock
    of_limit = f" of {limit}" if pressing else ""
    kit.side_badge(ui, title.cut_left(16), world.side, 16)
    ui.text(title, f"Turn {turn}{of_limit} · {name}", _TITLE, may_shorten=True)


def _action_points(ui: Ui, row: Box, tabletop: Tabletop, side: Side) -> None:
    company, acting = tabletop.world.companies[side], side == tabletop.world.side
    use = "to spend; what is left pays for counters" if acting else "kept for counters"
    name = side_names(tabletop.world)[side]
    if tabletop.world.secret(side):
        ui.tip(row, "The enemy's AP are secret: expect counters (14.1).", f"AP {side}")
        kit.side_badge(ui, row.cut_left(12, 6), side, 11)
        ui.text(row, "AP ?", theme.Style(14, acting))
        return
    ui.tip(row, f"{name} has {company.action_points} AP {use} (3.2).", f"AP {side}")
    kit.side_badge(ui, row.cut_left(12, 6), side, 11)
    label = f"AP {company.action_points}"
    ui.text(row.cut_left(50, 2), label, theme.Style(14, acting), may_shorten=True)
    pitch = min(_PIP + 2, row.w / max(1, company.action_points))
    for pip in range(company.action_points):
        centre = (row.x + 4 + pip * pitch, row.centery)
        ui.circle(centre, 4 if pitch > 8 else 3, theme.ACCENT if acting else theme.QUIET)


def _score_track(ui: Ui, box: Box, tabletop: Tabletop) -> None:
    mission, names = mission_of(tabletop.world), side_names(tabletop.world)
    title, slots, scores, about = mission.score_track(tabletop)
    named = (f"{name} {score}" for name, score in zip(names, scores, strict=True))
    ui.tip(box, f"{title} of {slots}: {', '.join(named)}.\n{about}", title)
    head = box.cut_top(18, 3)
    for side in reversed(SIDES):
        ui.text(head.cut_right(ui.width(str(scores[side]), _SCORE), 2), str(scores[side]), _SCORE)
        kit.side_badge(ui, head.cut_right(12, 8), side, 11)
    ui.text(head, title, theme.SMALL, may_shorten=True)
    if states := mission.objectives(tabletop):
        for state, place in zip(states, box.cut_top(18).columns(len(states), 3), strict=True):
            _objective(ui, place, tabletop, state)
        return
    for slot, place in enumerate(box.cut_top(16).columns(slots, 3)):
        if slot < scores[0] or slot >= slots - scores[1]:
            kit.side_badge(ui, place, int(slot >= scores[0]), 16)
        else:
            ui.fill(place.centred(16, 16), theme.CONTROL, 2)


def _objective(ui: Ui, box: Box, tabletop: Tabletop, state: ObjectiveState) -> None:
    colour = theme.CONTROL if state.owner is None else ui.palette.sides[state.owner]
    ui.fill(box, colour, 0 if state.owner else 6)
    counts = state.needed and box.w > 60
    words = f"{state.done} of {state.needed}" if counts else str(state.objective.points)
    ui.text(box, words, theme.Style(13, True, theme.ink_on(colour)), "centre", may_shorten=True)
    voice, name = Voice(tabletop.world, tabletop.rules), state.objective.name
    tip = f"{name}, worth {state.objective.points}, is {owner(voice, state.owner)}."
    ui.tip(box, f"{tip}\n{progress(voice, state)} (12.2).", f"Objective {name}")


def bottom_line(
    ui: Ui, tabletop: Tabletop, gauges: Gauges, voice: Voice, prompt: str, bar: Box
) -> None:
    ui.panel(bar)
    bar = bar.inset(12, 2)
    rows = bar.cut_right(400, 12).rows(2, 0) if gauges.morale or gauges.reserves else ()
    for side, row in zip(voice.sides, rows, strict=False):
        kit.side_badge(ui, row.cut_left(12, 6), side, 11)
        ui.text(row.cut_left(46, 2), voice.label(side), theme.SMALL.tinted(theme.TEXT))
        if gauges.morale:
            _morale(ui, row.cut_left(142, 2), tabletop, side)
        if gauges.reserves:
            _reserves(ui, row, tabletop, side)
    height = ui.height(prompt, bar.w, _PROMPT)
    if height > bar.h:
        ui.text(bar, prompt, _PROMPT, may_shorten=True)
    else:
        ui.paragraph(bar.centred(bar.w, height), prompt, _PROMPT, 0)


def _morale(ui: Ui, row: Box, tabletop: Tabletop, side: Side) -> None:
    morale = MoraleOutlook.of(tabletop, side)
    ui.tip(row, f"{side_names(tabletop.world)[side]}: {morale.tip}", f"Morale of {side}")
    morale.draw_pips(ui, row.cut_left(44, 6))
    ui.text(row, morale.brief, theme.SMALL.tinted(morale.colour(ui)))


def _reserves(ui: Ui, row: Box, tabletop: Tabletop, side: Side) -> None:
    world = tabletop.world
    reserve = posted(tabletop, side, Posting.RESERVE)
    ambush = posted(tabletop, side, Posting.AMBUSH)
    if world.secret(side):
        unmet = len(posted(tabletop, side, Posting.UNKNOWN))
        about = "They may be in reserve, in ambush, or on the table and hidden (14.1)."
        ui.tip(row, f"{side_names(world)[side]}\n{about}", f"Reserves {side}")
        words = f"{counted(unmet, 'platoon')} not seen yet" if unmet else "Every platoon seen"
        if world.list_is_secret(side):
            words = f"{counted(len(world.platoons_of(side)), 'platoon')} identified"
        ui.text(row, words, theme.SMALL, may_shorten=True)
        return
    if (arrivals := mission_of(world).due_to_arrive(side)) is not None:
        due = sorted((it for it in arrivals if it.platoon in reserve), key=lambda it: it.turn)
        coming = (f"{world.platoons[it.platoon].name} arrives {when_due(it)}." for it in due)
        ui.tip(row, "\n".join([side_names(world)[side], *coming]), f"Reserves {side}")
        next_one = (
            f" · next {'from' if due[0].roll > 1 else 'in'} turn {due[0].turn}" if due else ""
        )
        ui.text(row, f"Reserves {len(reserve)}{next_one}", theme.SMALL, may_shorten=True)
        return
    dice = reinforcement_dice(tabletop, world.companies[side].turn + 1)
    words = f"Reserves {len(reserve)}"
    if ambush:
        words += " · ambush"
    if reserve and dice:
        words += f" · {counted(dice, 'die', 'dice')}"
    held = [f"In reserve: {', '.join(world.platoons[key].name for key in reserve) or 'nothing'}."]
    held += [f"In ambush: {world.platoons[key].name} (11.4)." for key in ambush]
    rule = f"Each {tabletop.rules.mission.reinforcements_on} or more brings one platoon on (11.3)."
    ui.tip(row, "\n".join([side_names(world)[side], *held, rule]), f"Reserves {side}")
    ui.text(row, words, theme.SMALL, may_shorten=True)
