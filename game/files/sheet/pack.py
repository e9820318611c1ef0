"""A scenario as one HTML file that needs no other: a play sheet, the companies and the map."""

from functools import partial
from string import ascii_lowercase, ascii_uppercase

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.battle.text.formatting import (
    Voice,
    capitalised,
    counted,
    kind_of_team,
    signed_or_zero,
    team_mark,
)
from game.battle.text.objectives import means, task, when_due
from game.board.hex_map import COMPASS
from game.board.hexes import Hex
from game.files.folders import shipped
from game.files.missions.areas import as_set_out, marked_areas
from game.files.rules.differences import changed_values, in_words
from game.files.rules.read import edition_rules
from game.files.scenario import Scenario
from game.files.sheet.paper_map import PaperMap
from game.files.sheet.rulebook import Rulebook
from game.rules.missions import mission_of
from game.rules.morale import losses_and_limit
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Side

_SIGN = b'<meta name="generator" content="Heads Down">'


def is_a_pack(data: bytes) -> bool:
    return _SIGN in data[:200]


def pack(scenario: Scenario, viewer: Side | None = None) -> str:
    """With a `viewer`, the templates are given only that side's view, as it would be under fog."""
    world, rules = scenario.as_known_to(viewer), scenario.rules
    standard = edition_rules(scenario.edition)
    tabletop, voice = as_set_out(scenario.battlefield, world), Voice(world, rules)
    house_rules = scenario.house_rules
    changes = [change for change in changed_values(standard, rules) if change[0] in house_rules]
    templates = Environment(
        loader=FileSystemLoader(shipped("assets", "sheet")), autoescape=True,
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True,
    )  # fmt: skip
    templates.filters |= {"signed": signed_or_zero, "capitalised": capitalised, "counted": counted}
    templates.globals |= {
        "name": scenario.name,
        "description": scenario.description,
        "turns": scenario.turns,
        "fog": scenario.fog,
        "nations": [force.nationality for force in scenario.forces],
        "briefings": _briefings(scenario, viewer),
        "house_rules": [(in_words(key), was, now) for key, was, now in changes],
        "rules": rules,
        "rulebook": Rulebook(rules, standard),
        "world": world,
        "how_it_is_won": mission_of(world).briefing(tabletop),
        "areas": list(marked_areas(tabletop)),
        "arrival_areas": partial(_arrival_areas, tabletop),
        "letters": ascii_uppercase + ascii_lowercase,
        "paper": PaperMap(scenario.battlefield, world.position.values()),
        "compass": COMPASS,
        "task": partial(task, voice),
        "means": partial(means, voice),
        "heavy_losses": partial(losses_and_limit, tabletop),
        "kind_of_team": partial(kind_of_team, world),
        "team_mark": partial(team_mark, world),
        "when_due": when_due,
    }
    return templates.get_template("pack.html").render()


def _briefings(scenario: Scenario, viewer: Side | None) -> list[dict[str, str]]:
    """Each side's, by heading. Where dice decide who attacks, each needs both."""
    if not scenario.plan:
        both = dict(zip(("If you attack", "If you defend"), scenario.briefings, strict=True))
        return [both if viewer in (None, side) else {} for side in SIDES]
    orders = [scenario.briefings[side != scenario.plan.first] for side in SIDES]
    return [{"Your orders": orders[side]} if viewer in (None, side) else {} for side in SIDES]


def _arrival_areas(tabletop: Tabletop, side: Side) -> list[tuple[int, list[Hex]]]:
    areas = tabletop.home(side).areas.items()
    return [(number, tabletop.board.hexes(hexes)) for number, hexes in areas if hexes]
