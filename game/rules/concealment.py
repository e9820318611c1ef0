"""Cover, concealment and going to ground (5, 6.4)."""

from game.board.hexes import Hex, HexSet
from game.board.terrain import Cover, CoverClass
from game.rules.events import Attacked
from game.rules.features import EFFECTS, hexes_where
from game.rules.tabletop import Tabletop
from game.world.components import TeamId
from game.world.kinds import Armour


def hex_cover(tabletop: Tabletop, at: Hex) -> CoverClass:
    """The best cover that a hex gives: its terrain's, or an entrenchment's once it is dug (4.5)."""
    cover = tabletop.board.terrain[at].cover
    for feature, hexes in tabletop.world.features.items():
        if at in hexes and (terrain := EFFECTS[feature].cover_of):
            given = tabletop.rules.terrain[terrain].cover
            cover = min(cover, given, key=tabletop.rules.shifts.cover.__getitem__)
    return cover


def hexes_with_cover(tabletop: Tabletop) -> HexSet:
    dug = hexes_where(tabletop.board, tabletop.world, lambda effects: effects.cover_of)
    return tabletop.battlefield.cover | dug


def lies_low(tabletop: Tabletop, team: TeamId) -> bool:
    """Men who have kept still are concealed even without cover."""
    world = tabletop.world
    listed = world.teams[team]
    return (
        listed.kind.armour is Armour.GROUP
        and not world.done(team).moved
        and not world.companies[listed.side].on_the_march
    )


def cover_of(tabletop: Tabletop, team: TeamId) -> CoverClass:
    cover = hex_cover(tabletop, tabletop.world.where(team))
    return Cover.SOFT if cover == Cover.NONE and lies_low(tabletop, team) else cover


def gone_to_ground(tabletop: Tabletop, team: TeamId, at: Hex | None = None) -> bool:
    """Whether a team has gone to ground (5.2): in its own hex, or in `at`, a hex of its path."""
    world = tabletop.world
    listed, done = world.teams[team], world.done(team)
    if done.fired or done.charged or done.doubled or world.companies[listed.side].on_the_march:
        return False
    if done.moved and not listed.kind.recce:
        return False
    ranges = tabletop.rules.ranges
    shaken = done.attacked or team in world.baby_die or team in world.state
    if shaken and not ranges.shaken_teams_hide:
        return False
    if listed.kind.recce and ranges.recce_hides_in_the_open:
        return True
    if hex_cover(tabletop, at or world.where(team)) != Cover.NONE:
        return True
    return ranges.men_hide_in_the_open and lies_low(tabletop, team)


def note_attack(tabletop: Tabletop, team: TeamId) -> None:
    """Mark a team as attacked, so that it can't go to ground until its side's next turn (5.2)."""
    if not (tabletop.rules.ranges.shaken_teams_hide or tabletop.world.done(team).attacked):
        tabletop.emit(Attacked(team))


def spotting_range(tabletop: Tabletop, viewer: TeamId) -> int:
    """How near a team gone to ground must be for this one to pick it out."""
    ranges, recce = tabletop.rules.ranges, tabletop.world.teams[viewer].kind.recce
    return ranges.gone_to_ground_recce if recce else ranges.gone_to_ground
