"""A campaign that is over: its ending, the company's history, and its roll of honour."""

from collections.abc import Callable, Iterator
from functools import partial

from game.battle.text.formatting import counted, signed_or_zero
from game.files.campaigns.progress import Progress
from game.ui import kit
from game.ui.campaign import words
from game.ui.campaign.road import Road
from game.ui.kit import Box, Ui, theme

_STORY = theme.Style(17)
_QUIET = theme.BODY.tinted(theme.QUIET)

Entry = tuple[str, str]
"""A heading, and what is said under it."""


def draw_ending(
    ui: Ui, body: Box, progress: Progress, road: Road, look_back: Callable[[int], object]
) -> None:
    grade, campaign = progress.grade, progress.campaign
    assert grade
    top = body.cut_top(max(236, body.h * 36 // 100), 12)
    road.draw(ui, top.cut_right(max(620, top.w * 2 // 5), 12))
    story = kit.group(ui, top)
    colour = theme.ACCENT if grade.won else ui.palette.bad
    ui.text(story.cut_top(46, 4), grade.title(), theme.Style(38, True, colour))
    with kit.scroll_area(ui, story, "ending") as column:
        own = campaign.endings[grade].text if grade in campaign.endings else ""
        usual = words.USUAL_ENDINGS[grade].format(company=progress.company.name)
        ui.paragraph(column, own or usual, _STORY, links=False)
        ui.paragraph(column, words.why_it_ended(progress), _QUIET, 0)
    history, fallen, living = body.columns(3, 12)
    with kit.scroll_area(ui, kit.group(ui, history, "The company's history"), "history") as column:
        _draw_history(ui, column, progress, look_back)
        column.cut_top(0)
        _draw_entries(ui, column, _totals(progress))
    with kit.scroll_area(ui, kit.group(ui, fallen, "The roll of honour"), "honour") as column:
        _draw_entries(ui, column, _roll_of_honour(progress))
    with kit.scroll_area(ui, kit.group(ui, living, "Who came through"), "survivors") as column:
        _draw_entries(ui, column, _survivors(progress))


def _draw_history(
    ui: Ui, column: Box, progress: Progress, look_back: Callable[[int], object]
) -> None:
    for index, fought in enumerate(progress.fought):
        row, name = column.cut_top(40, 4), progress.campaign.battles[fought.number].name
        place = row.cut_right(80).centred(80, 28)
        kit.button(ui, place, "Debrief", partial(look_back, index), name=f"Debrief {name}")
        worth = f" ({signed_or_zero(fought.worth or 0)})" * progress.campaign.scored
        told = f"{words.verdict(fought)}{worth}, with {words.teams_lost(fought)}"
        ui.text(row.cut_top(21, 0), name, theme.STRONG, may_shorten=True)
        ui.text(row, told, theme.SMALL, may_shorten=True)


def _draw_entries(ui: Ui, column: Box, entries: Iterator[Entry]) -> None:
    for heading, told in entries:
        ui.paragraph(column, heading, theme.STRONG, 0, links=False)
        ui.paragraph(column, told, theme.SMALL, links=False)


def _totals(progress: Progress) -> Iterator[Entry]:
    platoons = progress.company.platoons
    kills, lost = sum(it.kills for it in platoons), sum(it.teams_lost for it in platoons)
    told = f"Its platoons destroyed {counted(kills, 'team')}, and lost {lost or 'none'}."
    if kills:
        best = max(platoons, key=lambda platoon: platoon.kills)
        told += f" {best.name} did most, with {best.kills}."
    yield "In all", told


def _roll_of_honour(progress: Progress) -> Iterator[Entry]:
    gone = [casualty for casualty in progress.casualties if not casualty.wounded]
    for it in gone:
        fate = "Taken prisoner" if it.roll is None else "Killed"
        where = f" in “{it.leader.deeds[-1].battle}”" if it.leader.deeds else ""
        yield it.leader.full_name, f"{it.unit}. {fate}{where}. {words.record_of(it.leader)}"
    if progress.company.post and not gone:
        yield "No leader was lost", "Every one of them lived to see the end."
    for number, platoon in enumerate(progress.company.platoons):
        reports = (it.debrief.platoons[number] for it in progress.fought if it.debrief.platoons)
        lost = [it.teams[place] for it in reports if it.outcome for place in it.outcome.lost]
        if platoon.teams_lost:
            kinds = words.team_names(progress.rules, progress.company, lost)
            whole = f": {kinds}" if len(lost) == platoon.teams_lost else ""
            yield platoon.name, f"Lost {counted(platoon.teams_lost, 'team')}{whole}."


def _survivors(progress: Progress) -> Iterator[Entry]:
    company = progress.company
    posts = ((company.name, company.post), *((it.name, it.post) for it in company.platoons))
    men = [(unit, leader) for unit, post in posts if post for leader in post.men]
    for unit, leader in sorted(men, key=lambda man: not man[1].deeds):
        yield leader.full_name, f"{unit}. {words.record_of(leader)}"
    for platoon in () if company.post else company.platoons:
        yield platoon.name, f"{counted(len(platoon.teams), 'team')} left."
