"""From a position with objectives to a scenario's file (12)."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from game.battle.position import Position, lay_out
from game.files.demos.write import ground_and_rules
from game.files.disk import write_whole
from game.files.folders import shipped
from game.files.missions.read import COMMANDER
from game.files.missions.schema import ArrivalEntry, SideEntry, SupportEntry, WorksEntry
from game.files.problems import FileError
from game.files.scenario import load_scenario
from game.files.toml.typed import FORMAT
from game.files.toml.writing import plain_data, toml_lines
from game.rules.battlefield import Battlefield
from game.world.components import SIDES, Feature, Platoon, Side, TeamId
from game.world.store import World

_LEAST_LEADER = 4


def write_scenario(
    path: Path,
    name: str,
    battlefield: Battlefield,
    position: Position,
    map_files: tuple[Path, Path | None] | None = None,
) -> None:
    """Write a scenario. Without `map_files` (a map and its legend), the map goes in as a sketch.

    Raises FileError, writing nothing, if the file couldn't be read back.
    """
    world = lay_out(battlefield, _on_foot(battlefield, position))
    head: dict[str, Any] = {"format": FORMAT, "name": name, "turns": position.turns}
    head |= {"fog": True} if position.fog else {}
    ground, *rules = ground_and_rules(battlefield)
    if map_files:
        file, legend = map_files
        head["map"] = file.stem if file.parent == shipped("maps") else str(file)
        head |= {"legend": str(legend)} if legend else {}
    parts = [toml_lines(head), *([] if map_files else [ground]), *rules]
    for side in SIDES:
        written = plain_data(_side(world, position, side))
        entry = {key: value for key, value in written.items() if value}
        force = entry.pop("force")
        parts += [f"[[sides]]\n{toml_lines(entry)}", f"[sides.force]\n{toml_lines(force)}"]
    for number, objective in enumerate(position.objectives):
        entry = plain_data(objective)
        if objective.quarry:
            entry["platoon"] = _name(world.platoons[objective.quarry])
        elif number in position.holders:
            entry["held_by"] = position.holders[number]
        parts.append(f"[[objectives]]\n{toml_lines(entry)}")
    data = "\n".join(parts).encode(errors="replace")
    with TemporaryDirectory() as folder:
        write_whole(trial := Path(folder, "trial.toml"), data)
        try:
            load_scenario(trial)
        except FileError as error:
            _, _, cause, mend = error.problem
            raise FileError(path, "", f"it can't be saved, as {cause}", mend) from None
    write_whole(path, data)


def _on_foot(battlefield: Battlefield, position: Position) -> Position:
    """Each passenger stands in the nearest free hex, so that its platoon keeps its places."""
    teams, board = dict(position.teams), battlefield.board
    taken = {laid.at for laid in teams.values() if not laid.fate}
    taken.update(position.wire, position.mines)
    for team, laid in position.teams.items():
        if laid.aboard and not laid.fate and (vehicle := teams[laid.aboard].at):
            footing = battlefield.pace[battlefield.rules.teams[laid.kind].moves].footing
            free = (at for at in board.cells if at not in taken and board.has(footing, at))
            taken.add(at := min(free, key=partial(board.distance, vehicle), default=None))
            teams[team] = replace(laid, at=at, aboard=None)
    return replace(position, teams=teams)


def left_out(battlefield: Battlefield, position: Position) -> list[str]:
    """A sentence for each thing in this position that a scenario's file can't hold."""
    world, sides = lay_out(battlefield, _on_foot(battlefield, position)), position.sides
    teams = position.teams.values()
    platoons = [_alive(world, platoon.teams) for platoon in world.platoons.values()]
    commanders = _alive(world, filter(None, (company.commander for company in world.companies)))
    leaders = [*commanders, *(teams[0] for teams in platoons if teams)]

    def qualities(platoon: list[TeamId]) -> set[int]:
        return {world.teams[team].quality for team in platoon}

    facts = {
        "Passengers start on foot, beside their vehicles.": any(laid.aboard for laid in teams),
        "Every team starts steady, with no suppression.": world.baby_die or world.state,
        "Teams that are lost or have left are left out.": world.fate,
        "Fires, foxholes, smoke and marked barrages are left out.": (
            position.burning or position.dug_in or world.smoke or world.barrages
        ),
        "Each platoon has one quality, but for a better leader.": any(
            len(qualities(teams[1:])) > 1
            or (teams and world.teams[teams[0]].quality < max(qualities(teams)))
            for teams in platoons
        ),
        "No leader is green.": any(world.teams[team].quality < _LEAST_LEADER for team in leaders),
        "A side with no company commander is given one.": len(commanders) < 2,
        "A side that has wire or mines on the map places no more of them.": any(
            position.sides[1 - (position.attacker or 0)].works.get(key) and world.features.get(key)
            for key in (Feature.WIRE, Feature.MINES)
        ),
        "A platoon in ambush sets up like any other.": position.ambush,
        "Exits that have been made, and recce scores, are left out.": (
            any(position.exits.values()) or any(written.recce_points for written in sides)
        ),
    }
    return [sentence for sentence, holds in facts.items() if holds]


def _alive(world: World, teams: Iterable[TeamId]) -> list[TeamId]:
    return [team for team in teams if team not in world.fate]


def _name(platoon: Platoon) -> str:
    return platoon.name[:40]


def _side(world: World, position: Position, side: Side) -> SideEntry:
    """Teams that stand in the side's area are the player's to place, and the rest are fixed."""
    written, company = position.sides[side], world.companies[side]
    assert world.plan is not None
    own = world.platoons_of(side)
    platoons = {key: platoon for key, platoon in own.items() if _alive(world, platoon.teams)}
    units = {_name(platoon): _alive(world, platoon.teams) for platoon in platoons.values()}
    commander = _alive(world, [company.commander] if company.commander else [])
    fixed = {
        name: [world.position[team] for team in teams]
        for name, teams in (units | {COMMANDER: commander}).items()
        if teams
        and all(team in world.position for team in teams)
        and not all(world.position[team] in written.deploy for team in teams)
    }
    force = {
        "name": company.name[:40],
        "nation": company.nation,
        "commander": _commander(world, commander),
        "platoons": [_platoon(world, name, teams) for name, teams in units.items()],
    }
    # Works belong to nobody once they are laid, so the side that waits is given them all.
    laid = world.features if side != world.plan.first else {}
    works = (laid.get(key) or written.works.get(key, 0) for key in (Feature.WIRE, Feature.MINES))
    return SideEntry(
        force,
        edge=company.edge,
        first=side == world.plan.first,
        deploy=written.deploy or 4,
        dug_in=written.dug_in,
        support=SupportEntry(written.barrages, written.smoke),
        works=WorksEntry(*works),
        arrivals=tuple(
            ArrivalEntry(_name(platoons[late.platoon]), min(max(1, late.turn), position.turns))
            for late in world.plan.sides[side].arrivals
            if late.platoon in platoons and not world.present(platoons[late.platoon])
        ),
        place={**fixed},
    )


def _commander(world: World, teams: list[TeamId]) -> dict[str, object]:
    """The commander's entry. A company needs one, so a side that has none is given riflemen."""
    if not teams:
        return {"team": "riflemen"}
    listed = world.teams[teams[0]]
    return {
        "team": listed.key,
        "quality": max(_LEAST_LEADER, listed.quality),
        "leader": world.leader[teams[0]],
    }


def _platoon(world: World, name: str, teams: list[TeamId]) -> dict[str, object]:
    first, last = world.teams[teams[0]].quality, world.teams[teams[-1]].quality
    return {
        "name": name,
        "teams": [world.teams[team].key for team in teams],
        "quality": last,
        "leader": world.leader.get(teams[0], 0),
        "leader_quality": first if first > max(_LEAST_LEADER, last) else None,
    }
