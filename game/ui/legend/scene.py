"""A map's tiles, commonest first. The player clicks a terrain for each, and saves the legend."""

from functools import partial
from pathlib import Path

from game.battle.text.formatting import counted
from game.files.kinds import FileKind, kind_of
from game.files.maps.legend import Meaning
from game.files.maps.legend_draft import LegendDraft
from game.files.maps.painter.paint import LEVELS
from game.rules.data import RulesData
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.legend.pictures import TilePictures
from game.ui.picker.terrains import draw_terrains, terrain_name
from game.ui.shell import dialogs
from game.ui.shell.scene import Scene, Shell


def _in_words(meaning: Meaning) -> str:
    terrain, level, road = meaning
    parts = (terrain_name(terrain or ""), "road" if road else "", f"level {level}" if level else "")
    return ", ".join(filter(None, parts)).capitalize() or "Decoration"


class LegendScene(Scene):
    def __init__(self, app: Shell, path: Path, rules: RulesData, then: Callback) -> None:
        """`then` is called once the legend is saved. Raises FileError."""
        super().__init__(app)
        self._rules, self._then = rules, then
        self._draft = draft = LegendDraft(path, rules.terrain)
        self._pictures = draft.picture and TilePictures(draft.picture, draft.tiles)
        self._chosen = draft.next_unnamed(-1) or 0

    def back(self) -> None:
        if self._draft.changed:
            words = "The terrains that you have chosen will be lost."
            title = "Leave without saving the legend?"
            self.app.push(dialogs.warn(self.app, title, words, "Leave", self.app.pop))
        else:
            self.app.pop()

    def dropped(self, path: Path) -> bool:
        """A legend that is ready made goes to the screen that asked for one."""
        if kind_of(path) is not FileKind.LEGEND or self.app.scene is not self:
            return False
        self.app.pop()
        return self.app.scene.dropped(path)

    def draw(self, ui: Ui) -> None:
        draft, about = self._draft, "Click a terrain for each tile. You need do this only once."
        body = kit.page(ui, "What is each tile?", self.back, about=about)
        tiles = kit.group(ui, body.cut_left(320, 12), "Tiles, commonest first")
        keys, choose = [tile.key for tile in draft.tiles], self._choose
        row = partial(self._draw_row, ui)
        kit.scroll_list(ui, tiles, "tile", keys, self._chosen, choose, row_height=60, draw_row=row)
        self._draw_meanings(ui, kit.group(ui, body.cut_left(372, 12)))
        foot = body.cut_bottom(48, 12)
        self._draw_map(ui, kit.group(ui, body))
        barred = "" if draft.has_terrain else "Give a terrain to at least one tile."
        save, tip = foot.cut_right(200, 12), "Keep it with the map, and use the map."
        kit.button(ui, save, "Save the legend", self._save, primary=True, tip=tip, disabled=barred)
        left = draft.meanings.count(None)
        words = f"{counted(left, 'tile')} to go. Any that you leave are decoration."
        ui.text(foot, words if left else "Every tile is named.", theme.SMALL, may_shorten=True)

    def _draw_tile(self, ui: Ui, box: Box, index: int) -> None:
        if self._pictures and (art := self._draft.tiles[index].art):
            ui.image(box, self._pictures.tile(art, ui.pixels(box).size))
        else:
            ui.text(box, "?", theme.HEADING.tinted(theme.FAINT), "centre")

    def _draw_row(self, ui: Ui, row: Box, index: int) -> None:
        tile, meaning = self._draft.tiles[index], self._draft.meanings[index]
        self._draw_tile(ui, row.cut_left(52, 10).centred(52, 52), index)
        said, about = row.centred(row.w, 42).rows(2, 0)
        style = theme.STRONG if meaning else theme.BODY.tinted(theme.ACCENT)
        ui.text(said, _in_words(meaning) if meaning else "Not named yet", style, may_shorten=True)
        ui.text(about, tile.about, theme.SMALL, may_shorten=True)

    def _draw_meanings(self, ui: Ui, column: Box) -> None:
        tile, named = self._draft.tiles[self._chosen], self._draft.meanings[self._chosen]
        now, head = named or Meaning(), column.cut_top(88, 10)
        self._draw_tile(ui, head.cut_left(88, 12), self._chosen)
        key, about = head.centred(head.w, 44).rows(2, 0)
        ui.text(key, tile.key, theme.STRONG, may_shorten=True)
        ui.text(about, tile.about, theme.SMALL, may_shorten=True)
        levels = {level: str(level) for level in range(max(len(LEVELS), now.level or 0) + 1)}
        row, tip = kit.field(ui, column, "Level", 60), "High ground sees over what is lower (1.3)."
        kit.choice(ui, row, "Level", levels, now.level or 0, self._set_level, tip=tip)
        row, tip = column.cut_top(theme.ROW), "A road runs through it. Over water it is a bridge."
        kit.toggle(ui, row, "Road", now.road, self._set_road, tip=tip)
        label = "No terrain of its own"
        tip = "It is drawn over other tiles, and their terrain counts. Alone, it is off the board."
        kit.button(ui, column.cut_bottom(theme.ROW), label, partial(self._name, None), tip=tip)
        with kit.scroll_area(ui, column, "terrains") as inside:
            draw_terrains(ui, inside, self._rules, now.terrain, self._name)

    def _draw_map(self, ui: Ui, box: Box) -> None:
        ui.text(box.cut_top(28, 2), self._draft.path.name, theme.HEADING, may_shorten=True)
        if self._pictures:
            ui.text(box.cut_top(20), "A dot marks each hex that has this tile.", theme.SMALL)
            ui.image(box, self._pictures.marked(self._chosen, ui.pixels(box).size))
        else:
            why = "\n\n".join(map(str, self._draft.warnings)) or "Its tiles have no pictures."
            with kit.scroll_area(ui, box, "warnings") as inside:
                ui.paragraph(inside, why, links=False)

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _set_level(self, level: int) -> None:
        self._change(level=level)

    def _set_road(self, road: bool) -> None:
        self._change(road=road)

    def _change(self, **parts: object) -> None:
        meanings = self._draft.meanings
        now = meanings[self._chosen] or Meaning()
        meanings[self._chosen] = now._replace(**parts)  # type: ignore[arg-type]

    def _name(self, terrain: str | None) -> None:
        self._change(terrain=terrain)
        if (following := self._draft.next_unnamed(self._chosen)) is not None:
            self._chosen = following

    def _save(self) -> None:
        saved = self._draft.save()
        self.app.pop()
        self.app.toast(f"The legend is saved as {saved}")
        self._then()
