"""The side panel's notes on a step: a refusal, a result that differs, the teams pointed at."""

from game.battle.text.formatting import check_name, team_name
from game.files.demos.demo import Demo
from game.files.demos.playing import Played
from game.rules.events import AreaFired, SkillChecked
from game.rules.skill_check import Check
from game.rules.tabletop import Tabletop
from game.ui.art.counters import counter
from game.ui.kit import Box, Ui, theme
from game.ui.map.counter_looks import armament, look_of, ratings
from game.world.components import TeamId

TEAM_CARD = 78

_PAD = 10
_SCALE = (
    {
        Check.FAILURE: "6 or less",
        Check.PARTIAL_SUCCESS: "7 to 9",
        Check.TOTAL_SUCCESS: "10 or more",
    },
    {
        Check.CRITICAL_FAILURE: "fails on a double",
        Check.CRITICAL_SUCCESS: "passes on a double",
        Check.ROGUE_FAILURE: "third die matches",
    },
)


def notice(ui: Ui, column: Box, title: str, words: str, colour: theme.Colour) -> None:
    height = ui.height(words, column.w - 2 * _PAD - 4)
    card = column.cut_top(height + theme.SECTION.line + 2 * _PAD + 2)
    ui.fill(card, theme.CARD, theme.RADIUS)
    ui.fill(card.cut_left(4, 0), colour, 2)
    inside = card.inset(_PAD)
    ui.text(inside.cut_top(theme.SECTION.line, 2), title.upper(), theme.SECTION.tinted(colour))
    ui.paragraph(inside, words)


def difference(ui: Ui, column: Box, demo: Demo, played: Played) -> None:
    cause = "Under these house rules" if demo.house_rules else "Under the rules in play"
    lines = [f"{cause}, this step doesn't go as its caption says."]
    lines += [f"• {each}" for each in played.differences]
    notice(ui, column, "It turns out differently", "\n".join(lines), theme.ACCENT)


def check_scale(ui: Ui, column: Box, checked: SkillChecked | AreaFired) -> None:
    """The kinds of result, with the one that came up lit: a skill check's own fire table."""
    for row, checks in zip(column.cut_top(2 * 42 + 2, 10).rows(2, 2), _SCALE, strict=True):
        for place, (check, needs) in zip(row.columns(3, 2), checks.items(), strict=True):
            lit = check is checked.check
            ui.fill(place, theme.ACCENT if lit else theme.CARD, 3)
            name, under = place.inset(2, 3).rows(2, 0)
            style = theme.Style(13, True, theme.INK if lit else theme.TEXT)
            ui.text(name, check_name(check), style, "centre")
            ui.text(under, needs, theme.SMALL.tinted(theme.INK if lit else theme.QUIET), "centre")


def team_card(ui: Ui, column: Box, tabletop: Tabletop, team: TeamId) -> None:
    world = tabletop.world
    card = column.cut_top(TEAM_CARD)
    ui.fill(card, theme.CARD, theme.RADIUS)
    ui.image(card.cut_left(80, 0), counter(look_of(tabletop, team), ui.px(44), ui.palette))
    lines = card.inset(4, 10)
    name = f"{team_name(world, team)} · {world.companies[world.teams[team].side].name}"
    ui.text(lines.cut_top(22, 0), name, theme.STRONG, may_shorten=True)
    ui.text(lines.cut_top(18, 0), ratings(world, team), theme.SMALL, may_shorten=True)
    about = f"{world.teams[team].kind.armour.capitalize()} · {armament(tabletop, team)}"
    ui.text(lines, about, theme.SMALL, may_shorten=True)


def about(ui: Ui, column: Box, demo: Demo) -> None:
    if demo.summary:
        ui.paragraph(column, demo.summary, theme.BODY.tinted(theme.QUIET))
    if demo.shows:
        ui.paragraph(column, f"Read the rules ({', '.join(demo.shows)}).", theme.SMALL)
