"""A chart as a picture that stands alone, and its numbers as rows."""

import io
from collections.abc import Iterator, Sequence
from fractions import Fraction

import pygame

from game.rules.odds.volleys import Cumulative
from game.ui.kit import Ui, theme
from game.ui.kit.ui import Host
from game.ui.odds_lab.attack import Reading
from game.ui.odds_lab.one_shot import LETTERS, draw_cards
from game.ui.odds_lab.results import LabResults
from game.ui.odds_lab.volley_charts import draw_volleys
from game.world.kinds import QUALITY_NAMES

_SIZE, _SCALE = (1000, 760), 2
_CHANCE = ("chance", "exactly")


def picture(host: Host, results: LabResults, *, volleys: bool) -> bytes:
    """A PNG, the same size whatever the window's."""
    ui = Ui(host)
    ui.begin(pygame.Surface([_SCALE * length for length in _SIZE]), _SCALE)
    ui.fill(ui.screen, theme.TABLE)
    box = ui.screen.inset(24, 18)
    ui.paragraph(box, results.caption(any_quality=volleys), theme.HEADING, 2, links=False)
    names = [each.name for each in results.rule_sets]
    if results.comparing:
        names = [f"{letter}: {name}" for letter, name in zip(LETTERS, names, strict=True)]
    credit = " · ".join(("Heads Down, exact odds", *names))
    ui.text(box.cut_top(20, 12), credit, theme.SMALL, may_shorten=True)
    if volleys:
        draw_volleys(ui, box, results)
    else:
        draw_cards(ui, box, results, None, lambda _: None)
    file = io.BytesIO()
    pygame.image.save(ui.surface, file, "chart.png")
    return file.getvalue()


def _chance(chance: Fraction) -> tuple[float, str]:
    """The fraction is in words, since a spreadsheet would read 1/12 as a date."""
    return float(chance), f"{chance.numerator} in {chance.denominator}"


def one_shot_rows(results: LabResults) -> Iterator[Sequence[str | float]]:
    """Each attack's outcomes add up to 1; its side effects stand apart from them."""
    yield "trial", "rules", "attack", "what", "result", "points", *_CHANCE
    for method, readings in results.readings.items():
        for rule_set, reading in zip(results.rule_sets, readings, strict=True):
            if not isinstance(reading, Reading):
                continue
            odds, head = reading.odds, (results.caption(), rule_set.name, method)
            for outcome, chance in sorted(odds.outcomes.items()):
                yield *head, "outcome", outcome.state, outcome.points, *_chance(chance)
            for effect in ("hit", "fire", "free_moves", "jam"):
                if chance := getattr(odds, effect):
                    yield *head, "side effect", effect, "", *_chance(chance)


def volley_rows(results: LabResults) -> Iterator[Sequence[str | float]]:
    yield "trial", "rules", "attack", "quality", "volleys", "result", *_CHANCE
    caption = results.caption(any_quality=True)
    for rule_set, method, by_quality in results.runs:
        if isinstance(by_quality, str):
            continue
        for quality, volleys_of in by_quality.items():
            head = (caption, rule_set.name, method, QUALITY_NAMES[quality])
            for count, toll in enumerate(volleys_of, 1):
                for result, chance in zip(Cumulative._fields, toll, strict=True):
                    yield *head, count, result, *_chance(chance)
