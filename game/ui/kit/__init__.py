"""The widget kit. A scene cuts the window into boxes and fills them, afresh for each frame:

    def draw(self, ui: Ui) -> None:
        body = kit.page(ui, "New battle", self.back)
        form = kit.group(ui, body.cut_left(420), "Opponent")
        kit.choice(ui, kit.field(ui, form, "Skill"), "skill", SKILLS, self.skill, self.set_skill)
        ui.paragraph(form, "A pinned team can't advance (7.5).", theme.SMALL)
        kit.button(ui, form.cut_bottom(theme.ROW), "Begin", self.begin, primary=True)

Lengths are logical pixels, of which the window always has at least 1280×720.
"""

from game.ui.kit import theme
from game.ui.kit.charts import (
    BarShare,
    ChartLine,
    legend,
    line_chart,
    outcome_bar,
    percent,
    side_badge,
)
from game.ui.kit.controls import button, button_width, card, choice, opener, slider, stepper, toggle
from game.ui.kit.entry import text_area, text_entry
from game.ui.kit.layout import Box
from game.ui.kit.pages import field, group, page, section
from game.ui.kit.scrolling import scroll_area, scroll_list
from game.ui.kit.ui import Callback, Ui, Widget

__all__ = [
    "BarShare",
    "Box",
    "Callback",
    "ChartLine",
    "Ui",
    "Widget",
    "button",
    "button_width",
    "card",
    "choice",
    "field",
    "group",
    "legend",
    "line_chart",
    "opener",
    "outcome_bar",
    "page",
    "percent",
    "scroll_area",
    "scroll_list",
    "section",
    "side_badge",
    "slider",
    "stepper",
    "text_area",
    "text_entry",
    "theme",
    "toggle",
]
