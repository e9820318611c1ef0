"""Cover, concealment and going to ground (5, 6.4)."""

from game.board.hexes import Hex, HexSet
from game.board.terrain import Cover, CoverClass
from game.rules.events import Attacked
from game.rules.features import EFFECTS, hexes_where
from game.rules.tabletop import Tabletop
from game.world.components import TeamId
from game.world.kinds import Armour


def hex_cover(top: Tabletop, at: Hex) -> CoverClass:
    """The best that a hex gives: its terrain's, or an entrenchment's once it is dug (4.5)."""
    cover = top.board.terrain[at].cover
    for feature, hexes in top.world.features.items():
        if at in hexes and (terrain := EFFECTS[feature].cover_of):
            given = top.rules.terrain[terrain].cover
            cover = min(cover, given, key=top.rules.shifts.cover.__getitem__)
    return cover


def hexes_with_cover(top: Tabletop) -> HexSet:
    return top.battlefield.cover | hexes_where(top.board, top.world, lambda its: its.cover_of)


def lies_low(top: Tabletop, team: TeamId) -> bool:
    """Men who have kept still are concealed even without cover."""
    world = top.world
    listed = world.teams[team]
    return (
        listed.kind.armour is Armour.GROUP
        and not world.done(team).moved
        and not world.companies[listed.side].on_the_march
    )


def cover_of(top: Tabletop, team: TeamId) -> CoverClass:
    cover = hex_cover(top, top.world.where(team))
    return Cover.SOFT if cover == Cover.NONE and lies_low(top, team) else cover


def gone_to_ground(top: Tabletop, team: TeamId, at: Hex | None = None) -> bool:
    """`at` asks about a hex of the team's path, in place of its own."""
    world = top.world
    listed, done = world.teams[team], world.done(team)
    if done.fired or done.charged or done.doubled or world.companies[listed.side].on_the_march:
        return False
    if done.moved and not listed.kind.recce:
        return False
    ranges = top.rules.ranges
    shaken = done.attacked or team in world.baby_die or team in world.state
    if shaken and not ranges.shaken_teams_hide:
        return False
    if listed.kind.recce and ranges.recce_hides_in_the_open:
        return True
    if hex_cover(top, at or world.where(team)) != Cover.NONE:
        return True
    return ranges.men_hide_in_the_open and lies_low(top, team)


def note_attack(top: Tabletop, team: TeamId) -> None:
    """Whatever comes of it, the team can't go to ground until its side's next turn (5.2)."""
    if not (top.rules.ranges.shaken_teams_hide or top.world.done(team).attacked):
        top.emit(Attacked(team))


def spotting_range(top: Tabletop, viewer: TeamId) -> int:
    """How near a team gone to ground must be for this one to pick it out."""
    ranges = top.rules.ranges
    return (
        ranges.gone_to_ground_recce if top.world.teams[viewer].kind.recce else ranges.gone_to_ground
    )
