"""The chance of being pinned, retreating or gone, volley after volley, from green to elite."""

from game.ui import kit
from game.ui.kit import Box, ChartLine, Ui, theme
from game.ui.odds_lab.attack import VOLLEYS
from game.ui.odds_lab.one_shot import LETTERS
from game.ui.odds_lab.results import LabResults, Run
from game.world.kinds import QUALITY_NAMES

ASSUMES = (
    "Exact odds, if nothing else happens between volleys: the target is never steadied (3.4), "
    "never rallies (7.7) or dodges, and stays in the same cover and range even when it retreats. "
    "Jams, free moves and burning hexes are left out."
)

_TITLES = ("Pinned or worse", "Retreating or gone", "Gone: routed, surrendered, eliminated")
_COUNTS = [str(count + 1) for count in range(VOLLEYS)]


def draw_volleys(ui: Ui, box: Box, results: LabResults) -> None:
    note = box.cut_bottom(ui.height(ASSUMES, box.w, theme.SMALL))
    ui.paragraph(note, ASSUMES, theme.SMALL)
    for letter, run, place in zip(LETTERS, results.runs, box.rows(2), strict=True):
        ui.panel(place, theme.PANEL, 10)
        inside = place.inset(12, 10)
        compared = f"{letter} · {run.rule_set.name} · {run.method}"
        title = compared if results.comparing else run.method
        ui.text(inside.cut_top(18, 4), title.upper(), theme.SECTION, may_shorten=True)
        _draw_run(ui, inside, run, letter)


def _draw_run(ui: Ui, box: Box, run: Run, letter: str) -> None:
    if isinstance(run.volleys_of, str):
        ui.paragraph(box, run.volleys_of, theme.BODY.tinted(theme.QUIET))
        return
    inks = ui.palette.good, ui.palette.points, ui.palette.bad, theme.TEXT
    colours = dict(zip(QUALITY_NAMES, inks, strict=True))
    for measure, (title, place) in enumerate(zip(_TITLES, box.columns(3), strict=True)):
        ui.text(place.cut_top(20, 2), title, theme.Style(14, True), may_shorten=True)
        series = [
            ChartLine(
                QUALITY_NAMES[quality], [float(t[measure]) for t in volleys_of], colours[quality]
            )
            for quality, volleys_of in run.volleys_of.items()
        ]
        name = f"{letter} {title}"
        kit.line_chart(ui, place, series, _COUNTS, x_title="Volleys", chances=True, name=name)
