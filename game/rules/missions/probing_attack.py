"""The Probing Attack mission: located recce, its exits, and the end of the battle (11.5–11.7)."""

from collections.abc import Sequence

from game.board.hexes import Hex, HexSet
from game.rules.data import RulesData
from game.rules.events import ExitGrade, Located, NightComing, RecceScored
from game.rules.missions.mission import Mission, ScoreTrack, Wording, sides_out_of_play
from game.rules.morale import heavy_losses, platoons_lost
from game.rules.refusal import PASSENGER, Refusal
from game.rules.reinforcements import roll_reinforcements
from game.rules.tabletop import Tabletop
from game.rules.tasks import Task
from game.world.components import Ending, Fate, PlatoonId, Posting, Result, Side, TeamId
from game.world.store import World
from game.world.terms import Modifier, Term

NOT_RECCE = Refusal("not_recce", "Only recce teams may leave the table", "11.6")
PASSENGER_NOT_RECCE = Refusal(
    "passenger_not_recce", "Only recce may leave, even as a passenger", "11.6"
)
_BRIEFING = (
    "Two companies on the march are about to meet. There are two ways to score.\n\n"
    "Recce platoons that leave by the enemy's edge score from a shared pool of {pool}, and "
    "more if they were never hit. When it is empty, the battle ends (11.6).\n\n"
    "Or break the enemy company, by destroying its teams until it fails morale (10.2). Its "
    "recce points still count against you, so you can break it and lose (11.7).\n\n"
    "Night falls after turn {turns}{sooner}, and then recce points decide."
)
_SOONER = ", or {turns} turns after the last recce has gone"


class ProbingAttack(Mission):
    set_up = (Task.ROLL_FOR_EDGE, Task.ROLL_TO_PLACE, Task.ROLL_FOR_INITIATIVE)
    against_the_clock = False
    wording = Wording(
        key="probing_attack",
        placing_rule="11.2",
        leaving_rule="11.6",
        ending_rule="11.7",
        time_up="Night fell",
        scorer="its recce",
        roles=("attacker", "defender"),
        no_ambush="no ambush",
        leaving="Worth {worth} as things stand, once none of its platoon is on the table (11.6).",
        recce=(
            "Recce, never hit: scores by leaving the far edge (11.6)",
            "Recce, located: it has been hit, and scores less (11.5)",
        ),
    )

    def may_ever_leave(self, tabletop: Tabletop, team: TeamId) -> bool:
        return tabletop.world.teams[team].kind.recce

    def reinforcements(self, tabletop: Tabletop, side: Side) -> list[PlatoonId | None]:
        return [None] * roll_reinforcements(tabletop, side)

    def turn_limit(self, tabletop: Tabletop) -> int:
        limit = tabletop.rules.mission.turn_limit
        return min(limit, tabletop.world.nightfall or limit)

    def after_hit(self, tabletop: Tabletop, team: TeamId) -> None:
        """A hit on a vehicle is a hit on its passenger."""
        world = tabletop.world
        for each in (team, world.passenger_of(team)):
            if each is not None and world.teams[each].kind.recce and each not in world.located:
                tabletop.emit(Located(each))

    def after_leaving(self, tabletop: Tabletop, team: TeamId, at: Hex) -> None:
        """A company command team scores at once; a platoon waits for `review`."""
        if tabletop.world.teams[team].platoon is None:
            _score_exit(tabletop, team)

    def review(self, tabletop: Tabletop) -> None:
        world = tabletop.world
        for platoon in list(world.platoons.values()):
            gone = platoon.posting is Posting.COMMITTED and not world.present(platoon)
            if gone and any(t in world.fate and not world.destroyed(t) for t in platoon.teams):
                _score_exit(tabletop, platoon.teams[0])
        out = sides_out_of_play(world)
        by_losses = tabletop.rules.mission.heavy_losses_count_as_destroyed
        destroyed = [
            side
            for side in out
            if all(map(world.destroyed, world.teams_of(side)))
            or (by_losses and heavy_losses(tabletop, side))
        ]
        if pool_left(tabletop) <= 0:
            self.end(tabletop, Ending.RECCE)
        elif destroyed:
            self.end(tabletop, Ending.DESTROYED, destroyed[0] if len(destroyed) == 1 else None)
        elif out:
            self.end(tabletop, Ending.RECCE)
        elif not world.nightfall:
            self._watch_for_night(tabletop)

    def _watch_for_night(self, tabletop: Tabletop) -> None:
        world, turns = tabletop.world, tabletop.rules.mission.turns_to_nightfall
        recce = [team for team, listed in world.teams.items() if listed.kind.recce]
        last_turn = max(company.turn for company in world.companies) + turns
        gone = recce and all(team in world.fate for team in recce)
        if turns and gone and last_turn < self.turn_limit(tabletop):
            tabletop.emit(NightComing(last_turn))

    def result(
        self,
        tabletop: Tabletop,
        ending: Ending,
        broken: Side | None = None,
        exits_of: Side | None = None,
    ) -> Result:
        world = tabletop.world
        recce = [company.recce_points for company in world.companies]
        if exits_of is not None:
            to_come = sum(
                self.exit_score(tabletop, platoon.teams[0])
                for platoon in world.platoons_of(exits_of).values()
                if any(team not in world.fate for team in platoon.teams)
            )
            recce[exits_of] += min(to_come, pool_left(tabletop))
        lost = (platoons_lost(world, 0), platoons_lost(world, 1))
        return result_of(tabletop.rules, ending, (recce[0], recce[1]), lost, broken)

    def all_points(self, rules: RulesData) -> int:
        return max(rules.mission.full_score, rules.mission.recce_pool)

    def exit_hexes(self, tabletop: Tabletop, side: Side) -> HexSet:
        return tabletop.home(1 - side).edge_hexes

    def why_no_leaving(self, tabletop: Tabletop, team: TeamId) -> Refusal | None:
        world, listed = tabletop.world, tabletop.world.teams[team]
        if not listed.kind.recce:
            return NOT_RECCE
        if team in world.aboard:
            return PASSENGER
        if self.turns_before_exits(tabletop, listed.side):
            first = tabletop.rules.mission.first_exit_turn
            return Refusal("too_early", f"Nobody leaves before its side's turn {first}", "11.6")
        passenger = world.passenger_of(team)
        return PASSENGER_NOT_RECCE if passenger and not world.teams[passenger].kind.recce else None

    def turns_before_exits(self, tabletop: Tabletop, side: Side) -> int:
        return max(0, tabletop.rules.mission.first_exit_turn - tabletop.world.companies[side].turn)

    def exit_score(self, tabletop: Tabletop, team: TeamId) -> int:
        world, teams = tabletop.world, tabletop.world.platoon_teams(team)
        if not world.teams[team].kind.recce or all(map(world.destroyed, teams)):
            return 0
        return min(_earned(tabletop.rules, exit_grade(world, teams)), pool_left(tabletop))

    def exit_would_lose(self, tabletop: Tabletop, team: TeamId) -> bool:
        score, side = self.exit_score(tabletop, team), tabletop.world.teams[team].side
        ours, theirs = (tabletop.world.companies[each].recce_points for each in (side, 1 - side))
        return score >= pool_left(tabletop) and ours + score < theirs

    def score_track(self, tabletop: Tabletop) -> ScoreTrack:
        first, second = (company.recce_points for company in tabletop.world.companies)
        about = (
            "Recce that leaves by the enemy's edge scores from it; "
            "when it is empty the battle ends (11.6)."
        )
        return ScoreTrack("Recce pool", tabletop.rules.mission.recce_pool, (first, second), about)

    def briefing(self, tabletop: Tabletop) -> str:
        rules = tabletop.rules.mission
        due = rules.turns_to_nightfall and not tabletop.world.nightfall
        sooner = _SOONER.format(turns=rules.turns_to_nightfall) if due else ""
        turns = self.turn_limit(tabletop)
        return _BRIEFING.format(pool=rules.recce_pool, turns=turns, sooner=sooner)


def pool_left(tabletop: Tabletop) -> int:
    scored = sum(company.recce_points for company in tabletop.world.companies)
    return tabletop.rules.mission.recce_pool - scored


def exit_grade(world: World, teams: Sequence[TeamId]) -> ExitGrade:
    """The line of 11.6 that fits a platoon, if all its teams that aren't destroyed leave."""
    leaving = [team for team in teams if not world.destroyed(team)]
    unhit = sum(team not in world.located for team in leaving)
    if any(world.fate.get(team) is Fate.LEFT_AT_THE_DOUBLE for team in teams):
        return ExitGrade.AT_THE_DOUBLE
    if world.teams[teams[0]].platoon is None:
        return ExitGrade.COMMANDER_NEVER_HIT if unhit else ExitGrade.COMMANDER_HIT
    if unhit == len(teams):
        return ExitGrade.NEVER_HIT
    return ExitGrade.HALF_UNHIT if 2 * unhit >= len(leaving) else ExitGrade.MOSTLY_HIT


def _earned(rules: RulesData, grade: ExitGrade) -> int:
    earned: int = getattr(rules.mission.exit_scores, grade)
    return earned


def _score_exit(tabletop: Tabletop, team: TeamId) -> None:
    world, listed = tabletop.world, tabletop.world.teams[team]
    grade = exit_grade(world, world.platoon_teams(team))
    earned = _earned(tabletop.rules, grade)
    points = min(earned, pool_left(tabletop))
    tabletop.emit(RecceScored(listed.side, listed.platoon, grade, earned, points))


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
        Modifier(Term.ENEMY_BROKEN, full),
        Modifier(Term.PLATOONS_LOST, -min(lost[victor], rules.mission.most_off_for_losses)),
        Modifier(Term.OWN_RECCE, recce[victor]),
        Modifier(Term.ENEMY_RECCE, -recce[broken]),
    )
    won = max(0, min(full, sum(modifier.value for modifier in terms)))
    score = (won, full - won) if broken else (full - won, won)
    return Result(ending, score, recce, lost, broken, terms)
