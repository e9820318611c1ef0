"""From a position with objectives to a scenario's file (12)."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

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
from game.world.mission_plan import Destroy
from game.world.store import World


def write_scenario(
    path: Path,
    name: str,
    battlefield: Battlefield,
    position: Position,
    map_files: tuple[Path, Path | None] | None = None,
) -> None:
    """Without a file and its legend, the map goes in as a sketch.

    Raises FileError, writing nothing, if the file couldn't be read back.
    """
    world = lay_out(battlefield, position)
    head: dict[str, Any] = {"format": FORMAT, "name": name, "turns": position.turns}
    head |= {"fog": True} if position.fog else {}
    ground, *rules = ground_and_rules(battlefield)
    if map_files:
        file, legend = map_files
        head["map"] = file.stem if file.parent == shipped("maps") else str(file)
        head |= {"legend": str(legend)} if legend else {}
    parts = [toml_lines(head), *([] if map_files else [ground]), *rules]
    for side in SIDES:
        entry = {key: its for key, its in plain_data(_side(world, position, side)).items() if its}
        force = entry.pop("force")
        parts += [f"[[sides]]\n{toml_lines(entry)}", f"[sides.force]\n{toml_lines(force)}"]
    for number, objective in enumerate(position.objectives):
        entry = plain_data(objective)
        if isinstance(objective, Destroy):
            entry["platoon"] = _name(world.platoons[objective.platoon])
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


def _name(platoon: Platoon) -> str:
    return platoon.name[:40]


def _side(world: World, position: Position, side: Side) -> SideEntry:
    """Teams that stand in the side's area are the player's to place, and the rest are fixed."""
    written, company = position.sides[side], world.companies[side]
    assert world.plan is not None

    def alive(teams: tuple[TeamId, ...]) -> list[TeamId]:
        return [team for team in teams if team not in world.fate]

    platoons = {key: its for key, its in world.platoons_of(side).items() if alive(its.teams)}
    units = {_name(its): alive(its.teams) for its in platoons.values()}
    commander = alive((company.commander,) if company.commander else ())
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
    wire, mines = (
        laid.get(key) or written.works.get(key, 0) for key in (Feature.WIRE, Feature.MINES)
    )
    return SideEntry(
        force,
        edge=company.edge,
        first=side == world.plan.first,
        deploy=written.deploy or 4,
        dug_in=written.dug_in,
        support=SupportEntry(written.barrages, written.smoke),
        works=WorksEntry(wire, mines),
        arrivals=tuple(
            ArrivalEntry(_name(platoons[its.platoon]), min(max(1, its.turn), position.turns))
            for its in world.plan.sides[side].arrivals
            if its.platoon in platoons and not world.present(platoons[its.platoon])
        ),
        place=fixed,
    )


def _commander(world: World, teams: list[TeamId]) -> dict[str, object]:
    """A company needs one, so a position that has none is given riflemen."""
    if not teams:
        return {"team": "riflemen"}
    listed = world.teams[teams[0]]
    return {"team": listed.key, "quality": max(4, listed.quality), "leader": world.leader[teams[0]]}


def _platoon(world: World, name: str, teams: list[TeamId]) -> dict[str, object]:
    first, last = world.teams[teams[0]].quality, world.teams[teams[-1]].quality
    return {
        "name": name,
        "teams": [world.teams[team].key for team in teams],
        "quality": last,
        "leader": world.leader.get(teams[0], 0),
        "leader_quality": first if first > max(4, last) else None,
    }
