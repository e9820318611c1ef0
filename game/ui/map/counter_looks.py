"""How a team or a hex looks and reads: its counter, and the words that go with it."""

from game.ai.officer.attack_values import chance_destroyed
from game.battle.text.formatting import (
    Voice,
    a_leader,
    capitalised,
    kind_of_team,
    signed,
    team_name,
    twin_letter,
)
from game.board.hexes import Hex
from game.board.terrain import Cover, Going
from game.rules.command import in_command, leader_modifier
from game.rules.concealment import cover_of, gone_to_ground, hex_cover
from game.rules.features import WORKS
from game.rules.fog.sighting import hidden
from game.rules.missions import mission_of
from game.rules.odds.shelling import barrage_odds
from game.rules.suppression import chance_to_rally
from game.rules.tabletop import Tabletop
from game.rules.targeting import shots_left
from game.ui.art.counters import CounterLook, silhouette_of
from game.ui.kit import percent
from game.world.components import Feature, Phase, State, TeamId
from game.world.fog import LastSeen
from game.world.kinds import QUALITY_NAMES, Armour
from game.world.store import World


def plain_look(world: World, team: TeamId) -> CounterLook:
    """The counter with no markers."""
    listed = world.teams[team]
    commander, nation = listed.platoon is None, world.companies[listed.side].nation
    on_foot = listed.kind.armour is Armour.GROUP and not listed.kind.recce
    return CounterLook(
        listed.side,
        "command" if commander and on_foot else silhouette_of(listed.key, listed.kind, nation),
        world.platoons[listed.platoon].number if listed.platoon else 0,
        listed.quality,
        world.leader.get(team),
        commander,
        listed.kind.recce,
        letter=twin_letter(world, team),
    )


def _has_acted(world: World, team: TeamId) -> bool:
    done = world.done(team)
    if world.teams[team].side != world.side:
        return done.countered
    by_phase = {Phase.MOVEMENT: done.had_move, Phase.FIRE: done.fired, Phase.ASSAULT: done.charged}
    return by_phase.get(world.phase, False)


def look_of(tabletop: Tabletop, team: TeamId) -> CounterLook:
    world = tabletop.world
    if not world.on_table(team):
        return plain_look(world, team)
    state = world.state_of(team)
    return plain_look(world, team)._replace(
        cover=hex_cover(tabletop, world.where(team)),
        passenger=world.passenger_of(team) is not None,
        points=world.points(team),
        pinned=state is State.PINNED,
        retreating=state is State.RETREATING,
        dug_in=world.where(team) in world.dug_in,
        gone_to_ground=gone_to_ground(tabletop, team),
        located=team in world.located,
        double=world.done(team).doubled,
        acted=_has_acted(world, team),
        hidden=world.phase is not Phase.SET_UP and hidden(tabletop, team),
    )


def _last_seen(world: World) -> dict[TeamId, LastSeen]:
    viewer = world.fog.viewer if world.fog else None
    return {} if viewer is None else world.knowledge(viewer).last_seen


def faded_counters(world: World) -> dict[Hex, TeamId]:
    """In a side's view, the enemy that was last seen in each hex."""
    return {seen.at: team for team, seen in _last_seen(world).items() if seen.faded_counter}


def faded_look(world: World, team: TeamId) -> CounterLook:
    return plain_look(world, team)._replace(last_seen=_last_seen(world)[team].turn)


def _whereabouts(world: World, team: TeamId) -> str:
    """Words for where an enemy that is out of sight was last seen."""
    if not (seen := _last_seen(world).get(team)):
        return "You haven't seen it (14.1)"
    since = "It may have moved" if seen.faded_counter else "It has gone from there"
    return f"Last seen at {seen.at}, in turn {seen.turn}. {since} (14.1)"


def ratings(world: World, team: TeamId) -> str:
    quality, kind = world.teams[team].quality, world.teams[team].kind
    name = QUALITY_NAMES[quality].capitalize()
    return f"{name} Q{quality} · RAT {kind.rat} · DEF {kind.defence} · CQ {kind.cq}"


def armament(tabletop: Tabletop, team: TeamId) -> str:
    def words(key: str) -> str:
        weapon, left = tabletop.rules.weapons[key], shots_left(tabletop, team, key)
        shots = "" if left is None else f" ({left} left)"
        return f"{weapon.name} {weapon.range[0]}–{weapon.range[1]}{shots}"

    return " · ".join(map(words, tabletop.world.teams[team].kind.weapons)) or "unarmed"


def rallying(tabletop: Tabletop, team: TeamId) -> str:
    chance = percent(float(chance_to_rally(tabletop, team)))
    return f"{chance} to rally at the end of its turn (7.7)"


def _under_barrage(tabletop: Tabletop, team: TeamId) -> str:
    odds = (barrage_odds(tabletop, mark.at).get(team) for mark in tabletop.world.barrages)
    each = (
        f"{percent(float(shelled.hit))} to be hit, "
        f"{percent(chance_destroyed(shelled.outcomes))} to be lost"
        for shelled in filter(None, odds)
    )
    return f"Under a barrage: {'; '.join(each)} (13.1)"


def conditions(tabletop: Tabletop, team: TeamId) -> list[str]:
    """What each marker on the counter means, and what else bears on the team."""
    world, look = tabletop.world, look_of(tabletop, team)
    secret = world.secret(world.teams[team].side)
    if not world.on_table(team):
        return [_whereabouts(world, team)] if secret and team not in world.fate else []
    passenger, cover = world.passenger_of(team), cover_of(tabletop, team)
    platoon, modifier = world.teams[team].platoon, leader_modifier(tabletop, team)
    watchers = "the enemy" if world.umpired else "every enemy that you know of"
    known = world.fog and not (look.hidden or secret or world.phase is Phase.SET_UP)
    ranges = (tabletop.board.distance(mark.at, world.where(team)) for mark in world.barrages)
    facts = {
        f"{look.points} suppression to pay off before it acts (3.4)": look.points,
        "Pinned: fires at a penalty, and can't advance (7.5)": look.pinned,
        "Retreating: falls back, and has only defensive fire (7.5)": look.retreating,
        rallying(tabletop, team): team in world.state,
        f"In {cover} cover (1.2)": look.cover != Cover.NONE,
        "Keeping still: concealed, as in soft cover (5.1)": cover != look.cover,
        "Dug in (4.5)": look.dug_in,
        f"Hidden from {watchers} (14.1)": look.hidden,
        "Known to the enemy (14.1)": known,
        "Gone to ground: a target only from close by (5.2)": look.gone_to_ground,
        "At the Double: can't fire, and is easier to hit (4.4)": look.double,
        mission_of(world).wording.recce[look.located]: look.recce,
        f"Carrying {passenger and team_name(world, passenger)} (4.6)": passenger,
        "A passenger (4.6)": team in world.aboard,
        "Out of command (2.4)": platoon and not (secret or in_command(tabletop, team)),
        f"It holds {a_leader(look.leader or 0)} (2.3)": look.leader is not None,
        f"Under {a_leader(modifier)} (2.4)": modifier and modifier != look.leader,
        _under_barrage(tabletop, team): any(distance <= 2 for distance in ranges),
        "Has acted (3.1)": look.acted,
    }
    return [fact for fact, true in facts.items() if true]


def team_tip(voice: Voice, tabletop: Tabletop, team: TeamId) -> str:
    world, listed = tabletop.world, tabletop.world.teams[team]
    unit = world.platoons[listed.platoon].name if listed.platoon else "Company command"
    name = capitalised(voice.team(team))
    unit = f"{kind_of_team(world, team)} · {unit}" if listed.name else unit
    head = [f"{name} · {unit}", ratings(world, team), armament(tabletop, team)]
    if fate := world.fate.get(team):
        head.append(f"Out of play: {fate.replace('_', ' ')}")
    return "\n".join([*head, *conditions(tabletop, team)])


def hex_words(tabletop: Tabletop, at: Hex) -> str:
    world, board = tabletop.world, tabletop.board
    cell, terrain, cover = board.cells[at], board.terrain[at], hex_cover(tabletop, at)
    burning, bridge = at in world.burning, cell.road and terrain.going is Going.IMPASSABLE
    name = cell.terrain.replace("_", " ")
    going = f"{terrain.going} off the road" if cell.road else str(terrain.going)
    facts = {
        f"Bridge over {name}" if bridge else name.capitalize(): True,
        "road": cell.road and not bridge,
        "burning: impassable": burning,
        "dug in": at in world.dug_in,
        **{
            feature.value: at in world.features.get(feature, ())
            for feature in (Feature.SMOKE, *WORKS)
        },
        "barrage due": any(board.distance(at, barrage.at) <= 1 for barrage in world.barrages),
        f"{cover} cover {signed(tabletop.rules.shifts.cover[cover])}": cover != Cover.NONE,
        going: terrain.going is not Going.OPEN and not (bridge or burning),
        "blocks sight": terrain.blocks_sight or burning,
        f"level {cell.level}": cell.level,
        f"hex {at}": True,
    }
    return " · ".join(fact for fact, true in facts.items() if true)
