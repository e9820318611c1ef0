"""Who may fire, and at whom (4.3, 5.2, 6.1, 8.2)."""

from game.board.hexes import Hex, HexSet
from game.rules.concealment import gone_to_ground, spotting_range
from game.rules.events import AmmunitionSpent
from game.rules.refusal import DOUBLED, PASSENGER, RETREATING, Refusal
from game.rules.tabletop import Tabletop
from game.world.components import Feature, State, TeamId
from game.world.kinds import Trait, Weapon

HAS_FIRED = Refusal("has_fired", "This team has fired this turn", "3.1")
HAS_COUNTERED = Refusal("has_countered", "This team has countered this turn", "3.5")
NOT_SET_UP = Refusal("not_set_up", "This weapon has moved, so it can't fire until next turn", "6.1")
NO_AMMUNITION = Refusal("no_ammunition", "This weapon has no ammunition left", "13.5")
INSIDE = Refusal("inside_carrier", "A team inside a carrier can't be a target", "4.6")
ENGAGED = Refusal("engaged", "Engaged: this team may fire only at teams next to it", "4.3")


def why_no_fire(tabletop: Tabletop, team: TeamId, *, counter: bool = False) -> Refusal | None:
    """What stops a team from firing at all, cost aside. A retreating team may still counter."""
    world, done = tabletop.world, tabletop.world.done(team)
    if team in world.aboard:
        return PASSENGER
    if done.doubled:
        return DOUBLED
    if counter:
        return HAS_COUNTERED if done.countered else None
    if team in world.state and world.state[team] is State.RETREATING:
        return RETREATING
    return HAS_FIRED if done.fired else None


def why_not_set_up(tabletop: Tabletop, team: TeamId, key: str) -> Refusal | None:
    sets_up = Trait.SET_UP in tabletop.rules.weapons[key].traits
    return NOT_SET_UP if sets_up and tabletop.world.done(team).moved else None


def why_not_ready(tabletop: Tabletop, team: TeamId, key: str) -> Refusal | None:
    if tabletop.world.shots_fired and shots_left(tabletop, team, key) == 0:
        return NO_AMMUNITION
    return why_not_set_up(tabletop, team, key)


def shots_left(tabletop: Tabletop, team: TeamId, key: str) -> int | None:
    """The shots that a team's weapon has left, or None where ammunition isn't counted."""
    carried = tabletop.rules.weapons[key].ammunition
    return carried - tabletop.world.shots_fired.get(team, ()).count(key) if carried else None


def spend_ammunition(tabletop: Tabletop, team: TeamId, key: str) -> None:
    if left := shots_left(tabletop, team, key):
        tabletop.emit(AmmunitionSpent(team, key, left - 1))


def field_of_fire(
    tabletop: Tabletop, team: TeamId, weapon: Weapon, mover: TeamId | None = None
) -> HexSet:
    """The hexes in range. `mover` is an enemy on its way elsewhere, who doesn't engage the team."""
    board, world = tabletop.board, tabletop.world
    here, (least, most) = world.position[team], weapon.range
    beside = board.within(here, 1) & tabletop.occupancy.held[1 - world.teams[team].side]
    if beside and (mover not in world.position or beside != board.bit(world.position[mover])):
        most = 1
    return board.within(here, most) ^ board.within(here, min(least - 1, most))


def may_reach(tabletop: Tabletop, team: TeamId, hexes: HexSet) -> bool:
    """A quick first test: False only if the team has no shot at any of these hexes."""
    if (at := tabletop.world.position.get(team)) is None:
        return False
    longest, indirect = tabletop.battlefield.longest_shot[tabletop.world.teams[team].kind.weapons]
    hexes &= tabletop.board.within(at, longest)
    return bool(hexes and (indirect or tabletop.occupancy.sight.seen_from(at, hexes)))


def picks_out(tabletop: Tabletop, viewer: TeamId, target: TeamId, at: Hex) -> bool:
    """Whether a viewer with a line of sight to `at` can make out the target there (5.2)."""
    distance = tabletop.board.distance(tabletop.world.position[viewer], at)
    return distance <= spotting_range(tabletop, viewer) or not gone_to_ground(tabletop, target, at)


def sees(tabletop: Tabletop, viewer: TeamId, target: TeamId) -> bool:
    at = tabletop.world.where(target)
    in_sight = tabletop.occupancy.sight.sees(tabletop.world.position[viewer], at)
    return in_sight and picks_out(tabletop, viewer, target, at)


def spotters(tabletop: Tabletop, team: TeamId) -> list[TeamId]:
    """Friendly command and recce teams that are neither pinned nor retreating (6.1)."""
    world = tabletop.world
    return [
        friend
        for friend in tabletop.occupancy.teams[world.teams[team].side]
        if (friend in world.leader or world.teams[friend].kind.recce)
        and friend in world.position
        and friend not in world.state
    ]


def eyes_for(tabletop: Tabletop, team: TeamId, weapon: Weapon) -> tuple[TeamId, ...]:
    """The teams whose sight a weapon may use: the firer, and for indirect fire its spotters."""
    return (team, *spotters(tabletop, team)) if Trait.INDIRECT in weapon.traits else (team,)


def observer(tabletop: Tabletop, team: TeamId, weapon: Weapon, target: TeamId) -> TeamId | None:
    """Through whose eyes the shot is aimed: the firer's own, a spotter's, or nobody's."""
    if sees(tabletop, team, target):
        return team
    if Trait.INDIRECT in weapon.traits:
        spotting = (each for each in spotters(tabletop, team) if sees(tabletop, each, target))
        return next(spotting, None)
    return None


def valid_targets(tabletop: Tabletop, team: TeamId, weapon: Weapon) -> list[TeamId]:
    """Enemies in range and visible, whatever their armour."""
    world, occupancy, board = tabletop.world, tabletop.occupancy, tabletop.board
    unseen = occupancy.held[1 - world.teams[team].side]
    if not (unseen := unseen & field_of_fire(tabletop, team, weapon)):
        return []
    found: dict[TeamId, None] = {}
    for viewer in eyes_for(tabletop, team, weapon):
        for at in board.hexes(occupancy.sight.seen_from(world.position[viewer], unseen)):
            for target in exposed_in(tabletop, at):
                if target not in found and picks_out(tabletop, viewer, target, at):
                    found[target] = None
    return list(found)


def hexes_under_fire(tabletop: Tabletop, team: TeamId) -> HexSet:
    """The hexes in range of any of a team's weapons, and in its sight or that of a spotter."""
    world, hexes = tabletop.world, 0
    for key in world.teams[team].kind.weapons:
        weapon = tabletop.rules.weapons[key]
        field = field_of_fire(tabletop, team, weapon)
        for viewer in eyes_for(tabletop, team, weapon):
            hexes |= tabletop.occupancy.sight.seen_from(world.where(viewer), field & ~hexes)
    return hexes


def exposed_in(tabletop: Tabletop, at: Hex) -> tuple[TeamId, ...]:
    """The team that holds a hex, and any rider."""
    team = tabletop.occupancy.occupant[at]
    rider = tabletop.world.passenger_of(team)
    return (team, rider) if rider and not tabletop.world.inside_carrier(rider) else (team,)


def nearest_pressing(tabletop: Tabletop, team: TeamId, valid: list[TeamId]) -> int | None:
    """The range of the nearest valid target that is neither engaged nor suppressed (8.2)."""
    world, here = tabletop.world, tabletop.world.position[team]
    pressing = (each for each in valid if each not in world.baby_die and not tabletop.engaged(each))
    ranges = (tabletop.board.distance(here, world.where(each)) for each in pressing)
    return min(ranges, default=None)


def closest_targets(tabletop: Tabletop, team: TeamId, valid: list[TeamId]) -> list[TeamId]:
    """The valid targets with no enemy nearer, but for the engaged and the suppressed (8.2)."""
    if (nearest := nearest_pressing(tabletop, team, valid)) is None:
        return valid
    near = tabletop.board.within(tabletop.world.position[team], nearest)
    return [target for target in valid if tabletop.board.has(near, tabletop.world.where(target))]


def why_not_valid(
    tabletop: Tabletop, team: TeamId, weapon: Weapon, target: TeamId
) -> Refusal | None:
    """Why a target isn't among `valid_targets`."""
    if tabletop.world.inside_carrier(target):
        return INSIDE
    at = tabletop.world.where(target)
    if not tabletop.board.has(field_of_fire(tabletop, team, weapon), at):
        return why_not_in_field(tabletop, team, weapon, at)
    if observer(tabletop, team, weapon, target):
        return None
    viewers = (team, *spotters(tabletop, team)) if Trait.INDIRECT in weapon.traits else ()
    sight = tabletop.occupancy.sight
    viewer = next((each for each in viewers if sight.sees(tabletop.world.position[each], at)), team)
    return why_unseen(tabletop, viewer, at, "this team" if viewer == team else "its spotter")


def why_not_in_field(tabletop: Tabletop, team: TeamId, weapon: Weapon, at: Hex) -> Refusal:
    distance = tabletop.board.distance(tabletop.world.position[team], at)
    least, most = weapon.range
    if least <= distance <= most:
        return ENGAGED
    reason = f"Out of range: {distance} away, and the range of the {weapon.name} is {least}–{most}"
    return Refusal("out_of_range", reason, "6.1")


def why_unseen(tabletop: Tabletop, team: TeamId, at: Hex, who: str = "this team") -> Refusal:
    world = tabletop.world
    here, smoke = world.position[team], world.features.get(Feature.SMOKE, ())
    if (here in smoke or at in smoke) and tabletop.board.distance(here, at) > 1:
        return Refusal("in_smoke", "In smoke, only neighbours see each other", "13.2")
    if blocker := tabletop.occupancy.sight.blocker(here, at):
        screen = tabletop.board.terrain[blocker].blocks_sight
        what = tabletop.board.cells[blocker].terrain.replace("_", " ") if screen else "ground"
        what = "fire" if blocker in world.burning else "smoke" if blocker in smoke else what
        return Refusal("out_of_sight", f"Out of sight, behind the {what} at {blocker}", "1.3")
    radius = spotting_range(tabletop, team)
    reason = f"Gone to ground: {who} can pick it out only within {radius} hexes"
    return Refusal("gone_to_ground", reason, "5.2")
