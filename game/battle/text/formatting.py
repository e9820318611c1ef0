"""Names and sums, as a player reads them."""

from collections.abc import Iterable
from string import ascii_lowercase

from game.battle.text.terms import TERM_NAMES
from game.rules.data import fire_result
from game.rules.skill_check import Check, SkillModifier
from game.world.components import TeamId
from game.world.store import World
from game.world.terms import Modifier


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def signed_or_zero(value: int) -> str:
    return signed(value) if value else "0"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return words[:1].upper() + words[1:]


def unbroken(words: str) -> str:
    """So that a sum wraps between its terms, never inside one."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def side_names(world: World, longest: int | None = None) -> tuple[str, str]:
    """The companies' names, perhaps cut short, with A and B added if they would read the same."""
    first, second = (company.name[:longest] for company in world.companies)
    if first != second:
        return first, second
    stem = first[: longest - 2].rstrip() if longest else first
    return f"{stem} A", f"{stem} B"


def team_name(world: World, team: TeamId) -> str:
    """Its kind, the platoon number that its counter shows, and a letter if it has a twin there."""
    listed = world.teams[team]
    if listed.platoon is None:
        return f"{listed.kind.name} HQ"
    platoon = world.platoons[listed.platoon]
    twins = [each for each in platoon.teams if world.teams[each].key == listed.key]
    letter = ascii_lowercase[twins.index(team) % 26] if len(twins) > 1 else ""
    return f"{listed.kind.name} {platoon.number}{letter}"


def terms(modifiers: Iterable[Modifier]) -> list[str]:
    return [unbroken(f"{TERM_NAMES[each.term]} {signed(each.value)}") for each in modifiers]


def column_sum(base: int, shifts: Iterable[Modifier], column: int) -> str:
    result = f"column {column}" if column else "off the table"
    named = terms(shifts)
    if not named and base == column:
        return result
    return f"{' · '.join([f'column {base}', *named])} {unbroken(f'→ {result}')}"


def skill_sum(modifier: SkillModifier) -> str:
    parts = terms(modifier.terms)
    if modifier.held != sum(term.value for term in modifier.terms):
        parts.append(f"held at {signed(modifier.held)}")
    total = unbroken(f"→ {signed(modifier.total)}")
    return f"{' · '.join([*parts, *terms(modifier.bonuses)])} {total}"


def check_name(check: Check) -> str:
    return check.replace("rogue", "ROGUE").replace("_", " ")


def cell_text(cell: str) -> str:
    return "–" if cell == "-" else cell.replace("-", "−")


def cell_meaning(cell: str) -> str:
    result = fire_result(cell)
    if result.eliminated:
        return "eliminated"
    if result.points:
        return counted(result.points, "point")
    if result.roll is None:
        return "no effect"
    return f"a suppression roll at {signed(result.roll)}" if result.roll else "a suppression roll"
