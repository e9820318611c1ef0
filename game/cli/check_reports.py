"""What `headsdown check` says of each kind of file. Each check raises FileError at a fault."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from game.battle.record.statistics import turn_reached
from game.battle.text.formatting import counted
from game.files.campaigns.battles import check_battles, shipped_company
from game.files.campaigns.read import read_campaign
from game.files.campaigns.store import read_progress
from game.files.demos.playing import verify
from game.files.demos.read import read_demo
from game.files.forces import check_fielding, force_warnings, kinds_in, read_force, recce_cost
from game.files.kinds import FileKind
from game.files.maps.legend import read_legend
from game.files.maps.tiled.read import read_map
from game.files.maps.validate import mission_warnings
from game.files.problems import Problem
from game.files.rules.differences import changed_keys, house_rules_of
from game.files.rules.read import load_rules
from game.files.saves.read import read_save
from game.files.scenario import load_scenario
from game.rules.data import RulesData
from game.rules.forces import commander_cost, force_cost, platoon_cost
from game.world.force import Force


class Subject(NamedTuple):
    path: Path
    legend: Path | None
    house_rules: Path | None


class CheckReport(NamedTuple):
    summary: str
    warnings: list[Problem]
    facts: dict[str, object]
    """What `--json` adds for this kind of file."""


def _map(subject: Subject) -> CheckReport:
    path, legend, rules = subject.path, subject.legend, load_rules(subject.house_rules)
    loaded = read_map(path, rules.terrain, legend)
    hex_map = loaded.hex_map
    counts = Counter(cell.terrain for cell in hex_map.cells().values())
    lines = [f"{hex_map.name}: {hex_map.width}×{hex_map.height}, {counts.total()} hexes"]
    lines += [f"  {name:<16}{count:>6}" for name, count in counts.most_common()]
    lines += [f"  {'objective' if each.point else 'area'}: {each.name}" for each in hex_map.named]
    facts: dict[str, object] = {
        "name": hex_map.name,
        "layout": hex_map.layout,
        "width": hex_map.width,
        "height": hex_map.height,
        "hexes": counts.total(),
        "terrain": dict(sorted(counts.items())),
    }
    warnings = [*loaded.warnings, *mission_warnings(path, hex_map, rules)]
    return CheckReport("\n".join(lines), warnings, facts)


def _company(force: Force, rules: RulesData) -> dict[str, object]:
    return {
        "name": force.name,
        "cost": force_cost(rules, force),
        "recce_cost": recce_cost(force, rules),
        "platoons": len(force.platoons),
        "teams": len(list(kinds_in(force))),
    }


def _headline(force: Force, rules: RulesData, budget: int | None) -> str:
    words = "{name}: {size}, {cost}{of} points, {recce_cost} of them on recce"
    size = counted(len(force.platoons), "platoon")
    return words.format(size=size, of=f" of {budget}" if budget else "", **_company(force, rules))


def _force(subject: Subject) -> CheckReport:
    rules = load_rules(subject.house_rules)
    force, budget = read_force(subject.path, rules)
    check_fielding(force, rules, budget, subject.path)
    rows = [("Company command", commander_cost(rules, force), force.commander.team)]
    rows += [(p.name, platoon_cost(rules, p), ", ".join(p.teams)) for p in force.platoons]
    width = max(cell_len(name) for name, _, _ in rows)
    lines = [f"  {set_cell_size(name, width)}{cost:>6}  {teams}" for name, cost, teams in rows]
    return CheckReport(
        "\n".join([_headline(force, rules, budget), *lines]),
        list(force_warnings(force, rules, budget, subject.path)),
        {**_company(force, rules), "budget": budget},
    )


def _scenario(subject: Subject) -> CheckReport:
    scenario = load_scenario(subject.path, legend=subject.legend, house_rules=subject.house_rules)
    hex_map, rules = scenario.hex_map, scenario.rules
    lines = [f"{scenario.name}, on {hex_map.name} ({hex_map.width}×{hex_map.height})"]
    lines += [
        f"  {_headline(force, rules, budget)}"
        for force, budget in zip(scenario.forces, scenario.budgets, strict=True)
    ]
    lines.append(f"  {scenario.mission.label}, {counted(scenario.turns, 'turn')}")
    objectives = scenario.objectives
    lines += [f"  {each.name}: {counted(each.points, 'point')}" for each in objectives]
    facts: dict[str, object] = {
        "name": scenario.name,
        "map": hex_map.name,
        "budget": scenario.budgets[0],
        "mission": scenario.mission,
        "turns": scenario.turns,
        "forces": [_company(force, rules) for force in scenario.forces],
    }
    return CheckReport("\n".join(lines), list(scenario.warnings), facts)


def _rules(subject: Subject) -> CheckReport:
    base = load_rules(subject.house_rules)
    rules = load_rules(subject.path, base)
    changed = changed_keys(base, rules)
    nothing = Problem(subject.path, "", "these house rules change nothing", "Add a change.")
    lines = [
        f"{rules.name + '. ' if rules.name else ''}Changes: {len(changed)}",
        *(f"  {key}" for key in changed),
    ]
    return CheckReport("\n".join(lines), [] if changed else [nothing], {"changes": changed})


def _legend(subject: Subject) -> CheckReport:
    read_legend(subject.path, load_rules(subject.house_rules).terrain)
    return CheckReport("To see whether it fits a map, check the map with --legend.", [], {})


def _save(subject: Subject) -> CheckReport:
    match = read_save(subject.path, picture=False)
    battle, orders = match.journal.battle, len(match.journal.entries)
    turn, over = turn_reached(battle.world), battle.result is not None
    stage = "over" if over else f"in turn {turn}" if turn else "in set-up"
    summary = f"{match.title}: {' against '.join(match.sides)}, {stage}. Orders given: {orders}."
    result, changed = battle.result, house_rules_of(match)
    if result:
        verdict = "A draw" if result.winner is None else f"{match.name_of(result.winner)} won"
        summary += f" {verdict}, {max(result.score)}–{min(result.score)}."
    summary += f"\nHouse rules: {', '.join(changed) or 'none'}."
    facts = {
        "name": match.title,
        "sides": match.sides,
        "turn": turn,
        "orders": orders,
        "over": over,
        "winner": result and result.winner,
        "score": result and result.score,
        "house_rules": changed,
        "names": match.names,
        "fog": bool(battle.world.fog),
    }
    warnings = [Problem(subject.path, "", notice) for notice in match.notices]
    return CheckReport(summary, warnings, facts)


def _demonstration(subject: Subject) -> CheckReport:
    demo = read_demo(subject.path, subject.house_rules)
    verify(demo)
    facts = {"name": demo.title, "steps": len(demo.steps)}
    return CheckReport(f"{demo.title}: every step goes as written.", [], facts)


def _campaign(subject: Subject) -> CheckReport:
    campaign = read_campaign(subject.path)
    company = shipped_company(campaign, subject.path)
    warnings = check_battles(campaign, subject.path, company)
    lines = [f"{campaign.name}: {counted(len(campaign.battles), 'battle')}, for {company.name}"]
    for battle in campaign.battles:
        won, lost = battle.ways_on()
        road = f"then {won}" if won == lost else f"a win leads to {won}, else {lost}"
        lines.append(f"  {battle.name}: {road}")
    facts = {"name": campaign.name, "battles": len(campaign.battles)}
    return CheckReport("\n".join(lines), warnings, facts)


def _progress(subject: Subject) -> CheckReport:
    progress = read_progress(subject.path)
    name, battles, teams = progress.campaign.name, len(progress.fought), progress.company.teams
    summary = f"{name}: {counted(battles, 'battle')} fought, and {counted(teams, 'team')} left."
    return CheckReport(summary, [], {"name": name, "battles": battles, "teams": teams})


_CHECKS: dict[FileKind, Callable[[Subject], CheckReport]] = {
    FileKind.MAP: _map,
    FileKind.SCENARIO: _scenario,
    FileKind.FORCE: _force,
    FileKind.RULES: _rules,
    FileKind.LEGEND: _legend,
    FileKind.SAVE: _save,
    FileKind.DEMONSTRATION: _demonstration,
    FileKind.CAMPAIGN: _campaign,
    FileKind.PROGRESS: _progress,
}


def report_on(kind: FileKind, subject: Subject) -> CheckReport:
    report = _CHECKS[kind](subject)
    warnings = [*report.warnings, *_undrawn(subject.path, report.summary)]
    return report._replace(warnings=list({str(one): one for one in warnings}.values()))


def _undrawn(path: Path, names: str) -> list[Problem]:
    if max(names, default="") <= "ÿ":
        return []  # the typeface has all of Latin-1, so pygame needn't be loaded
    from game.ui.kit.fonts import undrawn

    cause = f"the game's typeface lacks {(lacking := undrawn(names)[:20])}, and will draw ? instead"
    return [Problem(path, "", cause, "Spell the names with other letters.")] if lacking else []
