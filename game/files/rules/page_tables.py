"""The tables and phrases of the rules page that are written from the rules data, as Markdown."""

import re
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from game.battle.text.formatting import capitalised, counted, listed, signed
from game.board.terrain import Cover, Going, Terrain
from game.files.problems import printable
from game.rules.data import MeleeResult, RulesData
from game.rules.melee import melee_result
from game.rules.missions.probing_attack import result_of
from game.rules.skill_check import Check
from game.world.components import Ending
from game.world.kinds import QUALITY_NAMES, Armour, Protection, TeamKind

_HYPHENATED = {"half_tracked": "half-tracked", "set_up": "set-up"}


def _literal(text: str) -> str:
    """A name from a rules file, which Markdown must show as it was typed."""
    return re.sub(r"[\\`*_\[\]<>|&~]", r"\\\g<0>", printable(" ".join(text.split())))


def _words(key: str) -> str:
    return _literal(_HYPHENATED.get(key, key.replace("_", " ")))


def _listed(items: Iterable[str], joint: str) -> str:
    return listed([*items] or ["no terrain"], joint)


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table. A column is centred if its head starts with `^`."""
    rule = "|".join(":-:" if head.startswith("^") else "---" for head in heads)
    titles = [head.removeprefix("^") for head in heads]
    first, *rest = (f"| {' | '.join(map(str, row))} |" for row in (titles, *rows))
    return "\n".join((first, f"|{rule}|", *rest))


def _terrain(rules: RulesData) -> str:
    def row(key: str, terrain: Terrain) -> list[str]:
        shift = rules.shifts.cover[terrain.cover]
        bare = terrain.cover == Cover.NONE and not shift
        limited = terrain.only and terrain.going is not Going.IMPASSABLE
        only = f"; {_listed(map(_words, terrain.only), 'and')} only" if limited else ""
        return [
            capitalised(_words(key)),
            "none" if bare else f"{terrain.cover} ({signed(shift)})",
            f"{terrain.going}{only}",
            "yes" if terrain.blocks_sight else "",
            "yes" if terrain.burns else "",
        ]

    heads = ("Terrain", "Cover (shift)", "Going", "^Blocks sight", "^Burns")
    return _table(heads, (row(*each) for each in rules.terrain.items()))


def _weapons(rules: RulesData) -> str:
    rows = (
        (
            capitalised(_literal(weapon.name)),
            "{}–{}".format(*weapon.range),
            *(weapon.columns.get(armour) or "–" for armour in Armour),
            ", ".join(map(_words, weapon.traits)),
        )
        for weapon in rules.weapons.values()
    )
    return _table(("Weapon", "^Range", *(f"^{each.title()}" for each in Armour), "Traits"), rows)


def _teams(rules: RulesData) -> str:
    def row(kind: TeamKind) -> tuple[object, ...]:
        notes = {
            _words(kind.protection): kind.protection is not Protection.NONE,
            "recce": kind.recce,
            "carrier": kind.carrier,
            "takes riders": kind.takes_riders,
        }
        return (
            *(_literal(kind.name), kind.armour, kind.rat, kind.defence, kind.cq),
            _words(kind.moves),
            ", ".join(_literal(rules.weapons[key].name) for key in kind.weapons) or "none",
            ", ".join(note for note, holds in notes.items() if holds),
            kind.cost,
        )

    heads = ("Team", "Class", "^RAT", "^DEF", "^CQ", "Moves", "Weapons", "Notes", "^Price")
    return _table(heads, map(row, rules.teams.values()))


def _steps(rules: RulesData) -> str:
    rows = (
        (capitalised(_words(moves)), costs.road, costs.open, costs.rough)
        for moves, costs in rules.movement.steps.items()
    )
    return _table(("Movement type", "^Road", "^Open", "^Rough"), rows)


def _fire_table(rules: RulesData) -> str:
    heads = ("^Dice", *(f"^{column + 1}" for column in range(rules.last_column)))
    rows = sorted(rules.fire_table.items())
    return _table(heads, ((f"**{roll}**", *map(_literal, cells)) for roll, cells in rows))


def _melee(rules: RulesData) -> str:
    def harm(who: str, eliminated: bool, points: int) -> list[str]:
        if eliminated:
            return [f"the {who} is eliminated"]
        return [f"the {who} takes {counted(points, 'point')}"] if points else []

    def told(by: MeleeResult) -> str:
        target = harm("target", by.target_eliminated, by.target_points)
        attacker = harm("attacker", by.attacker_eliminated, by.attacker_points)
        return capitalised(", then ".join(target + attacker) or "nothing happens")

    checks = (check for check in Check if check is not Check.ROGUE_FAILURE)
    rows = ((capitalised(_words(check)), told(melee_result(rules, check))) for check in checks)
    return _table(("Check", "Result"), rows)


def _quality_costs(rules: RulesData) -> str:
    shares = sorted(rules.costs.quality.items())
    return _listed((f"{share}% if {QUALITY_NAMES.get(q, q)}" for q, share in shares), "or")


def _leaders(rules: RulesData) -> str:
    def price(flat: int, percent: int) -> str:
        return f"{flat} + {percent}%".removeprefix("0 + ") if percent else str(flat)

    costs = rules.costs
    rows = (
        (
            signed(by) if by else "0",
            price(flat, costs.leader_percent[by]),
            price(flat, costs.commander_percent[by]),
        )
        for by, flat in sorted(costs.leader.items(), reverse=True)
    )
    return _table(("^Modifier", "^Platoon leader", "^Company commander"), rows)


def _either(path: str, yes: str, no: str) -> Callable[[RulesData], str]:
    return lambda rules: yes if attrgetter(path)(rules) else no


def _nightfall(rules: RulesData) -> str:
    if not (turns := rules.mission.turns_to_nightfall):
        return "Night falls"
    since = "the last recce team on either side has left or been lost"
    return f"Night falls {counted(turns, 'turn')} after {since}, and at the latest"


def _first_exit(rules: RulesData) -> str:
    turn = rules.mission.first_exit_turn
    return "in any turn" if turn == 1 else f"from its side's turn {turn} on"


def _without_commander(rules: RulesData) -> str:
    quality = rules.morale.quality_without_commander
    return f"fails above {quality}" if quality else "fails without a roll"


def _diggable(rules: RulesData) -> str:
    kinds = (_words(key) for key, terrain in rules.terrain.items() if terrain.can_dig_in)
    return _listed(("open ground" if kind == "open" else kind for kind in kinds), "or")


def _example_score(rules: RulesData) -> str:
    won, lost = result_of(rules, Ending.DESTROYED, (2, 4), (1, 0), broken=1).score
    off = min(1, rules.mission.most_off_for_losses)
    return f"{rules.mission.full_score} − {off} + 2 − 4, for a score of {won} against {lost}"


def _marks(path: str) -> Callable[[RulesData], str]:
    return lambda rules: _listed([*map(str, attrgetter(path)(rules))] or ["no mark"], "and")


def _better_weapons(rules: RulesData) -> str:
    better: dict[str, list[str]] = {}
    for pair in rules.campaign.better_weapons:
        old, new = (
            rules.teams[kind].name.lower() if kind in rules.teams else kind for kind in pair
        )
        better.setdefault(old, []).append(new)
    return "; ".join(f"{old} to {listed(new, 'or')}" for old, new in better.items()) or "none"


TABLES: dict[str, Callable[[RulesData], str]] = {
    "terrain": _terrain,
    "weapons": _weapons,
    "teams": _teams,
    "leaders": _leaders,
    "steps": _steps,
    "fire_table": _fire_table,
    "melee": _melee,
}
PHRASES: dict[str, Callable[[RulesData], str]] = {
    "quality_costs": _quality_costs,
    "armed_platoons": _either("company.armed_platoons", "must have", "needn't have"),
    "recce_hides": _either(
        "ranges.recce_hides_in_the_open", "anywhere, even in the open", "in cover"
    ),
    "men_hide": _either("ranges.men_hide_in_the_open", "has gone to ground too", "hasn't"),
    "shaken_hide": _either("ranges.shaken_teams_hide", "may still have", "hasn't"),
    "unarmed_count": _either("company.unarmed_teams_count", "count like any other", "don't count"),
    "drives_from_cover": _either("suppressive_fire.drives_from_hard_cover", "may be", "can't be"),
    "area_fire": _either("area_fire.allowed", "may", "may not, in these rules,"),
    "takes_the_hex": _either(
        "melee.charger_takes_the_hex", "moves into it", "would move into it, but not in these rules"
    ),
    "losses_by": _either("morale.losses_by_teams", "armed teams", "platoons"),
    "nightfall": _nightfall,
    "all_gone": _either(
        "mission.leaving_is_safe",
        "it is destroyed only if it would have had to test ([10.2]), and hasn't made its exit",
        "it is destroyed unless it has made its exit",
    ),
    "quarry_left": _either("mission.leaving_is_safe", "for good", "unless that side breaks"),
    "empty_hexes": _either("support.burns_empty_hexes", "rolls too", "doesn't roll"),
    "too_late": _either("support.may_be_called_too_late", "may still be called", "is refused"),
    "stops_double": _either(
        "movement.unseeing_enemy_stops_double", "whether or not he can see", "only if he can see"
    ),
    "homeward": _either("movement.fall_back_homeward", "may not", "may"),
    "without_commander": _without_commander,
    "first_exit": _first_exit,
    "last_team": _either(
        "mission.heavy_losses_count_as_destroyed", "is broken", "isn't broken even"
    ),
    "diggable": _diggable,
    "smoke_in_probing_attack": _either(
        "mission.smoke_rounds", "as many in Probing Attack", "none in Probing Attack"
    ),
    "six_on_a_check": _either("suppression.six_always_fails", "a 6 always fails", "a 6 can pass"),
    "example_score": _example_score,
    "better_weapons": _better_weapons,
    "quality_rises": _marks("experience.quality_at"),
    "leader_rises": _marks("experience.leader_at"),
}
