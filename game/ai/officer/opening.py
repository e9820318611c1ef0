"""Which platoons start, which lies in ambush, and which comes on next (11.1, 11.3)."""

from collections import Counter
from collections.abc import Sequence

from game.ai.officer.attack_values import ValuedTarget
from game.ai.officer.situation import Situation
from game.ai.player import Hint
from game.battle.orders import BringOn, HoldBack
from game.board.terrain import Cover
from game.rules.odds.dummy_target import Target
from game.world.components import PlatoonId, Side, TeamId
from game.world.kinds import Armour, Trait

LEAST_FOR_AN_AMBUSH = 3
"""With fewer platoons to start with, none can be spared to lie in ambush."""
OPENING_RANGE = 12
"""A team that can move and hit this far off will be in the first fight."""
BODY = 1.0
"""What any team adds to the opening, by drawing fire and bringing AP."""


def hold_back(now: Situation) -> Hint:
    """As many start as may: those that do most against the enemy's own list."""
    platoons = now.world.platoons_of(now.side)
    reserves = [
        order.reserve
        for order in now.battle.legal_orders()
        if isinstance(order, HoldBack) and order.ambush is None
    ]
    fewest, power = min(map(len, reserves)), {key: _power(now, key) for key in platoons}

    def worth(reserve: Sequence[PlatoonId]) -> float:
        starting = [key for key in platoons if key not in reserve]
        scouting = sorted((_scouting(now, key) for key in starting), reverse=True)
        return sum(power[key] for key in starting) + sum(
            each * now.weights.further_recce**rank for rank, each in enumerate(scouting)
        )

    reserve = max((each for each in reserves if len(each) == fewest), key=worth)
    fighting = [key for key in platoons if key not in reserve and not platoons[key].recce]
    if not now.doctrine.ambushes_recce:
        fighting = [key for key in fighting if _on_foot(now, key)] or fighting
    enough = fighting and len(platoons) - fewest >= LEAST_FOR_AN_AMBUSH
    ambush = max(fighting, key=power.__getitem__) if enough else None
    reason = "Hold back as few as you may, and start with those that do most against this enemy"
    return Hint(HoldBack(reserve, ambush), reason)


def bring_on(now: Situation) -> Hint:
    platoons = now.world.platoons
    waiting = [order.platoon for order in now.battle.legal_orders() if isinstance(order, BringOn)]
    running = sum(
        bool(its.recce and now.world.present(its))
        for its in now.world.platoons_of(now.side).values()
    )
    keenness = now.weights.further_recce**running
    key = max(waiting, key=lambda key: _power(now, key) + keenness * _scouting(now, key))
    why = "recce needs time to cross the table" if platoons[key].recce else "it hits hardest"
    return Hint(BringOn(key), f"Bring on {platoons[key].name}: {why}")


def _on_foot(now: Situation, key: PlatoonId) -> bool:
    teams = now.world.platoons[key].teams
    return all(now.world.teams[team].kind.armour is Armour.GROUP for team in teams)


def _in_play(now: Situation, side: Side) -> list[TeamId]:
    world = now.world
    return [
        team for team, its in world.teams.items() if its.side == side and team not in world.fate
    ]


def _power(now: Situation, key: PlatoonId) -> float:
    """The worth of a platoon's shots in a turn, at a fair sample of the enemy's teams."""
    world, platoon = now.world, now.world.platoons[key]
    if platoon.recce:
        return BODY * len(platoon.teams)  # it has better things to do than to fight
    enemies, leader = _in_play(now, 1 - now.side), world.leader[platoon.command_team]
    alike = {world.teams[enemy].key: enemy for enemy in enemies}
    counts = Counter(world.teams[enemy].key for enemy in enemies)
    shots = sum(
        counts[kind] * _shot(now, team, leader, enemy)
        for team in platoon.teams
        for kind, enemy in alike.items()
    )
    return BODY * len(platoon.teams) + shots / max(1, len(enemies))


def _shot(now: Situation, team: TeamId, leader: int, enemy: TeamId) -> float:
    """A team's best shot at an enemy in soft cover, less for one that is slow to get in range."""
    ours, theirs = now.world.teams[team], now.world.teams[enemy]
    mark = ValuedTarget(theirs.key, Target(theirs.quality), now.values.of[enemy])
    shots, _ = now.attacks.shots_of(ours.key, leader, 0, now.doctrine.suppression)
    *worths, _ = shots[now.attacks.exposed(mark, Cover.SOFT, False, False)]
    weapons = (now.rules.weapons[key] for key in ours.kind.weapons)
    stride = 0 if any(Trait.SET_UP in each.traits for each in weapons) else _stride(now, team)
    return max(
        [its * min(1, (far + stride) / OPENING_RANGE) for far, its in enumerate(worths) if its],
        default=0,
    )


def _stride(now: Situation, team: TeamId) -> float:
    movement = now.rules.movement
    return movement.points / movement.steps[now.world.teams[team].kind.moves].open


def _scouting(now: Situation, key: PlatoonId) -> float:
    """What a platoon could score, for each turn that it needs to cross the table."""
    teams = now.world.platoons[key].teams
    if not now.values.runs[teams[0]]:
        return 0
    depth = 2 * now.top.home(now.side).middle
    turns = max(1, depth / max(1, min(_stride(now, team) for team in teams)))
    return (
        now.weights.scouting * now.values.exit_points(teams[0]) * now.weights.victory_point / turns
    )
