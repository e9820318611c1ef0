"""Companies, platoons and kinds of team, as pictures and in words."""

from game.battle.text.formatting import counted
from game.files.forces import kinds_in, recce_cost
from game.rules.data import RulesData
from game.rules.forces import commander_cost, force_cost, platoon_cost
from game.ui.art.counters import CounterLook, counter, silhouette_of
from game.ui.kit import Box, Ui, theme
from game.world.force import Force
from game.world.kinds import Armour, Protection, Weapon
from game.world.nations import Nation

COMMAND = "Company HQ"


def look(rules: RulesData, kind: str, side: int = 0, nation: Nation | None = None) -> CounterLook:
    listed = rules.teams[kind]
    return CounterLook(side, silhouette_of(kind, listed, nation), recce=listed.recce)


def looks(rules: RulesData, force: Force, number: int, side: int = 0) -> list[CounterLook]:
    """The counters of one platoon, from 1; 0 is the company command team."""
    if number == 0:
        head = force.commander
        plain = look(rules, head.team, side, force.nation)
        return [plain._replace(platoon=0, quality=head.quality, leader=head.leader, commander=True)]
    platoon = force.platoons[number - 1]
    return [
        look(rules, kind, side, force.nation)._replace(
            platoon=number, quality=quality, leader=None if index else platoon.leader
        )
        for index, (kind, quality) in enumerate(zip(platoon.teams, platoon.qualities, strict=True))
    ]


def title_and_cost(rules: RulesData, force: Force, number: int) -> tuple[str, int]:
    if number == 0:
        return COMMAND, commander_cost(rules, force)
    return force.platoons[number - 1].name, platoon_cost(rules, force.platoons[number - 1])


def draw_counters(ui: Ui, row: Box, counters: list[CounterLook], size: int, gap: int = 6) -> None:
    """Draw counters from the left of `row`, overlapping if they must."""
    pitch = min(size + gap, (row.w - size) / max(1, len(counters) - 1))
    for index, one in enumerate(counters):
        box = Box(round(row.x + index * pitch), row.y, size, row.h)
        ui.image(box, counter(one, ui.px(size), ui.palette))


def draw_platoon(ui: Ui, row: Box, rules: RulesData, force: Force, number: int) -> None:
    """One line of an order of battle: its name, counters and cost."""
    title, cost = title_and_cost(rules, force, number)
    size = min(32, row.h - 4)
    ui.text(row.cut_right(34, 4), str(cost), theme.SMALL, "right", may_shorten=True)
    draw_counters(ui, row.cut_right(5 * size + 20), looks(rules, force, number), size, 5)
    ui.text(row, title, may_shorten=True)


def draw_spending(ui: Ui, bar: Box, rules: RulesData, force: Force, budget: int) -> None:
    """The budget as a bar: recce, then the rest, then any overspending."""
    cost = force_cost(rules, force)
    whole, radius = max(cost, budget), bar.h // 2
    ui.fill(bar, theme.TABLE, radius)
    parts = (
        (cost, ui.palette.bad),
        (min(cost, budget), theme.QUIET),
        (min(recce_cost(force, rules), budget), theme.LINK),
    )
    for points, colour in parts[cost <= budget :]:
        if points:
            ui.fill(Box(bar.x, bar.y, max(bar.h, bar.w * points // whole), bar.h), colour, radius)


def recce_share(rules: RulesData, force: Force) -> str:
    return f"{recce_cost(force, rules) / max(1, force_cost(rules, force)):.0%} recce"


def strength(force: Force) -> str:
    teams = len(list(kinds_in(force)))
    return f"{counted(len(force.platoons), 'platoon')}, {counted(teams, 'team')}"


def ratings(rules: RulesData, key: str) -> str:
    kind = rules.teams[key]
    return f"RAT {kind.rat} · DEF {kind.defence} · CQ {kind.cq} · {_spaced(kind.moves, '-')}"


def about_kind(rules: RulesData, key: str) -> str:
    """All that the rules say of a kind of team, for a tooltip."""
    kind = rules.teams[key]
    facts = {
        "men on foot" if kind.armour is Armour.GROUP else f"{kind.armour} armour": True,
        _spaced(kind.protection): kind.protection is not Protection.NONE,
        "recce (11.6)": kind.recce,
        "carries a team (4.6)": kind.carrier,
        "takes riders (4.6)": kind.takes_riders,
    }
    weapons = [_about_weapon(rules.weapons[weapon]) for weapon in kind.weapons] or ["Unarmed"]
    heading = f"{kind.name}: {', '.join(fact for fact, holds in facts.items() if holds)}"
    return "\n".join([heading, ratings(rules, key), *weapons])


def _about_weapon(weapon: Weapon) -> str:
    columns = ", ".join(f"{armour} {column}" for armour, column in weapon.columns.items() if column)
    reach = f"{weapon.range[0]}–{weapon.range[1]} hexes"
    return f"{weapon.name.capitalize()}, {reach}. Columns: {columns or 'none'}"


def _spaced(word: str, between: str = " ") -> str:
    return word.replace("_", between)
