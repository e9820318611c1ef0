"""What each event does to what the sides know. `effects` changes the rest of the world."""

from msgspec.structs import replace

from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.fog.secret_list import identify
from game.world.components import IDLE, SIDES, BabyDie, Feature, Posting, Side, State, TeamId
from game.world.fog import Fog, LastSeen
from game.world.store import World


def apply(world: World, event: ev.Event) -> None:
    match event:
        case ev.Learnt():
            _learn(world, event)
        case ev.Moved() if event.gait not in (ev.Gait.CHARGE, ev.Gait.TAKE_HEX):
            _no_longer_given_away(world, 1 - world.teams[event.team].side, event.team)
        case ev.TurnBegan():
            _no_longer_given_away(world, 1 - event.side, *world.teams)
        case ev.Located():
            _located(world, event.team)
        case ev.Lost():
            _forget(world, event.team)
        case ev.Left():
            for team in filter(None, (event.team, event.passenger)):
                _forget(world, team)
        case ev.GoneUnseen():
            world.fate[event.team] = event.fate
            _forget(world, event.team)
            _met(world, event.team)
        case ev.FiredForEffect() | ev.SkillChecked() | ev.AreaFired():
            if (done := world.done(event.team)).surprise:
                world.activity[event.team] = replace(done, surprise=False)
        case ev.DugIn():
            _believe(world, event.side, Feature.FOXHOLES, event.hexes)
        case ev.WorksLaid():
            for side in SIDES if event.feature is Feature.WIRE else (event.side,):
                _believe(world, side, event.feature, event.hexes)


def _learn(world: World, event: ev.Learnt) -> None:
    match event:
        case ev.Sighted():
            _sighted(world, event)
        case ev.Identified():
            identify(world, event)
        case ev.GivenAway():
            _set_known(world, event.side, {event.team: True})
        case ev.OutOfSight():
            _forget(world, event.team, LastSeen(event.at, event.turn))
        case ev.SeenEmpty():
            last = world.knowledge(event.side).last_seen[event.team]
            _forget(world, event.team, replace(last, faded_counter=False))
        case ev.WorksSeen():
            _believe(world, event.side, event.feature, (event.at,), event.there)


def _change(world: World, side: Side, **changes: object) -> None:
    """A side's view never holds what its enemy knows."""
    if world.fog and not world.secret(side):
        ours, theirs = replace(world.knowledge(side), **changes), world.knowledge(1 - side)
        world.fog = Fog((theirs, ours) if side else (ours, theirs), world.fog.viewer)


def _set_known(world: World, side: Side, teams: dict[TeamId, bool]) -> None:
    _change(world, side, known=world.knowledge(side).known | teams)


def _no_longer_given_away(world: World, side: Side, *teams: TeamId) -> None:
    known = world.knowledge(side).known
    if loud := {team: False for team in teams if known.get(team)}:
        _set_known(world, side, loud)


def _forget(world: World, team: TeamId, last: LastSeen | None = None) -> None:
    side = 1 - world.teams[team].side
    knowledge = world.knowledge(side)
    known = {each: given_away for each, given_away in knowledge.known.items() if each != team}
    last_seen = {each: seen for each, seen in knowledge.last_seen.items() if each != team}
    _change(world, side, known=known, last_seen=last_seen | {team: last} if last else last_seen)
    if world.secret(1 - side):
        world.take_off(team)


def _sighted(world: World, event: ev.Sighted) -> None:
    team = event.team
    _forget(world, team)
    _set_known(world, event.side, {team: False})
    if event.located:
        _located(world, team)
    if world.umpired:
        return
    if event.vehicle:
        world.aboard[team] = event.vehicle
    else:
        world.position[team] = event.at
    if event.points:
        world.baby_die[team] = BabyDie(event.points)
    if event.state is not State.STEADY:
        world.state[team] = event.state
    if event.activity != IDLE:
        world.activity[team] = event.activity
    if event.located and team not in world.located:
        world.located += (team,)
    _met(world, team)


def _met(world: World, team: TeamId) -> None:
    key = world.teams[team].platoon
    if key and world.platoons[key].posting is Posting.UNKNOWN:
        world.platoons[key] = replace(world.platoons[key], posting=Posting.COMMITTED)


def _located(world: World, team: TeamId) -> None:
    side = 1 - world.teams[team].side
    knowledge = world.knowledge(side)
    if team in knowledge.known and team not in knowledge.located:
        _change(world, side, located=(*knowledge.located, team))


def _believe(
    world: World, side: Side, feature: Feature, hexes: tuple[Hex, ...], there: bool = True
) -> None:
    features = world.knowledge(side).features
    others = tuple(at for at in features.get(feature, ()) if at not in hexes)
    believed = (*others, *hexes) if there else others
    features = {key: hexes for key, hexes in (features | {feature: believed}).items() if hexes}
    _change(world, side, features=features)
    if world.secret(1 - side):
        world.set_feature(feature, believed)
