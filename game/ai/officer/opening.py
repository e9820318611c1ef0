"""Which platoons start, which lies in ambush, and which comes on next (11.1, 11.3)."""

from collections import Counter
from collections.abc import Sequence

from game.ai.officer.attack_values import ValuedTarget
from game.ai.officer.situation import Situation
from game.ai.player import Hint
from game.battle.orders import BringOn, HoldBack
from game.board.terrain import Cover
from game.rules.odds.dummy_target import Target
from game.world.components import PlatoonId, TeamId
from game.world.kinds import Armour, Trait

LEAST_FOR_AN_AMBUSH = 3
"""With fewer platoons to start with, none can be spared to lie in ambush."""
OPENING_RANGE = 12
"""A team that can move and hit this far off will be in the first fight."""
BODY = 1.0
"""What any team adds to the opening, by drawing fire and bringing AP."""


def hold_back(situation: Situation) -> Hint:
    """Hold back as few platoons as allowed, and start those that do most against this enemy."""
    platoons, orders = situation.world.platoons_of(situation.side), situation.battle.legal_orders()
    reserves = [
        order.reserve for order in orders if isinstance(order, HoldBack) and order.ambush is None
    ]
    fewest, power = min(map(len, reserves)), {key: _power(situation, key) for key in platoons}

    def worth(reserve: Sequence[PlatoonId]) -> float:
        starting = [key for key in platoons if key not in reserve]
        scouting = sorted((_scouting(situation, key) for key in starting), reverse=True)
        return sum(power[key] for key in starting) + sum(
            each * situation.weights.further_recce**rank for rank, each in enumerate(scouting)
        )

    def scouts_start(reserve: Sequence[PlatoonId]) -> bool:
        starting = (platoon for key, platoon in platoons.items() if key not in reserve)
        return situation.doctrine.leads_with_recce and any(platoon.recce for platoon in starting)

    smallest = (each for each in reserves if len(each) == fewest)
    reserve = max(smallest, key=lambda each: (scouts_start(each), worth(each)))
    fighting = [key for key in platoons if key not in reserve and not platoons[key].recce]
    if not situation.doctrine.ambushes_recce:
        fighting = [key for key in fighting if _on_foot(situation, key)] or fighting
    enough = fighting and len(platoons) - fewest >= LEAST_FOR_AN_AMBUSH
    ambush = max(fighting, key=power.__getitem__) if enough else None
    reason = "Hold back as few as you may, and start with those that do most against this enemy"
    return Hint(HoldBack(reserve, ambush), reason)


def bring_on(situation: Situation) -> Hint:
    world = situation.world
    platoons, orders = world.platoons, situation.battle.legal_orders()
    waiting = [order.platoon for order in orders if isinstance(order, BringOn)]
    ours = world.platoons_of(situation.side).values()
    running = sum(bool(platoon.recce and world.present(platoon)) for platoon in ours)
    keenness = situation.weights.further_recce**running
    key = max(
        waiting, key=lambda key: _power(situation, key) + keenness * _scouting(situation, key)
    )
    why = "recce needs time to cross the table" if platoons[key].recce else "it hits hardest"
    return Hint(BringOn(key), f"Bring on {platoons[key].name}: {why}")


def _on_foot(situation: Situation, key: PlatoonId) -> bool:
    teams = situation.world.platoons[key].teams
    return all(situation.world.teams[team].kind.armour is Armour.GROUP for team in teams)


def _power(situation: Situation, key: PlatoonId) -> float:
    """The worth of a platoon's shots in a turn, at a fair sample of the enemy's teams."""
    world, platoon = situation.world, situation.world.platoons[key]
    if platoon.recce:
        return BODY * len(platoon.teams)  # it has better things to do than to fight
    enemies = [team for team in world.teams_of(1 - situation.side) if team not in world.fate]
    leader = world.leader[platoon.command_team]
    alike = {world.teams[enemy].key: enemy for enemy in enemies}
    counts = Counter(world.teams[enemy].key for enemy in enemies)
    shots = sum(
        counts[kind] * _shot(situation, team, leader, enemy)
        for team in platoon.teams
        for kind, enemy in alike.items()
    )
    return BODY * len(platoon.teams) + shots / max(1, len(enemies))


def _shot(situation: Situation, team: TeamId, leader: int, enemy: TeamId) -> float:
    """A team's best shot at an enemy in soft cover, less for one that is slow to get in range."""
    ours, theirs = situation.world.teams[team], situation.world.teams[enemy]
    mark = ValuedTarget(theirs.key, Target(theirs.quality), situation.values.of[enemy])
    shots, _ = situation.attacks.shots_of(ours.key, leader, 0, situation.doctrine.suppression)
    *worths, _ = shots[situation.attacks.exposed(mark, Cover.SOFT, False, False)]
    weapons = (situation.rules.weapons[key] for key in ours.kind.weapons)
    stride = 0 if any(Trait.SET_UP in each.traits for each in weapons) else _stride(situation, team)
    return max(worth * min(1, (far + stride) / OPENING_RANGE) for far, worth in enumerate(worths))


def _stride(situation: Situation, team: TeamId) -> float:
    movement = situation.rules.movement
    return movement.points / movement.steps[situation.world.teams[team].kind.moves].open


def _scouting(situation: Situation, key: PlatoonId) -> float:
    """What a platoon could score, for each turn that it needs to cross the table."""
    teams = situation.world.platoons[key].teams
    if not situation.values.runs[teams[0]]:
        return 0
    depth = 2 * situation.tabletop.home(situation.side).middle
    turns = max(1, depth / max(1, min(_stride(situation, team) for team in teams)))
    weights, points = situation.weights, situation.values.exit_points(teams[0])
    return weights.scouting * points * weights.victory_point / turns
