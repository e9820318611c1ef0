"""Telling each person what the battle is for, beside the map (11.1, 12.1)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle.text.formatting import Voice, side_names
from game.battle.text.objectives import means, owner, progress
from game.board.hex_map import COMPASS
from game.board.hexes import HexSet
from game.referee.connection import Follower
from game.rules.deployment import side_plan
from game.rules.missions import mission_of
from game.rules.missions.objectives import hexes_of
from game.rules.tabletop import Tabletop
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.marks import OFFERED, Label, Marks, Region
from game.world.components import Phase, Side
from game.world.store import World

_FOG = (
    "Fog of war: you see only the enemies that your teams can pick out. Men who keep still "
    "show only from close by, and recce finds them first. No move can be undone (14.1)."
)
_WORDS = theme.Style(14)


class BriefedPlace(NamedTuple):
    """Something that a briefing points at. Its number is both in the text and on the map."""

    words: str
    hexes: HexSet


class Briefing(NamedTuple):
    title: str
    orders: str
    places: list[BriefedPlace]
    notes: list[str]

    def marks(self, tabletop: Tabletop) -> Marks:
        marks = Marks()
        for number, (_, hexes) in enumerate(self.places, 1):
            if hexes:
                marks.regions.append(Region(hexes, OFFERED, theme.ACCENT))
                middle = tabletop.board.middle_of(hexes)
                marks.labels.append(
                    Label(middle, f" {number} ", theme.INK, theme.ACCENT, loud=True)
                )
        return marks

    def draw(self, ui: Ui, panel: Box) -> None:
        with kit.scroll_area(ui, panel, "Briefing") as column:
            ui.paragraph(column, self.title, theme.HEADING, links=False)
            ui.paragraph(column, self.orders, gap=12)
            for number, place in enumerate(self.places, 1):
                row = column.cut_top(max(24, ui.height(place.words, column.w - 32, _WORDS)))
                badge = row.cut_left(24).cut_top(24)
                if place.hexes:
                    ui.fill(badge, theme.ACCENT, 12)
                    ui.text(badge, str(number), theme.STRONG.tinted(theme.INK), "centre")
                ui.paragraph(row, place.words, _WORDS)
            for note in self.notes:
                ui.paragraph(column, note, _WORDS.tinted(theme.QUIET))


class Briefer:
    """A briefing is due as a new battle opens, and again once the attacker is decided."""

    def __init__(self, followers: Sequence[Follower]) -> None:
        self._followers = followers
        tabletop = followers[0].tabletop
        self._objectives = bool(mission_of(tabletop.world).objectives(tabletop))
        fresh = not any(each.terms.has_played for each in followers)
        self.mission_due = fresh and (self._objectives or tabletop.world.phase is Phase.SET_UP)
        self._briefed_with = self._first_side
        self.unread: list[Briefing] = []

    @property
    def _first_side(self) -> Side | None:
        world = self._followers[0].latest.view
        return mission_of(world).first_side(world)

    @property
    def due(self) -> bool:
        return self.mission_due or self._first_side != self._briefed_with

    def brief(self) -> None:
        """Tell the mission or, once the roles are known, each person's own orders."""
        self.mission_due, self._briefed_with = False, (first := self._first_side)
        tabletop, terms = self._followers[0].tabletop, self._followers[0].terms
        world, mission = tabletop.world, mission_of(tabletop.world)
        if terms.side is None:
            return
        undecided = first is None and world.phase is Phase.SET_UP
        if not self._objectives and (undecided or not any(terms.briefings)):
            self.unread = [Briefing("The mission", mission.briefing(tabletop), [], _fog(world))]
            return
        readers = sorted(self._followers, key=lambda each: each.terms.side != first)
        self.unread = [self._orders(reader, first) for reader in readers]

    def _orders(self, reader: Follower, first: Side | None) -> Briefing:
        tabletop, side = reader.tabletop, reader.terms.side or 0
        world, mission = tabletop.world, mission_of(tabletop.world)
        role, name = int(side != first), side_names(world)[side]
        own = reader.terms.briefings[role]
        if not self._objectives:
            title = "Your orders" if first is None else f"You {('attack', 'defend')[role]}"
            return Briefing(f"{title}: {name}", own, _edges(tabletop, side), [])
        voice = Voice(world, tabletop.rules, side)
        given = [
            f"{'You have' if each == side else 'The enemy has'} {'; '.join(words)}."
            for each in voice.sides
            if (words := list(means(voice, each)))
        ]
        notes = [*given, mission.briefing(tabletop), *_fog(world)]
        return Briefing(f"Your orders: {name}", own, _objectives(voice, tabletop, side), notes)


def _fog(world: World) -> list[str]:
    return [_FOG] if world.fog else []


def _edges(tabletop: Tabletop, side: Side) -> list[BriefedPlace]:
    world = tabletop.world
    scouts = {listed.side for listed in world.teams.values() if listed.kind.recce}
    return [
        BriefedPlace(
            f"{whose} recce scores by leaving here, to the "
            f"{COMPASS[world.companies[1 - each].edge].lower()}.",
            tabletop.home(1 - each).edge_hexes,
        )
        for each, whose in ((side, "Your"), (1 - side, "The enemy's"))
        if each in scouts
    ]


def _objectives(voice: Voice, tabletop: Tabletop, side: Side) -> list[BriefedPlace]:
    places = [
        BriefedPlace(
            f"{state.objective.name}, worth {state.objective.points}, is "
            f"{owner(voice, state.owner)}. {progress(voice, state)}.",
            hexes_of(tabletop, state.objective),
        )
        for state in mission_of(tabletop.world).objectives(tabletop)
    ]
    area = tabletop.board.set_of(side_plan(tabletop.world, side).deploy)
    setting_up = area and tabletop.world.phase is Phase.SET_UP
    return [*places, BriefedPlace("You set up here.", area)] if setting_up else places
