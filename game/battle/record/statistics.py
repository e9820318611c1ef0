"""Strength, suppression, exits and losses in a battle, from its events alone."""

from collections import Counter
from typing import NamedTuple

from game.battle.record.journal import Journal
from game.rules import effects
from game.rules.data import fire_result
from game.rules.events import (
    Acted,
    AnyEvent,
    AreaFired,
    Attack,
    Deed,
    FiredForEffect,
    Lost,
    Paid,
    Placed,
    PlacedAboard,
    PointsTaken,
    RecceScored,
    Shelled,
    Shelling,
    SkillChecked,
    TurnBegan,
)
from game.world.components import SIDES, Fate, Side, TeamId
from game.world.kinds import Armour
from game.world.store import World
from game.world.terms import Modifier, Term

_ATTACKS = (FiredForEffect, SkillChecked, AreaFired)
CAUSES = ("outright", "shot", "melee", "routed", "other")
_FIGHTING = (Deed.FIRE, Deed.COUNTER, Deed.CHARGE)


class Turn(NamedTuple):
    """Both sides' turns of one number. Pairs are by side."""

    number: int
    """Turn 0 is the time before the first turn."""
    strength: tuple[int, int]
    """The teams not destroyed by the turn's end, counting those in reserve or that have left."""
    suppression: tuple[int, int]
    """The most points that a side's baby dice showed at once."""


class Exit(NamedTuple):
    turn: int
    scored: RecceScored


class TeamRecord(NamedTuple):
    fielded: bool
    """Whether the team came on the table."""
    fought: bool
    """Whether the team fired, fired as a counter, or charged."""
    kills: int
    """The enemy teams lost to this team's attacks, or to what followed at once from them."""


def team_records(journal: Journal) -> dict[TeamId, TeamRecord]:
    world = journal.first_world
    fielded, fought, kills = {*world.position, *world.aboard}, set(), Counter[TeamId]()
    for events in (journal.opening, *(entry.events for entry in journal.entries)):
        attacker = None
        for event in events:
            if type(event) is Acted:
                if event.deed in _FIGHTING:
                    fought.add(event.team)
            elif type(event) is Placed or type(event) is PlacedAboard:
                fielded.add(event.team)
            elif isinstance(event, _ATTACKS):
                attacker = event.team
            elif type(event) is Shelled and event.source is not Shelling.BLAST:
                attacker = None
            elif attacker and type(event) is Lost:
                kills[attacker] += world.teams[event.team].side != world.teams[attacker].side
    return {team: TeamRecord(team in fielded, team in fought, kills[team]) for team in world.teams}


def men_lost(journal: Journal) -> dict[str, int]:
    """Teams of men lost by both sides, by `CAUSES`. Shells and mines count as shots."""
    world, lost = journal.first_world.copy(), dict.fromkeys(CAUSES, 0)
    last_attack: dict[TeamId, str] = {}
    for event in journal.events():
        if type(event) is FiredForEffect or type(event) is Shelled:
            cause = "shot" if world.points(event.target) else "outright"
            last_attack = {event.target: cause} if fire_result(event.cell).eliminated else {}
        elif type(event) is SkillChecked:
            fought = (event.team, event.target) if event.attack is Attack.MELEE else ()
            last_attack = dict.fromkeys(fought, "melee")
        elif type(event) is Lost and world.teams[event.team].kind.armour is Armour.GROUP:
            killed = event.fate is Fate.ELIMINATED
            lost[last_attack.get(event.team, "other") if killed else "routed"] += 1
        if type(event) in (PointsTaken, Paid):
            effects.apply(world, event)
    return lost


def shots_with_crossfire(journal: Journal) -> int:
    def terms(event: AnyEvent) -> tuple[Modifier, ...]:
        if isinstance(event, SkillChecked | AreaFired):
            return event.modifier.terms
        return event.shifts if isinstance(event, FiredForEffect) else ()

    modifiers = (modifier for event in journal.events() for modifier in terms(event))
    return sum(modifier.term is Term.CROSSFIRE for modifier in modifiers)


def turn_reached(world: World) -> int:
    return max(company.turn for company in world.companies)


def turns(journal: Journal) -> list[Turn]:
    world = journal.first_world.copy()
    past, number, most = [], turn_reached(world), _points(world)
    for event in journal.events():
        if isinstance(event, TurnBegan) and event.turn > number:
            past.append(Turn(number, _strength(world), most))
            number, most = event.turn, (0, 0)
        effects.apply(world, event)
        now = _points(world)
        most = max(most[0], now[0]), max(most[1], now[1])
    return [*past, Turn(number, _strength(world), most)]


def exits(journal: Journal) -> list[Exit]:
    found, turn = [], turn_reached(journal.first_world)
    for event in journal.events():
        if isinstance(event, TurnBegan):
            turn = event.turn
        elif isinstance(event, RecceScored):
            found.append(Exit(turn, event))
    return found


def losses(world: World, side: Side) -> Counter[Fate]:
    fates = (fate for team, fate in world.fate.items() if world.teams[team].side == side)
    return Counter(fate for fate in fates if fate.destroyed)


def _strength(world: World) -> tuple[int, int]:
    left = [listed.side for team, listed in world.teams.items() if not world.destroyed(team)]
    return left.count(SIDES[0]), left.count(SIDES[1])


def _points(world: World) -> tuple[int, int]:
    points = [0, 0]
    for team, die in world.baby_die.items():
        points[world.teams[team].side] += die.points
    return points[0], points[1]
