"""Setting up a defence: teams that cover the approach and each other, and works in the way."""

from game.ai.distance_fields import way_to
from game.ai.officer.assignments import Assignment, Duty, start_of
from game.ai.officer.contacts import has_trait
from game.ai.officer.objective_goals import claims_worth, in_reserve, station
from game.ai.officer.situation import Situation
from game.ai.player import Hint, whim
from game.battle.decisions import PlaceWorks
from game.battle.orders import Lay, Place
from game.board.hexes import Hex, HexSet
from game.board.terrain import Cover, Mobility
from game.rules.concealment import hex_cover
from game.rules.crossfire import far_enough_round
from game.rules.deployment import room_for_works, side_plan
from game.rules.reinforcements import union
from game.world.components import Feature, TeamId
from game.world.kinds import Armour, Trait

APPROACH = range(2, 10)
"""The ground to cover lies this far from what is defended, on the enemy's side of it."""
SAMPLES = 24
READY_MADE, WHIM = 3.5, 3
"""The worth of a trench or a house over a foxhole, since men can shift along it in cover; and the
most that chance adds to a hex, so that no two defences are alike."""
WORKS_FROM_TEAMS = 3
"""Works go this many hexes from our teams: near enough to see into, too far to charge from."""


def site(situation: Situation, team: TeamId, job: Assignment, room: HexSet) -> Hint:
    tabletop, world, board = situation.tabletop, situation.world, situation.board
    rules, weights = situation.rules, situation.weights
    listed, sight = world.teams[team], tabletop.occupancy.sight
    longest, indirect = tabletop.battlefield.longest_shot[listed.kind.weapons]
    radius, purpose = station(situation, team, job)
    approach, friends = _approach(situation, job), tabletop.occupancy.held[situation.side]
    leader = world.platoons[listed.platoon].command_team if listed.platoon else None
    digs = side_plan(world, situation.side).dug_in and listed.kind.armour is Armour.GROUP
    shifts, claims = rules.shifts.cover, claims_worth(situation, team)
    dug = shifts[rules.terrain["entrenchment"].cover]
    reserve, chance = in_reserve(situation, team, job), whim(situation.seed, situation.battle)
    keeps_back = indirect or reserve or listed.platoon is None
    crossing = 0 if keeps_back else weights.crossing_fields / max(1, approach.bit_count())

    def merit(at: Hex) -> float:
        seen = sight.seen_from(at, approach & board.within(at, longest))
        field = seen.bit_count() / max(1, approach.bit_count())
        cover = min(shifts[hex_cover(tabletop, at)], dug * (digs and board.terrain[at].can_dig_in))
        covered = sight.seen_from(at, friends & board.within(at, longest // 2)).bit_count()
        astray = max(0, board.distance(at, job.at) - radius - 1)
        if leader and world.on_table(leader):
            astray += max(0, board.distance(at, world.where(leader)) - rules.ranges.command)
        return (
            weights.field_of_fire * field * (-0.5 if keeps_back else 1)
            + (crossing and crossing * _in_a_crossfire(situation, at, seen))
            - weights.site_cover * cover
            + READY_MADE * (shifts[board.terrain[at].cover] <= dug)
            + WHIM * chance.random()
            + weights.covers_a_friend * min(2, covered)
            - weights.crowded * (friends & board.within(at, 1)).bit_count()
            - weights.out_of_place * astray
            + sum(worth for hexes, worth in claims if board.has(hexes, at) and not keeps_back)
        )

    near = next(
        found for more in range(4, 600) if (found := room & board.within(job.at, radius + more))
    )
    at = max(board.hexes(near), key=merit)
    why = "out of the enemy's sight" if keeps_back else f"{purpose}: it covers the approach"
    reason = f"Place {situation.name(team)} here, {purpose if reserve else why}"
    return Hint(Place(team, at), reason)


def _in_a_crossfire(situation: Situation, at: Hex, field: HexSet) -> int:
    """How many of these hexes a friend covers from another side (6.3)."""
    board, position = situation.board, situation.world.position
    degrees = situation.rules.shifts.crossfire_degrees
    return sum(
        any(
            far_enough_round(board, target, at, position[friend], degrees)
            for friend in situation.covering(target)
        )
        for target in board.hexes(field)
    )


def _enemy_start(situation: Situation) -> HexSet:
    """The hexes where the enemy's first teams are, or will deploy."""
    world, enemy = situation.world, 1 - situation.side
    teams = [team for team, listed in world.teams.items() if listed.side == enemy]
    return union(start_of(situation.tabletop, team) for team in teams[:6])


def _approach(situation: Situation, job: Assignment) -> HexSet:
    board, way = situation.board, way_to(situation.tabletop, Mobility.FOOT, _enemy_start(situation))
    ring = board.within(job.at, APPROACH[-1]) & ~board.within(job.at, APPROACH[0] - 1)
    here = way.cost(board.index[job.at])
    nearer = union(band for cost, band in way.split(ring & board.everywhere) if cost < here)
    hexes = board.hexes(nearer)
    return board.set_of(hexes[:: len(hexes) // SAMPLES + 1])


def lay(situation: Situation, decision: PlaceWorks) -> Hint:
    """Lay works on the enemy's quickest way as it now stands, so that each lengthens the belt."""
    tabletop, board, world = situation.tabletop, situation.board, situation.world
    room, start = room_for_works(tabletop, situation.side), _enemy_start(situation)
    wheels = any(
        listed.side != situation.side and listed.kind.armour is not Armour.GROUP
        for listed in world.teams.values()
    )
    against_vehicles = decision.feature is Feature.MINES and wheels and decision.left % 2
    moves = Mobility.TRACKED if against_vehicles else Mobility.FOOT
    jobs = [job for job in situation.assignments.values() if job.duty.defends]
    friends = tabletop.occupancy.held[situation.side]
    job = jobs[decision.left % len(jobs)] if jobs else None
    goal = job.hexes if job else friends
    if job and job.duty is Duty.BLOCK:
        goal = board.around(goal)
    coming, going = way_to(tabletop, moves, start), way_to(tabletop, moves, goal or start)
    rings = tabletop.battlefield.rings[friends or start]
    direct = board.set_of(
        world.where(team)
        for team in tabletop.occupancy.teams[situation.side]
        if not has_trait(tabletop, team, Trait.INDIRECT)
    )

    def merit(at: Hex) -> float:
        index, bit = board.index[at], board.bit(at)
        distance = next(far for far, ring in enumerate(rings) if ring & bit)
        watchers = tabletop.occupancy.sight.seen_from(at, direct & board.within(at, 6)).bit_count()
        joins = min(2, (tabletop.occupancy.works & board.within(at, 1)).bit_count())
        detour = (coming.cost(index) + going.cost(index)) / 6
        appeal = min(watchers, 3) / 2 + 0.6 * bool(joins) + chance.random()
        return appeal - detour - abs(distance - WORKS_FROM_TEAMS)

    # Our own men will want the good cover on our side of the line.
    shifts, chance = situation.rules.shifts.cover, whim(situation.seed, situation.battle)
    around = tabletop.battlefield.around
    ours = board.hexes(room & tabletop.battlefield.cover & around[friends | goal, 4])
    good = board.set_of(at for at in ours if shifts[board.terrain[at].cover] < shifts[Cover.SOFT])
    room = room & ~good or room
    near = room & around[goal, APPROACH[-1]] or room
    at = max(board.hexes(near), key=merit)
    return Hint(Lay(at), f"Lay {decision.feature} here: in the enemy's way, and under your guns")
