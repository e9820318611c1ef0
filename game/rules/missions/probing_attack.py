"""The victory system: recce points and the end of the battle (11.6, 11.7)."""

from collections.abc import Sequence

from game.board.paths import Path
from game.rules.command import hand_over
from game.rules.data import RulesData
from game.rules.events import BattleEnded, Gait, Left, RecceScored
from game.rules.morale import platoons_lost
from game.rules.tabletop import Tabletop
from game.world.components import (
    SIDES,
    Ending,
    Fate,
    Modifier,
    PlatoonId,
    Posting,
    Result,
    Side,
    TeamId,
)
from game.world.store import World


def pool_left(top: Tabletop) -> int:
    return top.rules.mission.recce_pool - sum(each.recce_points for each in top.world.companies)


def exit_worth(world: World, teams: Sequence[TeamId]) -> tuple[int, str]:
    """What a platoon's exit earns and why, if all its teams that aren't destroyed leave."""
    leaving = [team for team in teams if not world.destroyed(team)]
    unseen = sum(team not in world.located for team in leaving)
    if any(world.fate.get(team) is Fate.LEFT_AT_THE_DOUBLE for team in teams):
        return 0, "it left At the Double"
    if world.teams[teams[0]].platoon is None:
        return (2, "it was never hit") if unseen else (1, "it was hit")
    if unseen == len(teams):
        return 3, "none of its teams was ever hit"
    if 2 * unseen >= len(leaving):
        return 2, "at least half of the teams that left were never hit"
    return 1, "most of the teams that left were hit"


def _score_exit(
    top: Tabletop, side: Side, platoon: PlatoonId | None, teams: Sequence[TeamId]
) -> None:
    earned, reason = exit_worth(top.world, teams)
    top.emit(RecceScored(side, platoon, reason, earned, min(earned, pool_left(top))))


def leave(top: Tabletop, team: TeamId, path: Path, gait: Gait) -> None:
    """A company command team scores at once; a platoon waits for `review`."""
    passenger = top.world.passenger_of(team)
    fate = Fate.LEFT_AT_THE_DOUBLE if gait is Gait.DOUBLE else Fate.LEFT
    top.emit(Left(team, path, fate, passenger))
    for gone in filter(None, (team, passenger)):
        hand_over(top, gone)
        if top.world.teams[gone].platoon is None:
            _score_exit(top, top.world.teams[gone].side, None, (gone,))


def review(top: Tabletop) -> None:
    """After teams leave or are lost: score the exits that are due, and see if that ends it."""
    world = top.world
    for key, platoon in list(world.platoons.items()):
        due = platoon.recce and platoon.posting is Posting.COMMITTED and not world.present(platoon)
        if due and any(team in world.fate and not world.destroyed(team) for team in platoon.teams):
            _score_exit(top, platoon.side, key, platoon.teams)
    rolls = [[team for team, its in world.teams.items() if its.side == side] for side in SIDES]
    out = [
        side for side in SIDES if rolls[side] and all(team in world.fate for team in rolls[side])
    ]
    destroyed = [side for side in out if all(map(world.destroyed, rolls[side]))]
    if pool_left(top) <= 0:
        end(top, Ending.RECCE)
    elif destroyed:
        end(top, Ending.DESTROYED, destroyed[0] if len(destroyed) == 1 else None)
    elif out:
        end(top, Ending.RECCE)


def result_of(
    rules: RulesData,
    ending: Ending,
    recce: tuple[int, int],
    lost: tuple[int, int],
    broken: Side | None,
) -> Result:
    if broken is None:
        return Result(ending, recce, recce, lost)
    victor, full = 1 - broken, rules.mission.full_score
    terms = (
        Modifier("for breaking the enemy", full),
        Modifier("for platoons lost", -min(lost[victor], 2)),
        Modifier("own recce points", recce[victor]),
        Modifier("the enemy's recce points", -recce[broken]),
    )
    won = max(0, min(full, sum(term.value for term in terms)))
    return Result(
        ending, (won, full - won) if broken else (full - won, won), recce, lost, broken, terms
    )


def result_now(top: Tabletop, ending: Ending, broken: Side | None = None) -> Result:
    world = top.world
    recce = (world.companies[0].recce_points, world.companies[1].recce_points)
    lost = (platoons_lost(world, 0), platoons_lost(world, 1))
    return result_of(top.rules, ending, recce, lost, broken)


def end(top: Tabletop, ending: Ending, broken: Side | None = None) -> None:
    top.emit(BattleEnded(result_now(top, ending, broken)))
