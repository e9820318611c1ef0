"""The settings screen. A change holds at once, and for good."""

from collections.abc import Callable

from msgspec.structs import asdict

from game.files.settings import SCALES, Settings
from game.ui import kit
from game.ui.art.counters import CounterLook, counter
from game.ui.kit import Box, Ui, theme
from game.ui.shell import dialogs
from game.ui.shell.display import LAID_OUT_FOR
from game.ui.shell.scene import Scene

_SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
_ELSEWHERE = {"keys", "listen_on", "port", "address", "lessons_won"}
_SAMPLES = (
    CounterLook(0, "riflemen", 1, points=2, pinned=True),
    CounterLook(0, "medium_tank", 2, 5, leader=-1),
    CounterLook(1, "machine_gun_team", 3, points=5, retreating=True),
    CounterLook(1, "half_track", 4),
)
_SWITCHES = {
    "full_screen": ("Full screen", "Fill the whole display."),
    "hex_grid": ("Hex grid", "Draw the edges of the hexes over the map."),
    "reduced_motion": ("Reduced motion", "Nothing slides, shakes or flickers."),
    "full_dice": (
        "Show the dice in full",
        "Every roll comes with its whole sum, the fire table and the number of its rule.",
    ),
    "follow_enemy": ("Follow the enemy's turn", "The map moves to show each enemy order."),
    "edge_panning": ("Pan at the edges", "The map moves when the mouse is at the window's edge."),
    "ask_before_ending": (
        "Ask before ending a phase",
        "Asks once if you have useful actions left.",
    ),
}


class SettingsScene(Scene):
    def draw(self, ui: Ui) -> None:
        about = "Changes are kept as you make them."
        body = kit.page(ui, "Settings", self.back, about=about, width=1120)
        left, right = body.cut_top(528).columns(2, theme.MARGIN)
        self._draw_display(ui, kit.group(ui, left.cut_top(222, theme.MARGIN), "Display"))
        self._draw_colours(ui, kit.group(ui, left, "Colours"))
        self._draw_motion(ui, kit.group(ui, right.cut_top(222, theme.MARGIN), "Motion and sound"))
        play = kit.group(ui, right, "Play")
        self._switches(ui, play, "full_dice", "follow_enemy", "edge_panning", "ask_before_ending")
        keys, restore = play.cut_bottom(theme.ROW).columns(2)
        kit.button(ui, keys, "Change keys", self.app.open_help, action="help")
        tip = "Put everything on this page back as it came. Your keys stay."
        kit.button(ui, restore, "Restore defaults", self._ask_to_restore, tip=tip)

    def _draw_display(self, ui: Ui, column: Box) -> None:
        own = self.app.display.own_scale
        wanted = self.app.settings.scale or own
        kit.stepper(
            ui,
            kit.field(ui, column, "Interface scale", 300),
            "scale",
            wanted,
            SCALES,
            lambda percent: self.app.change(scale=None if percent == own else percent),
            step=25,
            label=f"{wanted}%",
            tip=f"The size of text and buttons. This display's own is {own}%.",
        )
        self._switches(ui, column, "full_screen", "hex_grid")
        actual = round(100 * self.app.scale / self.app.display.density)
        if actual < wanted:
            size = "×".join(str(length * wanted // 100) for length in LAID_OUT_FOR)
            note = f"This window has room for {actual}%. A scale of {wanted}% needs {size} or more."
            ui.paragraph(column, note, theme.SMALL.tinted(theme.ACCENT))

    def _draw_colours(self, ui: Ui, column: Box) -> None:
        names = {key: palette.label for key, palette in theme.PALETTES.items()}
        row, tip = column.cut_top(theme.ROW), "Colours that stay apart for colour-blind players."
        chosen = str(self.app.settings.palette)
        kit.choice(ui, row, "palette", names, chosen, self._setter("palette"), tip=tip)
        colours = ui.palette
        for look, box in zip(_SAMPLES, column.cut_top(120).columns(4), strict=True):
            ui.image(box, counter(look, ui.px(68), colours))
        shares = [
            kit.BarShare("no effect", 0.3, colours.no_effect),
            kit.BarShare("suppressed", 0.25, colours.points),
            kit.BarShare("pinned", 0.2, colours.pinned),
            kit.BarShare("retreats", 0.15, colours.retreats),
            kit.BarShare("eliminated", 0.1, colours.eliminated),
        ]
        kit.outcome_bar(ui, column.cut_top(26), shares)
        kit.legend(ui, column, shares)

    def _draw_motion(self, ui: Ui, column: Box) -> None:
        settings = self.app.settings
        row = kit.field(ui, column, "Animation")
        tip = "How fast moves, shots and dice play. Any click skips."
        kit.choice(ui, row, "speed", _SPEEDS, str(settings.speed), self._setter("speed"), tip=tip)
        self._switches(ui, column, "reduced_motion")
        row = kit.field(ui, column, "Volume")
        loudness = f"{settings.volume}%" if settings.volume else "Off"
        ui.text(row.cut_right(48), loudness, align="right")
        tip = "How loud the sounds are."
        kit.slider(ui, row, "volume", settings.volume, (0, 100), self._set_volume, step=5, tip=tip)

    def _switches(self, ui: Ui, column: Box, *settings: str) -> None:
        for setting in settings:
            label, tip = _SWITCHES[setting]
            on = getattr(self.app.settings, setting)
            kit.toggle(ui, column.cut_top(theme.ROW), label, on, self._setter(setting), tip=tip)

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.app.change(**{setting: value})

    def _set_volume(self, volume: int) -> None:
        self.app.change(volume=volume)
        self.app.play("dice")

    def _ask_to_restore(self) -> None:
        words = "Everything on this page goes back to how it came. Your keys stay as they are."
        ask = dialogs.warn(self.app, "Restore the defaults?", words, "Restore", self._restore)
        self.app.push(ask)

    def _restore(self) -> None:
        defaults = asdict(Settings())
        self.app.change(**{key: defaults[key] for key in defaults.keys() - _ELSEWHERE})
