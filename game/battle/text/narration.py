"""Each event in a player's words, for the log. It reads the event, and works no rule out again."""

from game.battle.text import fog_narration, mission_narration
from game.battle.text.formatting import (
    Voice,
    a_leader,
    capitalised,
    cell_meaning,
    cell_text,
    check_name,
    column_sum,
    counted,
    side_names,
    signed,
    skill_sum,
    terms,
    unbroken,
)
from game.battle.text.narrators import NARRATORS, Words, narrates, of_team
from game.battle.text.terms import EXIT_REASONS, TERM_NAMES
from game.rules import events as ev
from game.rules.missions import mission_of
from game.rules.skill_check import Check
from game.world.components import Ending, Fate, State, TeamId

__all__ = ["FATES", "Words", "fog_narration", "heavier_loss", "mission_narration", "narrate"]


def narrate(voice: Voice, event: ev.AnyEvent) -> Words | None:
    """An event in a player's words, or None if it is mere book-keeping."""
    narrator = NARRATORS.get(type(event))
    words = narrator(voice, event) if narrator else None
    return words and words._replace(headline=capitalised(words.headline))


_CONTESTS = {
    ev.Contest.EDGE: "Roll-off for the choice of edge",
    ev.Contest.PLACING: "Roll-off: the lower places first",
    ev.Contest.INITIATIVE: "Roll-off for the initiative",
}


@narrates
def _rolled_off(voice: Voice, event: ev.RolledOff) -> Words:
    rolls = (
        f"{name} {unbroken(f'rolls {die}')}"
        + (f" {signed(bonus)} for placing last" if bonus else "")
        for name, die, bonus in zip(side_names(voice.world), event.dice, event.bonus, strict=True)
    )
    higher = event.higher
    low, high = sorted(map(sum, zip(event.dice, event.bonus, strict=True)))
    verdict = "roll again" if higher is None else side_names(voice.world)[higher]
    outcome = f"{high} against {low}: {verdict}"
    return Words(higher or 0, _CONTESTS[event.contest], outcome, " · ".join(rolls), "11.1")


@narrates
def _edge_chosen(voice: Voice, event: ev.EdgeChosen) -> Words:
    name = side_names(voice.world)[event.side]
    return Words(event.side, f"{name} takes the {event.edge} edge", rule="11.1")


@narrates
def _held_back(voice: Voice, event: ev.HeldBack) -> Words:
    ambush = event.ambush and f"{voice.world.platoons[event.ambush].name} in ambush"
    held = ", ".join(voice.world.platoons[key].name for key in event.reserve)
    count = counted(len(event.reserve), "platoon")
    headline = f"{voice.company(event.side)} holds {count} in reserve"
    outcome = ambush or mission_of(voice.world).wording.no_ambush
    return Words(event.side, headline, outcome, held, "11.1")


@narrates
def _reinforcements(voice: Voice, event: ev.ReinforcementsRolled) -> Words:
    arriving = counted(event.arriving, "platoon") if event.arriving else "no platoon"
    headline = f"{voice.company(event.side)} brings {arriving} on from reserve"
    working = f"rolls {', '.join(map(str, event.dice))} · each {event.needed} or more brings one"
    return Words(event.side, headline, "", working, "11.3")


@narrates
def _area(voice: Voice, event: ev.AreaRolled) -> Words:
    does = f"arrives in area {event.area}" if event.area else "has no room, and stays in reserve"
    moved_on = f"no room in area {event.dice[0]}" if event.area != event.dice[0] else ""
    return Words(event.side, f"{voice.platoon(event.platoon)} {does}", moved_on, rule="11.2")


@narrates
def _ambush_sprung(voice: Voice, event: ev.AmbushSprung) -> Words:
    platoon = voice.world.platoons[event.platoon]
    return Words(platoon.side, f"Ambush by {voice.platoon(event.platoon)}", rule="11.4")


@narrates
def _ambush_lapsed(voice: Voice, event: ev.AmbushLapsed) -> Words:
    platoon = voice.world.platoons[event.platoon]
    headline = f"{voice.platoon(event.platoon)} joins the reserve"
    return Words(platoon.side, headline, "its ambush lapses", rule="11.4")


@narrates
def _turn_began(voice: Voice, event: ev.TurnBegan) -> Words:
    name = side_names(voice.world)[event.side]
    return Words(event.side, f"Turn {event.turn} · {name}", rule="3.1")


@narrates
def _action_points(voice: Voice, event: ev.ActionPointsRolled) -> Words:
    working = " · ".join([f"rolls {event.dice[0]}", *terms(event.modifiers)]) + f" → {event.total}"
    headline = f"{voice.company(event.side)} has {event.total} AP"
    return Words(event.side, headline, "", working, "3.2")


@narrates
def _paid(voice: Voice, event: ev.Paid) -> Words | None:
    does = f"pays off {event.points} suppression"
    return of_team(voice, event.team, does, rule="3.4") if event.points else None


@narrates
def _acted(voice: Voice, event: ev.Acted) -> Words | None:
    if event.deed is ev.Deed.SURPRISE:
        return of_team(voice, event.team, "opens fire from hiding", rule="14.3")
    return of_team(voice, event.team, "dodges", rule="8.6") if event.deed is ev.Deed.DODGE else None


_GAITS = {
    ev.Gait.MOVE: ("moves", "4.1"),
    ev.Gait.DOUBLE: ("goes At the Double for", "4.4"),
    ev.Gait.CHARGE: ("charges", "9.1"),
    ev.Gait.FREE_MOVE: ("makes a free move of", "8.4"),
    ev.Gait.DODGE: ("dodges away", "8.6"),
    ev.Gait.STEP_DOWN: ("steps down", "4.6"),
    ev.Gait.FALL_BACK: ("falls back", "7.5"),
    ev.Gait.DRIVEN: ("is driven back", "8.7"),
    ev.Gait.STAGGER: ("stumbles", "8.5"),
    ev.Gait.LEAVE_FIRE: ("flees the fire by", "6.5"),
    ev.Gait.PUT_DOWN: ("is put down", "4.6"),
    ev.Gait.TAKE_HEX: ("takes the hex", "9.3"),
}


@narrates
def _moved(voice: Voice, event: ev.Moved) -> Words | None:
    (does, rule), steps = _GAITS[event.gait], len(event.path) - 1
    one_step = event.gait in (ev.Gait.STEP_DOWN, ev.Gait.PUT_DOWN, ev.Gait.TAKE_HEX)
    does += "" if one_step else f" {counted(steps, 'hex', 'hexes')}"
    return of_team(voice, event.team, does, rule=rule) if steps else None


@narrates
def _stopped(voice: Voice, event: ev.MoveStopped) -> Words:
    return of_team(voice, event.team, "is stopped", rule="3.5")


@narrates
def _dig_in(voice: Voice, event: ev.DigInRolled) -> Words:
    working = f"{event.dice[0]} against Q{event.quality}"
    does = "digs in" if event.passed else "fails to dig in"
    return of_team(voice, event.team, does, working, rule="4.5")


@narrates
def _boarded(voice: Voice, event: ev.Boarded) -> Words:
    return of_team(voice, event.team, f"boards {voice.team(event.vehicle)}", rule="4.6")


@narrates
def _left(voice: Voice, event: ev.Left) -> Words:
    how = "At the Double" if event.fate is Fate.LEFT_AT_THE_DOUBLE else ""
    rule = mission_of(voice.world).wording.leaving_rule
    return of_team(voice, event.team, "leaves the table", how, rule=rule)


def _with(voice: Voice, weapon: str | None, spotter: TeamId | None) -> str:
    spotted = f", spotted by {voice.team(spotter)}" if spotter else ""
    return f"{voice.rules.weapons[weapon].name}{spotted}: " if weapon else ""


@narrates
def _fired(voice: Voice, event: ev.FiredForEffect) -> Words:
    does = f"{'fires defensively' if event.defensive else 'fires'} at {voice.team(event.target)}"
    working = _with(voice, event.weapon, event.spotter)
    working += column_sum(event.base, event.shifts, event.column)
    outcome = "off the table: no effect"
    if event.dice:
        outcome = f"column {event.column}, rolls {sum(event.dice)}: {cell_meaning(event.cell)}"
        working += f" · cell {cell_text(event.cell)}"
    return of_team(voice, event.team, does, outcome, working, "6.6" if event.defensive else "6.2")


_ATTACKS = {
    ev.Attack.SUPPRESS: ("suppresses", "8.3"),
    ev.Attack.HEAVY_FIRE: ("pours fire on", "8.3"),
    ev.Attack.DRIVE: ("drives", "8.7"),
    ev.Attack.COUNTER_FIRE: ("counter-fires at", "8.5"),
    ev.Attack.MELEE: ("fights", "9.2"),
}


def _check_sum(event: ev.SkillChecked | ev.AreaFired) -> str:
    rolled, by, verdict = sum(event.dice[:2]), event.modifier.total, check_name(event.check)
    if event.check in (Check.CRITICAL_SUCCESS, Check.CRITICAL_FAILURE):
        verdict += " (a double)"
    return f"{rolled} {signed(by)} = {rolled + by}: {verdict}".replace("= -", "= −")


@narrates
def _area_fired(voice: Voice, event: ev.AreaFired) -> Words:
    does = f"{_ATTACKS[event.attack][0]} hex {event.at}"
    working = _with(voice, event.weapon, None) + skill_sum(event.modifier)
    return of_team(voice, event.team, does, _check_sum(event), working, "8.8")


@narrates
def _skill_checked(voice: Voice, event: ev.SkillChecked) -> Words:
    (does, rule), outcome = _ATTACKS[event.attack], _check_sum(event)
    if event.attack is ev.Attack.COUNTER_FIRE:
        outcome = f"the mover {'gets by' if event.check.succeeded else 'is stopped'}, {outcome}"
    working = _with(voice, event.weapon, event.spotter) + skill_sum(event.modifier)
    if len(event.dice) > 2:
        working += f" · ROGUE die {event.dice[2]}"
    return of_team(voice, event.team, f"{does} {voice.team(event.target)}", outcome, working, rule)


@narrates
def _fx(voice: Voice, event: ev.FxRolled) -> Words:
    working = f"FX roll: half of {event.dice[0]}, rounded up"
    does = f"goes up to {counted(event.steps, 'hex', 'hexes')}"
    return of_team(voice, event.team, does, sum=working, rule="8.1")


@narrates
def _staggered(voice: Voice, event: ev.Staggered) -> Words:
    outcome = "it stumbles where the die points" if event.into else "no room where the die points"
    return of_team(voice, event.team, "is staggered", outcome, rule="8.5")


@narrates
def _free_moves(voice: Voice, event: ev.FreeMovesGranted) -> Words:
    name = voice.company(event.side)
    return Words(event.side, f"{name} gets {counted(event.count, 'free move')}", rule="8.4")


@narrates
def _caught_fire(voice: Voice, event: ev.CaughtFire) -> Words:
    return Words(voice.world.side, "The hex catches fire", rule="6.5")


@narrates
def _located(voice: Voice, event: ev.Located) -> Words:
    return of_team(voice, event.team, "is located", rule="11.5")


def _trial(
    voice: Voice,
    event: ev.QualityRoll,
    what: str,
    passed: str,
    failed: str,
    rule: str,
    who: str = "",
) -> Words:
    total = sum(event.dice) + sum(modifier.value for modifier in event.modifiers)
    against = f"{total} against Q{event.quality}".replace("-", "−")
    if not event.passed and total <= event.quality:
        against = "a 6 always fails"
    working = " · ".join([f"rolls {sum(event.dice)}", *terms(event.modifiers)]) + f" → {against}"
    by = total - sum(event.dice)
    shown = f"{sum(event.dice)} {signed(by)} = {against}" if by and "Q" in against else against
    headline = f"{who or voice.team(event.team)} {passed if event.passed else failed}"
    return Words(event.side, headline, f"{what}: {shown}", working if event.modifiers else "", rule)


@narrates
def _suppression_rolled(voice: Voice, event: ev.SuppressionRolled) -> Words:
    if event.cause is ev.Cause.NEIGHBOUR:
        return _trial(voice, event, "a neighbour is lost", "holds", "is shaken", "7.6")
    return _trial(voice, event, "suppression roll", "holds", "is shaken", "7.1")


@narrates
def _quality_checked(voice: Voice, event: ev.QualityChecked) -> Words:
    retreating = voice.world.state_of(event.team) is State.RETREATING
    at_stake = event.points >= event.quality and not retreating
    passes = "doesn't run" if at_stake else "keeps its nerve"
    return _trial(voice, event, "quality check", passes, "loses its nerve", "7.3")


@narrates
def _rallied(voice: Voice, event: ev.RallyRolled) -> Words:
    return _trial(voice, event, "rally", "rallies", "fails to rally", "7.7")


@narrates
def _platoon_morale(voice: Voice, event: ev.PlatoonMoraleRolled) -> Words:
    who = voice.platoon(event.platoon)
    return _trial(voice, event, "platoon morale", "holds", "routs", "10.1", who)


@narrates
def _company_morale(voice: Voice, event: ev.CompanyMoraleRolled) -> Words:
    who = voice.company(event.side)
    if not event.dice:
        return Words(event.side, f"{who} breaks", "its commander is lost", rule="10.2")
    return _trial(voice, event, "company morale", "holds", "breaks", "10.2", who)


@narrates
def _points_taken(voice: Voice, event: ev.PointsTaken) -> Words:
    does = "jams, and takes" if event.cause is ev.Cause.JAM else "takes"
    does += f" {event.points} suppression"
    return of_team(voice, event.team, does, f"{event.total} on its red baby die", rule="7.2")


@narrates
def _state_changed(voice: Voice, event: ev.StateChanged) -> Words:
    does = {State.STEADY: "is steady", State.PINNED: "is pinned", State.RETREATING: "retreats"}
    why = "it has stopped retreating" if event.was is State.RETREATING else ""
    why = "cut off, so it can't retreat" if event.cut_off else why
    return of_team(voice, event.team, does[event.state], why, rule="7.5")


FATES = {Fate.ELIMINATED: "is eliminated", Fate.ROUTED: "routs", Fate.SURRENDERED: "surrenders"}


@narrates
def _lost(voice: Voice, event: ev.Lost) -> Words:
    does, rule = FATES[event.fate], "7.6" if event.fate is Fate.ELIMINATED else "7.5"
    return of_team(voice, event.team, does, heavier_loss(voice, event.team), rule=rule)


@narrates
def _gone_unseen(voice: Voice, event: ev.GoneUnseen) -> Words:
    if not event.fate.destroyed:
        return of_team(voice, event.team, "has left the table unseen", rule="14.1")
    does = f"{FATES[event.fate]}, out of sight"
    return of_team(voice, event.team, does, heavier_loss(voice, event.team), rule="14.1")


def heavier_loss(voice: Voice, team: TeamId) -> str:
    """What else goes with a team that is about to be lost: its platoon, or the commander."""
    world, listed = voice.world, voice.world.teams[team]
    if listed.platoon is None:
        return capitalised(f"{voice.whose(listed.side)} company commander is lost")
    if all(world.destroyed(each) for each in world.platoon_teams(team) if each != team):
        name = world.platoons[listed.platoon].name
        return capitalised(f"{voice.company(listed.side)} has lost a platoon: {name}")
    return ""


@narrates
def _leader_replaced(voice: Voice, event: ev.LeaderReplaced) -> Words:
    outcome = f"as {a_leader(event.modifier)}"
    return of_team(voice, event.team, "takes command", outcome, rule="2.4")


@narrates
def _recce_scored(voice: Voice, event: ev.RecceScored) -> Words:
    who = voice.platoon(event.platoon) if event.platoon else f"{voice.whose(event.side)} commander"
    short = f"worth {event.earned}, but the pool runs dry" if event.points < event.earned else ""
    headline = f"{who} scores {event.points}"
    return Words(event.side, headline, EXIT_REASONS[event.grade], short, "11.6")


@narrates
def _night_coming(voice: Voice, event: ev.NightComing) -> Words:
    headline = f"Night will fall after turn {event.last_turn}"
    return Words(voice.world.side, headline, "the last recce has gone", rule="11.7")


_ENDINGS = {
    Ending.RECCE: "The recce has got through",
    Ending.MORALE: "A company has broken",
    Ending.DESTROYED: "A company is destroyed",
    Ending.TURN_LIMIT: "Time has run out",
    Ending.OBJECTIVES: "The objectives are won",
    Ending.CONCEDED: "A company has given up",
}


@narrates
def _ended(voice: Voice, event: ev.BattleEnded) -> Words:
    result = event.result
    scores = zip(voice.world.companies, result.score, strict=True)
    score = " · ".join(f"{company.name} {points}" for company, points in scores)
    working = " · ".join(f"{signed(term.value)} {TERM_NAMES[term.term]}" for term in result.terms)
    verdict = mission_of(voice.world).verdict(voice.rules, voice.world, result)
    outcome = f"{score}: a {verdict}{' win' if result.winner is not None else ''}"
    rule = "12.4" if result.objectives else "11.7"
    return Words(result.winner or 0, _ENDINGS[result.ending], outcome, working, rule)
