"""After a battle: who fell, who rose, what each platoon did, and what the result changes."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.battle.text.formatting import counted, signed_or_zero
from game.files.campaigns.progress import Progress
from game.rules.campaign.aftermath import PlatoonReport
from game.ui import kit
from game.ui.campaign import platoons, words
from game.ui.kit import Box, Ui, theme


def _draw_section(ui: Ui, column: Box, title: str, lines: Iterable[str]) -> None:
    if lines := [*filter(None, lines)]:
        kit.section(ui, column, title)
        for line in lines:
            ui.paragraph(column, line, gap=4, links=line.endswith(")."))
        column.cut_top(0, 10)


def draw_debrief(ui: Ui, body: Box, progress: Progress, index: int) -> None:
    fought, rules, campaign = progress.fought[index], progress.rules, progress.campaign
    debrief, left = fought.debrief, kit.group(ui, body.cut_left(body.w * 46 // 100, 12))
    name = campaign.battles[fought.number].name
    kit.section(ui, left, f"Debrief · {name}")
    ui.text(left.cut_top(40, 0), words.verdict(fought), theme.TITLE)
    tally = "{}–{}, with {}.".format(*fought.score, words.teams_lost(fought))
    ui.text(left.cut_top(24, 12), tally, theme.BODY.tinted(theme.QUIET))
    with kit.scroll_area(ui, left, "debrief") as column:
        _draw_section(ui, column, "What it changes", _changes(progress, index))
        fell = [words.what_befell(rules, casualty) for casualty in debrief.casualties]
        named = any(report.leader for report in debrief.platoons)
        _draw_section(ui, column, "Who fell", fell or ["No leader was hurt." * named])
        rose = [line for report in debrief.platoons for line in words.rises(report)]
        _draw_section(ui, column, "Who rose", rose)
        back = (
            f"{leader} has recovered, and takes up his command again." for leader in debrief.back
        )
        _draw_section(ui, column, "Who is back", back)
    with kit.scroll_area(ui, kit.group(ui, body, "What each platoon did"), "platoons") as column:
        for report in sorted(debrief.platoons, key=lambda report: not report.outcome):
            _draw_report(ui, column, progress, report)
        if not debrief.platoons:
            ui.paragraph(
                column, "Version 0.2 kept no account of this battle. Its replay has it all."
            )


def _changes(progress: Progress, index: int) -> Iterable[str]:
    fought = progress.fought[index]
    then = replace(progress, fought=progress.fought[: index + 1], given_up=False)
    if progress.campaign.scored:
        yield f"It counts {signed_or_zero(fought.worth or 0)}. {words.standing(then)}"
    if not then.options:
        yield "It ends the campaign."
        return
    yield f"The company gets {counted(then.points_given, 'replacement point')} (15.2)."
    yield from words.changes(progress, index)
    names = [f"“{progress.campaign.battles[number].name}”" for number in then.options]
    yield f"Next is {'your choice of ' * (len(names) > 1)}{' or '.join(names)}."


def _draw_report(ui: Ui, column: Box, progress: Progress, report: PlatoonReport) -> None:
    rules, company = progress.rules, progress.company
    did = words.what_it_did(rules, company, report)
    width = column.w - 16 - platoons.TEAMS_WIDTH - theme.GAP
    card = column.cut_top(max(platoons.HEIGHT, 30 + ui.height(did, width, theme.SMALL)), 4)
    ui.fill(
        card,
        theme.CARD if report.outcome else theme.mix(theme.PANEL, theme.CARD, 0.4),
        theme.RADIUS,
    )
    row = card.inset(8, 4)
    slots = platoons.cut_slots(row)
    kinds = report.teams + report.rejoined
    platoons.draw_counters(ui, slots, rules, company, kinds)
    for slot in (slots[place] for place in (report.outcome.lost if report.outcome else ())):
        ui.fill(slot, theme.fade(theme.CARD, 150), theme.RADIUS)
        ui.cross(slot.centred(22, 22), ui.palette.bad, 3)
    title = " · ".join(filter(None, (report.name, report.leader)))
    ui.text(row.cut_top(21, 0), title, theme.STRONG, may_shorten=True)
    ui.paragraph(row, did, theme.SMALL, 0, links=False)
