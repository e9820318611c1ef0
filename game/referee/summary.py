"""A battle's outcome in a player's words."""

from game.battle.record.statistics import Exit, turn_reached
from game.battle.text.formatting import counted, side_names
from game.battle.text.terms import EXIT_REASONS
from game.referee.match import HUMAN, Match
from game.rules.missions import mission_of
from game.rules.missions.mission import sides_out_of_play
from game.rules.morale import armed_losses
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Ending, Phase, Result
from game.world.store import World

_FELL = {Ending.MORALE: "failed its company morale", Ending.CONCEDED: "conceded"}


def player_name(name: str) -> str:
    return "Human" if name == HUMAN else name.replace(":no-", ", no ").capitalize()


def line_up(match: Match) -> str:
    names = side_names(match.journal.battle.world)
    return " v ".join(f"{names[side]} ({match.names[side] or match.sides[side]})" for side in SIDES)


def stage(world: World) -> str:
    """How far a battle has got."""
    names, turn = side_names(world), turn_reached(world)
    if result := world.result:
        high, low = sorted(result.score, reverse=True)
        outcome = "Drawn" if result.winner is None else f"{names[result.winner]} won"
        return f"{outcome} {high}–{low} in turn {turn}"
    if world.phase is Phase.SET_UP:
        return "Set-up"
    return f"Turn {turn}, {world.phase.value.capitalize()} phase of {names[world.side]}"


def verdict(match: Match, result: Result) -> str:
    if result.winner is None:
        return "A draw"
    tabletop = match.journal.battle.tabletop
    grade = mission_of(tabletop.world).verdict(tabletop.rules, tabletop.world, result)
    if (own := match.lone_human) is not None:
        return f"A {grade} {'victory' if result.winner == own else 'defeat'}"
    return f"A {grade} win for {match.name_of(result.winner)}"


def why_verdict(tabletop: Tabletop, result: Result) -> str:
    if result.winner is None:
        return "Equal scores are a draw (12.6)."
    lead = abs(result.score[0] - result.score[1])
    points = mission_of(tabletop.world).all_points(tabletop.rules)
    lost, teams = armed_losses(tabletop.world, result.winner)
    cost = f"for {lost} of the winner's {counted(teams, 'armed team')}"
    return f"The verdict: a lead of {lead} in {counted(points, 'point')}, {cost} (12.6)."


def how(world: World, result: Result) -> str:
    names, turn, wording = side_names(world), turn_reached(world), mission_of(world).wording
    rule = wording.ending_rule
    if result.broken is not None:
        fell = _FELL.get(result.ending, "was destroyed")
        told = f"{names[result.broken]} {fell} in turn {turn}"
        if result.winner == result.broken:
            return f"{told}, but {wording.scorer} had done enough to win ({rule})."
    elif result.ending is Ending.TURN_LIMIT:
        told = f"{wording.time_up} after {counted(turn, 'turn')}"
    elif result.ending is Ending.DESTROYED:
        told = f"Both companies were destroyed in turn {turn}"
    elif sides_out_of_play(world):
        told = f"A company had no team left in play in turn {turn}"
    elif result.ending is Ending.OBJECTIVES:
        told = f"Every objective was won by turn {turn}"
    else:
        told = f"The recce pool was emptied in turn {turn}"
    if result.winner is None:
        return f"{told}, with the score level ({rule})."
    high, low = sorted(result.score, reverse=True)
    return f"{told}, and {names[result.winner]} wins by {high} to {low} ({rule})."


def exit_words(world: World, left: Exit) -> tuple[str, str]:
    """Who left, and why it scored what it did."""
    scored = left.scored
    who = world.platoons[scored.platoon].name if scored.platoon else "Company command"
    why = f"Left in turn {left.turn}: {EXIT_REASONS[scored.grade]}."
    if scored.points < scored.earned:
        why += f" That earns {scored.earned}, but the pool had only {scored.points}."
    return who, why
