import pygame

from game.ui import kit
from game.ui.kit import Box, theme
from game.ui.shell.scene import Scene


class Tally(Scene):
    count = drawn = 0

    def draw(self, ui):
        ui.fill(ui.screen, theme.PANEL)
        self.box = Box(20, 20, 300, 200)
        ui.keep("Tally", self.box, self.count, self._draw)

    def _draw(self, box):
        self.drawn += 1
        kit.button(self.ui, box.cut_top(40, 0), f"Count {self.count}", self._add, name="Add")

    def _add(self):
        self.count += 1


def test_a_kept_part_looks_and_works_the_same_until_its_state_changes(drive):
    game = drive(Tally)
    scene, surface = game.scene, game.app.display.surface
    before = scene.drawn, pygame.image.tobytes(surface, "RGB"), game.text()
    game.hover((600, 600))
    assert (scene.drawn, pygame.image.tobytes(surface, "RGB"), game.text()) == before
    assert scene.box.top == 60
    game.click("Add")
    assert game.text() == "Count 1"


def test_kept_and_fresh_parts_all_keep_their_tooltips(drive):
    ui = drive().scene.ui

    def two_tips(words, box):
        ui.tip(box.cut_top(20), f"{words} one")
        ui.tip(box.cut_top(20), f"{words} two")

    for frame in range(2):
        ui.begin(ui.surface, 1)
        ui.keep("Still", Box(0, 0, 100, 100), None, lambda box: two_tips("still", box))
        ui.keep("Changing", Box(0, 100, 100, 100), frame, lambda box: two_tips("changing", box))
        tips = [widget.tip for widget in ui.widgets.values()]
        assert tips == ["still one", "still two", "changing one", "changing two"]


def test_lines_half_scrolled_out_of_view_do_not_count_as_overlapping(drive):
    ui = drive().scene.ui
    for edge in range(100, 140):
        ui.begin(ui.surface, 1)
        with ui.clipped(pygame.Rect(0, edge, 400, 200)):
            ui.text(pygame.Rect(0, 100, 400, 20), "A title")
            ui.text(pygame.Rect(0, 120, 400, 18), "and the line under it")
        assert ui.faults() == []
