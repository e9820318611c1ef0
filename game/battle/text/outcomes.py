"""An attack and all that followed from it, in a sentence that gives the outcome first."""

from collections.abc import Sequence

from game.battle.text.formatting import Voice, capitalised, check_name, unbroken
from game.battle.text.narration import FATES
from game.rules import events as ev
from game.world.components import State, TeamId

AttackEvent = ev.FiredForEffect | ev.SkillChecked | ev.AreaFired

_MEANS = {
    ev.Attack.SUPPRESS: "Suppressive fire",
    ev.Attack.HEAVY_FIRE: "Heavy fire",
    ev.Attack.DRIVE: "Driving fire",
    ev.Attack.COUNTER_FIRE: "Counter-fire",
    ev.Attack.MELEE: "A charge",
}
_STATES = {State.PINNED: "is pinned", State.RETREATING: "retreats", State.STEADY: "is steady"}


def outcome_of(
    voice: Voice, attack: AttackEvent | ev.Shelled, following: Sequence[ev.AnyEvent]
) -> str:
    """What an attack did: first to its target, then to anyone else who suffered."""
    targets = [] if isinstance(attack, ev.AreaFired) else [attack.target]
    others = [team for event in following if (team := getattr(event, "team", None))]
    told = [
        f"{voice.team(team)} {' and '.join(effects)}"
        for team in dict.fromkeys((*targets, *others))
        if (effects := effects_on(team, following))
    ]
    if isinstance(attack, ev.AreaFired):
        if not any(voice.world.teams[team].side != attack.side for team in others):
            told.insert(0, f"nothing stirs in hex {attack.at}")
    elif not effects_on(attack.target, following):
        told.insert(0, f"no effect on {voice.team(attack.target)}")
    for event in following:
        if isinstance(event, ev.CaughtFire):
            told.append("the hex catches fire")
        elif isinstance(event, ev.FreeMovesGranted):
            told.append(f"{voice.company(event.side)} may move for free")
    return " ".join(f"{capitalised(sentence)}." for sentence in told)


def means_of(voice: Voice, attack: AttackEvent | ev.Shelled) -> str:
    """Who made an attack, and of what kind."""
    if isinstance(attack, ev.Shelled):
        return attack.source.title()
    if isinstance(attack, ev.FiredForEffect):
        kind = "Defensive fire" if attack.defensive else "Fire"
    else:
        kind = "Area fire" if isinstance(attack, ev.AreaFired) else _MEANS[attack.attack]
    return f"{kind} by {voice.team(attack.team)}"


def dice_of(attack: AttackEvent | ev.Shelled) -> str:
    """What the dice said."""
    if isinstance(attack, ev.AreaFired | ev.SkillChecked):
        whose = "the mover's " if attack.attack is ev.Attack.COUNTER_FIRE else ""
        return f"{whose}{unbroken(check_name(attack.check))}"
    rolled = unbroken(f"{sum(attack.dice)} on column {attack.column}")
    return rolled if attack.dice else "off the table"


def effects_on(team: TeamId, events: Sequence[ev.AnyEvent]) -> list[str]:
    """What these events did to a team, worst first. If it was lost, only that is told."""
    state, moved, points, located = "", "", 0, False
    for event in (each for each in events if getattr(each, "team", None) == team):
        match event:
            case ev.Lost():
                return [FATES[event.fate]]
            case ev.StateChanged():
                state = _STATES[event.state]
            case ev.PointsTaken():
                points += event.points
            case ev.Moved(gait=ev.Gait.DRIVEN):
                moved = "is driven back"
            case ev.Moved(gait=ev.Gait.TAKE_HEX):
                moved = "takes the hex"
            case ev.MoveStopped():
                moved = "is stopped"
            case ev.Located():
                located = True
    effects = [state or moved, f"takes {points} suppression" if points else ""]
    return [each for each in effects if each] or (["is located"] if located else [])
