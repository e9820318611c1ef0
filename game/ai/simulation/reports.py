"""What a simulated game came to, and what many of them add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.battle.orders import (
    AreaFire,
    CallBarrage,
    CallSmoke,
    Charge,
    CounterFire,
    DefensiveFire,
    Dodge,
    Fire,
    FireSmoke,
    Suppress,
)
from game.battle.record.journal import Journal
from game.battle.record.statistics import exits, men_lost, shots_with_crossfire, team_records
from game.referee.match import Match
from game.rules.deployment import plan_of
from game.rules.events import (
    AnyEvent,
    Arrival,
    CaughtFire,
    Lost,
    Placed,
    PlacedAboard,
    StateChanged,
)
from game.rules.forces import team_cost
from game.rules.missions import mission_of
from game.rules.morale import armed_losses
from game.world.components import SIDES, Ending, Fate, Side, State, Verdict
from game.world.store import World

T = TypeVar("T")

COUNTS = (
    "he_shots", "suppressive_shots", "counters", "charges", "pins", "retreats", "routs",
    "surrenders", "eliminations", "fires", "reinforcements", "barrages", "smoke", "area_fire",
    "crossfire",
)  # fmt: skip
_ORDERS = {
    Fire: "he_shots",
    Suppress: "suppressive_shots",
    CounterFire: "counters",
    DefensiveFire: "counters",
    Dodge: "counters",
    AreaFire: "area_fire",
    Charge: "charges",
    CallBarrage: "barrages",
    CallSmoke: "smoke",
    FireSmoke: "smoke",
}
_STATES = {State.PINNED: "pins", State.RETREATING: "retreats"}
_FATES = {Fate.ROUTED: "routs", Fate.SURRENDERED: "surrenders", Fate.ELIMINATED: "eliminations"}
_COUNTED_EVENTS = {StateChanged, Lost, CaughtFire, Placed, PlacedAboard}
_Z_95 = 1.959964


class KindReport(Struct):
    """One kind of team in one game, over both sides."""

    teams: int = 0
    cost: int = 0
    """The cost of the teams at their qualities, without their leaders and platoons."""
    fielded: int = 0
    fought: int = 0
    kills: int = 0


class GameReport(Struct, frozen=True):
    """One line of `simulate --json`. Pairs, and sides as numbers, follow the order of `--sides`."""

    seed: int
    sides: tuple[str, str]
    first: Side
    turns: int
    orders: int
    ending: Ending
    broken: Side | None
    recce_points: tuple[int, int]
    platoons_lost: tuple[int, int]
    score: tuple[int, int]
    winner: Side | None
    counts: dict[str, int]
    digest: str
    seconds: float
    slowest_turn_seconds: tuple[float, float]
    swapped: bool
    """Whether the first of `sides` played the scenario's second force."""
    forces: tuple[str, str]
    kinds: dict[str, KindReport]
    recce_turns: list[int]
    objectives: list[Side | None]
    verdict: Verdict
    teams_lost: tuple[int, int]
    teams: tuple[int, int]
    """`teams` and `teams_lost` count only armed teams."""
    men_lost: dict[str, int]


def report(match: Match, swapped: bool, seconds: float, slowest: Sequence[float]) -> GameReport:
    journal, world = match.journal, match.journal.battle.world
    result = world.result
    assert result is not None

    def pair(values: Sequence[T]) -> tuple[T, T]:
        return values[swapped], values[not swapped]

    def seat(side: Side | None) -> Side | None:
        return None if side is None else side ^ swapped

    counted = Counter(_ORDERS.get(type(entry.order)) for entry in journal.entries)
    counted.update(
        _counted(world, event) for event in journal.events() if type(event) in _COUNTED_EVENTS
    )
    counted["crossfire"] = shots_with_crossfire(journal)
    lost, teams = zip(*(armed_losses(world, side) for side in SIDES), strict=True)
    return GameReport(
        seed=match.seed,
        sides=pair(match.sides),
        first=(world.attacker or 0) ^ swapped,
        turns=max(company.turn for company in world.companies),
        orders=len(journal.entries),
        ending=result.ending,
        broken=seat(result.broken),
        recce_points=pair(result.recce_points),
        platoons_lost=pair(result.platoons_lost),
        score=pair(result.score),
        winner=seat(result.winner),
        counts={name: counted[name] for name in COUNTS},
        digest=journal.digest(),
        seconds=round(seconds, 3),
        slowest_turn_seconds=pair([round(each, 3) for each in slowest]),
        swapped=swapped,
        forces=pair([company.name for company in world.companies]),
        kinds=_kinds(journal),
        recce_turns=[left.turn for left in exits(journal) for _ in range(left.scored.points)],
        objectives=list(map(seat, result.objectives)),
        verdict=mission_of(world).verdict(journal.battle.tabletop.rules, world, result),
        teams_lost=pair(lost),
        teams=pair(teams),
        men_lost=men_lost(journal),
    )


def _kinds(journal: Journal) -> dict[str, KindReport]:
    tabletop, kinds = journal.battle.tabletop, defaultdict[str, KindReport](KindReport)
    for team, record in team_records(journal).items():
        listed = tabletop.world.teams[team]
        kind = kinds[listed.key]
        kind.teams += 1
        kind.cost += team_cost(tabletop.rules, listed.key, listed.quality)
        kind.fielded += record.fielded
        kind.fought += record.fought
        kind.kills += record.kills
    return dict(sorted(kinds.items()))


def _counted(world: World, event: AnyEvent) -> str | None:
    """The count that an event adds to. A rally to pinned isn't a pin; a platoon arrives once."""
    match event:
        case StateChanged() if event.state.worse_than(event.was):
            return _STATES[event.state]
        case Lost():
            return _FATES[event.fate]
        case CaughtFire():
            return "fires"
        case Placed(arrival=Arrival.REINFORCEMENT):
            platoon = world.platoons[world.teams[event.team].platoon or ""]
            return "reinforcements" if event.team == platoon.teams[0] else None
        case PlacedAboard() if late := plan_of(world).arrival_of(world.teams[event.team].platoon):
            return "reinforcements" if event.team == world.platoons[late.platoon].teams[0] else None
    return None


class WinShare(NamedTuple):
    """A share of the games, with its 95% Wilson interval."""

    share: float
    low: float
    high: float

    @staticmethod
    def of(taken: float, games: int) -> "WinShare":
        share, spread = taken / games, _Z_95**2 / games
        middle = share + spread / 2
        margin = sqrt(spread * (share * (1 - share) + spread / 4))
        return WinShare(
            share, max(0, middle - margin) / (1 + spread), (middle + margin) / (1 + spread)
        )

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


def win_share(games: Iterable[tuple[GameReport, Side]]) -> WinShare:
    """The share of the games won by the side named with each, a draw counting half."""
    taken = [0.5 if game.winner is None else game.winner == side for game, side in games]
    return WinShare.of(sum(taken), len(taken))
