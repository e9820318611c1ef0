"""Names and sums, as a player reads them."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from game.battle.text.terms import TERM_NAMES
from game.board.hex_map import COMPASS
from game.rules.data import RulesData, fire_result
from game.rules.skill_check import Check, SkillModifier
from game.world.components import PlatoonId, Side, TeamId
from game.world.nations import kind_name
from game.world.store import World
from game.world.terms import Modifier


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def signed_or_zero(value: int) -> str:
    return signed(value) if value else "0"


def a_leader(modifier: int) -> str:
    return {1: "a poor", 0: "an ordinary", -1: "a good", -2: "an excellent"}[modifier] + " leader"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def capitalised(words: str) -> str:
    """Make the first letter a capital. Unlike `str.capitalize`, this leaves the others alone."""
    return words[:1].upper() + words[1:]


def unbroken(words: str) -> str:
    """Make the spaces unbreakable, so that a sum wraps between its terms, never inside one."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def side_names(world: World, longest: int | None = None) -> tuple[str, str]:
    """The companies' names, perhaps cut short, with A and B added if they would read the same."""
    first, second = (company.name[:longest] for company in world.companies)
    if first != second:
        return first, second
    stem = first[: longest - 2].rstrip() if longest else first
    return f"{stem} A", f"{stem} B"


def twin_letter(world: World, team: TeamId) -> str:
    """The letter that tells a team from others of its kind in its platoon; empty if it has none."""
    key = world.teams[team].key
    twins = [each for each in world.platoon_teams(team) if world.teams[each].key == key]
    return ascii_lowercase[twins.index(team) % 26] if len(twins) > 1 else ""


def kind_of_team(world: World, team: TeamId) -> str:
    its = world.teams[team]
    return kind_name(its.key, its.kind, world.companies[its.side].nation)


def team_name(world: World, team: TeamId) -> str:
    """A team's own name or its kind, and then what its counter shows."""
    name, mark = world.teams[team].name, team_mark(world, team)
    return f"{name} ({mark})" if name else f"{kind_of_team(world, team)} {mark}"


def team_mark(world: World, team: TeamId) -> str:
    """Its platoon's number and perhaps a letter, or "HQ"."""
    key = world.teams[team].platoon
    return f"{world.platoons[key].number}{twin_letter(world, team)}" if key else "HQ"


def whose(world: World, side: Side, viewer: Side | None) -> str:
    """The word before a name: "your" or "enemy", or with no viewer the side's compass point."""
    if viewer is None:
        return COMPASS[world.companies[side].edge]
    return "your" if side == viewer else "enemy"


def sided_name(world: World, team: TeamId, viewer: Side | None) -> str:
    return f"{whose(world, world.teams[team].side, viewer)} {team_name(world, team)}"


class Voice(NamedTuple):
    """Names things for one reader."""

    world: World
    rules: RulesData
    viewer: Side | None = None
    """The side that is "you", if there is just one."""

    def whose(self, side: Side) -> str:
        return whose(self.world, side, self.viewer)

    @property
    def sides(self) -> tuple[Side, Side]:
        """Both sides, with the viewer's side first."""
        return (1, 0) if self.viewer else (0, 1)

    def label(self, side: Side) -> str:
        return "You" if side == self.viewer else self.whose(side).title()

    def title(self, side: Side) -> str:
        """A side's label and its company's name, or just one of them if they are the same."""
        return " · ".join(dict.fromkeys((self.label(side), self.world.companies[side].name)))

    def team(self, team: TeamId) -> str:
        return sided_name(self.world, team, self.viewer)

    def platoon(self, key: PlatoonId) -> str:
        platoon = self.world.platoons[key]
        return f"{self.whose(platoon.side)} platoon {platoon.number} ({platoon.name})"

    def company(self, side: Side) -> str:
        if self.viewer is None:
            return self.whose(side)
        return "your company" if side == self.viewer else "the enemy"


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
        return f"{result.points} suppression"
    if result.roll is None:
        return "no effect"
    return f"a suppression roll at {signed(result.roll)}" if result.roll else "a suppression roll"
