"""Each enemy team in summary: where it is, what it sees, and how ready it is."""

from collections.abc import Sequence

from msgspec import Struct

from game.ai.officer.assignments import goes_in_on_foot
from game.ai.officer.attack_values import AttackValues, Exposed, ShotTable, ValuedTarget
from game.ai.officer.guesses import Guess
from game.ai.officer.team_values import TeamValues
from game.board.hexes import Hex, HexSet
from game.board.sight import Sight
from game.rules import targeting
from game.rules.action_points import affords
from game.rules.command import leader_modifier
from game.rules.concealment import cover_of, gone_to_ground, spotting_range
from game.rules.odds.dummy_target import Target
from game.rules.reinforcements import union
from game.rules.tabletop import Tabletop
from game.world.components import Phase, Side, State, TeamId
from game.world.kinds import Armour, Trait

READINESS = {State.STEADY: 1.0, State.PINNED: 0.75, State.RETREATING: 0.15}
"""How much of its fire to expect from a team in each state."""
MOST_POINTS_TOLD_APART = 4
APPROACH_RANGE = 8
"""From farther off than this, a team that moves up can't count on a line of sight."""


class Contact(Struct, frozen=True):
    team: TeamId
    at: Hex
    q: int
    r: int
    """`q` and `r` are the axial coordinates of the contact's hex."""
    level: int
    exposed: Exposed
    shots: tuple[ShotTable, ShotTable]
    sees: HexSet
    """The hexes with a line to it in our Fire phase, by when our smoke will have lifted."""
    covers: HexSet
    """The hexes that it will see in its own Fire phase, with a mortar's spotters' too."""
    stride: int
    """The hexes that it can move and still fire."""
    could_approach: HexSet
    """The hexes that it might fire on after moving `stride` hexes."""
    readiness: float
    counters: HexSet
    """The hexes that it sees now, or none if it may not counter."""
    charger: ValuedTarget | None = None
    """The contact as an attacker in a melee, or None if it isn't likely to charge."""


def rough_target(
    tabletop: Tabletop, values: TeamValues, team: TeamId, *, fresh: bool = False
) -> ValuedTarget:
    """A team as a target, less the details that a move or a turn would change."""
    world, listed = tabletop.world, tabletop.world.teams[team]
    target = Target(
        listed.quality,
        0 if fresh else min(world.points(team), MOST_POINTS_TOLD_APART),
        State.STEADY if fresh else world.state_of(team),
        can_surrender=listed.kind.armour is Armour.GROUP,
    )
    return ValuedTarget(listed.key, target, values.of[team])


def has_trait(tabletop: Tabletop, team: TeamId, trait: Trait) -> bool:
    weapons = tabletop.rules.weapons
    return any(trait in weapons[key].traits for key in tabletop.world.teams[team].kind.weapons)


def view_from(tabletop: Tabletop, at: Hex, radius: int, sight: Sight | None = None) -> HexSet:
    near = tabletop.board.within(at, radius) & tabletop.board.everywhere
    return (sight or tabletop.occupancy.sight).seen_from(at, near)


def _sight_through(tabletop: Tabletop, smoke: tuple[Hex, ...]) -> Sight:
    """The lines of sight as they would be with only this smoke on the table."""
    if not tabletop.world.smoke:
        return tabletop.occupancy.sight
    hexes, burning = tabletop.board.set_of(smoke), tabletop.board.set_of(tabletop.world.burning)
    return tabletop.battlefield.sight.with_screens(burning | hexes, hexes)


def contacts_of(
    tabletop: Tabletop,
    side: Side,
    values: TeamValues,
    attacks: AttackValues,
    guesses: Sequence[Guess] = (),
) -> list[Contact]:
    """This side's enemies. Those that are only guessed count for less."""
    world, board, radius = tabletop.world, tabletop.board, attacks.longest_range
    enemies = [team for team in tabletop.occupancy.teams[1 - side] if team in world.position]
    about_to_lift = world.side == side and world.phase in (Phase.START, Phase.MOVEMENT)
    ours = _sight_through(tabletop, world.smoke.get(1 - side, ()))
    theirs = _sight_through(tabletop, () if about_to_lift else world.smoke.get(side, ()))
    views = {team: view_from(tabletop, world.position[team], radius, theirs) for team in enemies}
    contacts, guessed = [], {guess.team: guess for guess in guesses}
    for team in enemies:
        at, covers = world.position[team], views[team]
        if has_trait(tabletop, team, Trait.INDIRECT):
            spotted = union(views[spotter] for spotter in targeting.spotters(tabletop, team))
            covers |= spotted & tabletop.board.within(at, radius)
        mark = rough_target(tabletop, values, team)
        stride = 0 if values.runs[team] else _stride(tabletop, team)
        guess = guessed.get(team)
        exposed = attacks.exposed(
            mark,
            cover_of(tabletop, team),
            world.done(team).doubled,
            gone_to_ground(tabletop, team),
            guess.chance if guess else 1,
        )
        shots = attacks.shots_of(
            mark.kind, leader_modifier(tabletop, team), spotting_range(tabletop, team), True
        )
        could_approach = board.within(at, stride + APPROACH_RANGE) if stride else 0
        slowed = 1 + attacks.weights.slowed * world.points(team)
        readiness = READINESS[world.state_of(team)] / slowed
        if guess:
            readiness *= min(1, guess.chance * guess.stands_for**0.5)
        sees = views[team] if ours is theirs else view_from(tabletop, at, radius, ours)
        may_counter = _may_counter(tabletop, team) and not (guess and guess.chance < 0.5)
        counters = view_from(tabletop, at, radius) if may_counter else 0
        charges = stride and goes_in_on_foot(world, team)
        contacts.append(
            Contact(
                team, at, *board.axial[at], board.cells[at].level, exposed, shots, sees,
                covers, stride, could_approach, readiness, counters,
                rough_target(tabletop, values, team, fresh=True) if charges else None,
            )
        )  # fmt: skip
    return contacts


def _stride(tabletop: Tabletop, team: TeamId) -> int:
    if team in tabletop.world.state or has_trait(tabletop, team, Trait.SET_UP):
        return 0
    movement = tabletop.rules.movement
    return movement.points // movement.steps[tabletop.world.teams[team].kind.moves].open


def _may_counter(tabletop: Tabletop, team: TeamId) -> bool:
    weapons = tabletop.world.teams[team].kind.weapons
    return (
        affords(tabletop, team, tabletop.rules.action_points.counter)
        and not targeting.why_no_fire(tabletop, team, counter=True)
        and any(not targeting.why_not_ready(tabletop, team, weapon) for weapon in weapons)
    )
