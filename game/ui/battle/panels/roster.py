"""Both companies side by side, platoon by platoon, with losses, states and reserves."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import Surface

from game.battle.text.formatting import Voice, unbroken
from game.rules.deployment import has_fixed_place
from game.rules.tabletop import Tabletop
from game.ui.art.counters import CounterLook, fresh_counter
from game.ui.battle.panels.prospects import MoraleOutlook, score_if_ended, score_to_come
from game.ui.kit import Box, Ui, Widget, theme
from game.ui.map.counter_looks import plain_look, team_tip
from game.world.components import Platoon, Posting, Side, State, TeamId
from game.world.store import World

_ROW, _TOKEN = 20, 19
_NAME, _NOTE = theme.Style(13), theme.Style(13, colour=theme.FAINT)
_FIELDED = ""
_GROUPS = (
    _FIELDED,
    "To be placed",
    "In ambush",
    "In reserve",
    "Not seen yet",
    "Got through",
    "Destroyed",
)
_POSTINGS = {
    Posting.WAITING: "To be placed",
    Posting.AMBUSH: "In ambush",
    Posting.RESERVE: "In reserve",
    Posting.UNKNOWN: "Not seen yet",
    Posting.SCORED: "Got through",
}


def draw_roster(
    ui: Ui, column: Box, voice: Voice, tabletop: Tabletop, go_to: Callable[[TeamId], object]
) -> None:
    """Draw both companies in room cut off the top of `column`, the viewer's on the left."""
    halves, sides = column.columns(2, 10), voice.sides
    for side, half in zip(sides, halves, strict=True):
        _draw_head(ui, half, voice, tabletop, side)
    level = max(half.top for half in halves)
    for side, half in zip(sides, halves, strict=True):
        half.cut_top(level - half.top, 0)
        for title, rows in _groups(tabletop.world, side).items():
            if rows and title:
                ui.text(half.cut_top(18, 0), title, _NOTE)
            for name, teams in rows:
                _draw_row(ui, half, voice, tabletop, name, teams, go_to)
    column.cut_top(max(half.top for half in halves) - column.top, 0)


def _draw_head(ui: Ui, half: Box, voice: Voice, tabletop: Tabletop, side: Side) -> None:
    colour, morale = ui.palette.sides[side], MoraleOutlook.of(tabletop, side)
    style = theme.Style(13, True, theme.ink_on(colour))
    tallest = max(ui.height(voice.title(each), half.w - 12, style) for each in voice.sides)
    ui.fill(title := half.cut_top(tallest + 4, 4), colour, 0 if side else 8)
    ui.paragraph(title.inset(6, 2), voice.title(side), style, links=False)
    start = half.top
    morale.draw_pips(ui, half.cut_top(8, 2))
    ui.paragraph(half, morale.words, _NAME.tinted(morale.colour(ui)), 0)
    if morale.shaken:
        ui.paragraph(half, f"If it breaks: {score_if_ended(voice, tabletop, side)}", theme.SMALL, 0)
    tip = f"{morale.tip}\nIf it broke now: {score_if_ended(voice, tabletop, side)}."
    ui.tip(Box(half.x, start, half.w, half.top - start), tip, f"Morale {side}")
    if to_come := score_to_come(tabletop, side):
        ui.text(half.cut_top(18, 0), f"Recce could score {to_come}", theme.SMALL)
    if (company := tabletop.world.companies[side]).barrages or company.smoke:
        left = f"Barrages {company.barrages} · smoke {company.smoke}"
        ui.text(half.cut_top(18, 0), left, theme.SMALL, may_shorten=True)
    half.cut_top(4, 0)


def _groups(world: World, side: Side) -> dict[str, list[tuple[str, Sequence[TeamId]]]]:
    groups: dict[str, list[tuple[str, Sequence[TeamId]]]] = {title: [] for title in _GROUPS}
    if commander := world.companies[side].commander:
        fate = world.fate.get(commander)
        title = _FIELDED if fate is None else "Destroyed" if fate.destroyed else "Got through"
        groups[title].append((world.teams[commander].name or "Commander", [commander]))
    for platoon in world.platoons_of(side).values():
        leader = unbroken(world.teams[platoon.command_team].name)
        name = f"{platoon.number} {platoon.name}{leader and ', '}{leader}"
        groups[_group_of(world, platoon)].append((name, platoon.teams))
    return groups


def _group_of(world: World, platoon: Platoon) -> str:
    if all(map(world.destroyed, platoon.teams)):
        return "Destroyed"
    if all(team in world.fate for team in platoon.teams):
        return "Got through"
    if platoon.posting is Posting.WAITING and has_fixed_place(world, platoon):
        return _FIELDED
    return _POSTINGS.get(platoon.posting, _FIELDED)


def _draw_row(
    ui: Ui,
    column: Box,
    voice: Voice,
    tabletop: Tabletop,
    name: str,
    teams: Sequence[TeamId],
    go_to: Callable[[TeamId], object],
) -> None:
    world = tabletop.world
    pitch = min(_TOKEN, column.w * 0.4 / len(teams))
    across = round(pitch * len(teams))
    row = column.cut_top(max(_ROW, ui.height(name, column.w - across - 2, _NAME) + 2), 0)
    if not ui.shows(row):
        return
    tokens = row.cut_right(across, 2).cut_top(_ROW).columns(len(teams), 0)
    present = [team for team in teams if world.on_table(team)]
    if present:
        go_to_first = partial(go_to, present[0])
        ui.add(Widget(f"roster {name}", row, "", go_to_first, focusable=False, nested=True))
    ui.paragraph(row.inset(0, 1), name, _NAME if present else theme.SMALL, links=False)
    for team, place in zip(teams, tokens, strict=True):
        fate, look, state = world.fate.get(team), plain_look(world, team), world.state.get(team)
        plain = CounterLook(
            look.side, look.silhouette, pinned=state is State.PINNED,
            retreating=state is State.RETREATING,
        )  # fmt: skip
        size = ui.px(max(12, int(pitch) - 1))
        ui.image(place, _token(plain, size, ui.palette, gone=fate is not None))
        if world.points(team):
            ui.fill(Box(place).inset(2, 1).cut_bottom(3), theme.BABY_DIE)
        if fate and fate.destroyed:
            ui.cross(place.centred(11, 11), ui.palette.bad, 2)
        # Wording every team's tooltip would take most of a frame.
        tip = team_tip(voice, tabletop, team) if ui.hovered == f"roster {team}" else ""
        press = partial(go_to, team) if team in present else None
        ui.add(Widget(f"roster {team}", place, tip, press, focusable=False, nested=True))


@lru_cache(maxsize=256)
def _token(look: CounterLook, size: int, palette: theme.Palette, *, gone: bool) -> Surface:
    token = fresh_counter(look, size, palette)
    token.set_alpha(70 if gone else 255)
    return token
