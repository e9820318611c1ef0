"""The narrators for objectives, support and works (12, 13)."""

from game.battle.text.formatting import Voice, cell_meaning, cell_text, column_sum, counted
from game.battle.text.narrators import Words, narrates, of_team
from game.battle.text.objectives import owner
from game.rules import events as ev
from game.rules.deployment import plan_of
from game.world.objectives import in_a_sentence

SHELLING = {
    ev.Shelling.BARRAGE: ("is caught by the barrage", "13.1"),
    ev.Shelling.BLAST: ("is caught by the blast", "13.5"),
    ev.Shelling.MINES: ("runs into mines", "13.4"),
}


@narrates
def _arrived(voice: Voice, event: ev.PlatoonArrived) -> Words | None:
    if event.arrival is not ev.Arrival.REINFORCEMENT:
        return None
    side = voice.world.platoons[event.platoon].side
    return Words(side, f"{voice.platoon(event.platoon)} comes on", rule="12.1")


@narrates
def _arrival_rolled(voice: Voice, event: ev.ArrivalRolled) -> Words:
    headline = f"{voice.platoon(event.platoon)} {'has come up' if event.passed else 'is delayed'}"
    working = f"rolls {event.dice[0]} · it needs {event.needed} or more"
    return Words(event.side, headline, "", working, "12.1")


@narrates
def _set_up_rolled(voice: Voice, event: ev.SetUpRolled) -> Words:
    count = len(plan_of(voice.world).sides[event.side].set_ups)
    headline = f"{voice.company(event.side)} has set-up {event.number + 1} of {count}"
    return Words(event.side, headline, "", f"rolls {', then '.join(map(str, event.dice))}", "12.1")


@narrates
def _started_suppressed(voice: Voice, event: ev.StartedSuppressed) -> Words:
    does = f"starts with {counted(event.points, 'suppression point')}"
    return of_team(voice, event.team, does, rule="12.1")


@narrates
def _dug_in(voice: Voice, event: ev.DugIn) -> Words:
    teams = counted(len(event.hexes), "team")
    return Words(event.side, f"{voice.company(event.side)} has dug in {teams}", rule="12.1")


@narrates
def _ammunition(voice: Voice, event: ev.AmmunitionSpent) -> Words | None:
    does = f"uses the last round of its {voice.rules.weapons[event.weapon].name}"
    return None if event.left else of_team(voice, event.team, does, rule="13.5")


@narrates
def _called(voice: Voice, event: ev.BarrageCalled) -> Words:
    when = "it lands when its side's next Fire phase begins"
    return of_team(voice, event.team, f"calls a barrage on {event.at}", when, rule="13.1")


@narrates
def _landed(voice: Voice, event: ev.BarrageLanded) -> Words:
    aim = "on its mark" if event.at == event.marked else f"it drifts from {event.marked}"
    working = f"rolls {event.dice[0]} · it drifts on {voice.rules.support.drifts_on} or less"
    headline = f"{voice.whose(event.side)} barrage lands at {event.at}"
    return Words(event.side, headline, aim, working, "13.1")


@narrates
def _shelled(voice: Voice, event: ev.Shelled) -> Words:
    (does, rule), outcome = SHELLING[event.source], "off the table: no effect"
    working = column_sum(event.base, event.shifts, event.column)
    if event.dice:
        outcome = f"column {event.column}, rolls {sum(event.dice)}: {cell_meaning(event.cell)}"
        working += f" · cell {cell_text(event.cell)}"
    return Words(event.side, f"{voice.team(event.target)} {does}", outcome, working, rule)


@narrates
def _empty_hex_shelled(voice: Voice, event: ev.EmptyHexShelled) -> Words:
    working = (
        f"column {event.column}, rolls {sum(event.dice)} · only a double on a * sets it alight"
    )
    return Words(event.side, f"Shells fall on the empty hex {event.at}", "", working, "13.1")


@narrates
def _smoke_laid(voice: Voice, event: ev.SmokeLaid) -> Words:
    does = f"{'fires' if event.weapon else 'calls'} smoke on {event.at}"
    return of_team(voice, event.team, does, rule="13.2")


@narrates
def _smoke_lifted(voice: Voice, event: ev.SmokeLifted) -> Words:
    return Words(event.side, f"{voice.whose(event.side)} smoke lifts", rule="13.2")


@narrates
def _flattened(voice: Voice, event: ev.WireFlattened) -> Words:
    return of_team(voice, event.team, f"flattens the wire at {event.at}", rule="13.3")


@narrates
def _clearing(voice: Voice, event: ev.ClearingRolled) -> Words:
    does = f"{'clears' if event.passed else 'fails to clear'} the {event.feature} at {event.at}"
    outcome = f"{event.dice[0]} against Q{event.quality}"
    return of_team(voice, event.team, does, outcome, rule="13.4")


@narrates
def _taken(voice: Voice, event: ev.ObjectiveTaken) -> Words:
    objective = plan_of(voice.world).objectives[event.objective]
    headline = f"{voice.company(event.side)} takes {in_a_sentence(objective.name)}"
    return Words(event.side, headline, f"worth {objective.points}", rule="12.3")


@narrates
def _deadline_passed(voice: Voice, event: ev.DeadlinePassed) -> Words:
    objective = plan_of(voice.world).objectives[event.objective]
    headline = f"Time is up for {in_a_sentence(objective.name)}"
    outcome = f"it stays {owner(voice, event.owner)}, worth {objective.points}"
    side = voice.world.side if event.owner is None else event.owner
    return Words(side, headline, outcome, rule="12.2")
