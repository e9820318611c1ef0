"""The end screen, which tells the battle."""

from functools import partial

import pygame
from pygame import Surface

from game.ai.review.review import Review, review_of
from game.ai.review.turning_points import TurningPoint
from game.battle.record import statistics
from game.battle.text.formatting import side_names
from game.files.campaigns.folder import progress_files
from game.files.catalogue import find
from game.files.course import AFTERWARDS, PLAYER, lesson_of, lessons
from game.files.kinds import FileKind
from game.files.scenario import fresh_seed
from game.referee import summary
from game.referee.match import HUMAN, Match
from game.rules.missions import mission_of
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.portrait import portrait
from game.ui.result.review_panel import draw_review
from game.ui.result.score_panel import draw_losses, draw_score
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell
from game.world.components import SIDES, Side

_BANNER = 124
_LARGEST = (1680, 860)
_TILE = 176
_LOSSES = 164
_WIDEST_FIELD = 2048


class ResultScene(Scene):
    """The verdict on a battle that is over. Esc goes back to the screen beneath."""

    def __init__(self, app: Shell, match: Match, remark: str = "") -> None:
        super().__init__(app)
        self._remark = remark or f"Seed {match.seed}"
        journal = match.journal
        assert journal.battle.result
        self._match, self._world, self._result = match, journal.battle.world, journal.battle.result
        self._names = side_names(self._world)
        self._turns, self._exits = statistics.turns(journal), statistics.exits(journal)
        self._review: Review | None = None
        self._shown = False
        self._campaign = match.campaign if match.campaign in progress_files() else None
        self._field: Surface | None = None
        self._strip = Surface((0, 0))

    @property
    def busy(self) -> bool:
        return self._review is None

    def update(self, dt: float) -> None:
        # The review takes a moment, so the verdict is shown first.
        if self._shown and self._review is None:
            self._review = review_of(self._match.journal, self._match.lone_human)

    def draw(self, ui: Ui) -> None:
        screen = ui.screen
        ui.fill(screen, theme.TABLE)
        spare = max(0, screen.h - _BANNER - _LARGEST[1])
        self._draw_banner(ui, screen.cut_top(_BANNER + min(spare, 96), 0))
        body = screen.inset(theme.MARGIN, 12).centred(*_LARGEST)
        self._draw_buttons(ui, body.cut_bottom(theme.ROW, 12))
        left, right = body.cut_left(body.w * 28 // 100, 12), body.cut_right(body.w * 47 // 100, 12)
        lost = kit.group(ui, left.cut_bottom(_LOSSES, 12))
        with kit.scroll_area(ui, _widened(kit.group(ui, left, "The score")), "score") as column:
            draw_score(ui, column, self._world, self._result, self._exits)
            why = summary.why_verdict(self._match.journal.battle.tabletop, self._result)
            ui.paragraph(column, why, theme.SMALL)
        draw_losses(ui, lost, self._world, self._result)
        self._draw_charts(ui, body)
        side = self._match.lone_human or 0
        name = side_names(self._world, 24)[side]
        whose = f"{name}'s" if self._match.lone_human is None else "Your"
        inside = kit.group(ui, right, f"{whose} chance of winning, by turn")
        if self._review:
            draw_review(ui, inside, self._review, self._names, side, self._watch)
        self._shown = True

    def _draw_banner(self, ui: Ui, banner: Box) -> None:
        ui.image(banner, self._backdrop(ui.pixels(banner).size))
        ui.fill(Box(banner).cut_bottom(2), theme.ACCENT)
        inside = banner.inset(theme.MARGIN, 0).centred(_LARGEST[0], 96)
        for side in reversed(SIDES):
            self._draw_tile(ui, inside.cut_right(_TILE, 12), side)
        inside = inside.inset(theme.MARGIN, 0)
        ui.text(inside.cut_top(18, 0), self._match.title.upper(), theme.SECTION, may_shorten=True)
        verdict = summary.verdict(self._match, self._result)
        ui.text(inside.cut_top(54, 0), verdict, theme.Style(42, True), may_shorten=True)
        how = summary.how(self._world, self._result)
        if ui.width(how) <= inside.w:
            ui.paragraph(inside, how)
        else:
            ui.text(inside, how, may_shorten=True)

    def _backdrop(self, size: tuple[int, int]) -> Surface:
        """A strip across the middle of the field, dark enough at the left to carry words."""
        if self._strip.size != size:
            if self._field is None:
                across = min(size[0], _WIDEST_FIELD)
                self._field = portrait(self._match, (across, across), self.app.palette)
            inside = self._field.get_rect().scale_by(0.94).clip(self._field.get_rect())
            part = pygame.Rect((0, 0), size).fit(inside)
            self._strip = Surface(size)
            self._strip.fill(theme.TABLE)
            self._strip.blit(pygame.transform.smoothscale(self._field.subsurface(part), size))
            shade = Surface((4, 1), pygame.SRCALPHA)
            for x, alpha in enumerate((238, 222, 165, 90)):
                shade.set_at((x, 0), theme.fade(theme.TABLE, alpha))
            self._strip.blit(pygame.transform.smoothscale(shade, size))
        return self._strip

    def _draw_tile(self, ui: Ui, box: Box, side: Side) -> None:
        radius, colour = 0 if side else 14, ui.palette.sides[side]
        ui.shadow(box)
        if self._result.winner == side:
            ui.fill(box.inflate(8, 8), theme.ACCENT, radius and radius + 4)
            ui.fill(box.inflate(2, 2), theme.INK, radius and radius + 1)
        ui.fill(box, colour, radius)
        inside = box.inset(10, 6)
        attacker = self._world.attacker
        role = "" if attacker is None else mission_of(self._world).wording.roles[side != attacker]
        player = self._match.names[side] or summary.player_name(self._match.sides[side])
        who = ", ".join(filter(None, (player, role)))
        ink = theme.ink_on(colour)
        small, strong = theme.SMALL.tinted(ink), theme.STRONG.tinted(ink)
        ui.text(inside.cut_top(20, 0), self._names[side], strong, "centre", may_shorten=True)
        ui.text(inside.cut_bottom(18, 0), who, small, "centre", may_shorten=True)
        ui.text(inside, str(self._result.score[side]), theme.Style(40, True, ink), "centre")

    def _draw_charts(self, ui: Ui, box: Box) -> None:
        names, bright = self._names, ui.palette.bright
        labels = [str(turn.number) for turn in self._turns]
        strength = [turn.strength for turn in self._turns]
        suppression = [turn.suppression for turn in self._turns]
        charts = {
            "strength": ("Strength: teams left, by turn", strength),
            "suppression": ("Suppression: the most at once, by turn", suppression),
        }
        for place, (name, (title, pairs)) in zip(box.rows(2, 12), charts.items(), strict=True):
            series = [
                kit.ChartLine(names[side], [pair[side] for pair in pairs], bright(side))
                for side in SIDES
            ]
            kit.line_chart(ui, kit.group(ui, place, title), series, labels, name=name)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        tip = "Go back to the map, as the battle left it."
        kit.button(ui, row.cut_left(200), "Look at the field", self.back, action="back", tip=tip)
        tip = "Go through the battle again, and take it over at any point."
        kit.button(ui, row.cut_left(170), "Watch the replay", self._watch, tip=tip)
        tip = "Leave this battle."
        if campaign := self._campaign:
            place, go = row.cut_right(220), partial(self.app.to_menu, routes.ToCampaign(campaign))
            kit.button(ui, place, "Back to the campaign", go, primary=True)
        if (lesson := lesson_of(self._match)) is not None:
            self._draw_course(ui, row, lesson)
        place, led_on = row.cut_right(130), campaign or lesson is not None
        kit.button(ui, place, "Main menu", self.app.to_menu, primary=not led_on, tip=tip)
        if HUMAN in self._match.sides and not led_on and self._match.own_side is None:
            tip = "Play it again with new dice, each with the other's company."
            swap = partial(self._play_again, swapped=True)
            kit.button(ui, row.cut_right(130), "Swap sides", swap, tip=tip)
            tip = "Play it again with the same companies, and new dice."
            kit.button(ui, row.cut_right(130), "Rematch", self._play_again, tip=tip)
        about = f"{self._remark} · {len(self._match.journal.entries)} orders"
        ui.text(row.inset(theme.GAP, 0), about, theme.SMALL, "right", may_shorten=True)

    def _draw_course(self, ui: Ui, row: Box, lesson: int) -> None:
        """Each lesson leads to the next, and the last to a real battle."""
        won, to_menu = self._result.winner == PLAYER, self.app.to_menu
        onward: routes.Route = routes.ToLobby(file=find(FileKind.SCENARIO, AFTERWARDS))
        label, tip = "On to The Trench Line", "A real battle, with no coach."
        if lesson + 1 < len(lessons()):
            onward, label, tip = (
                routes.ToLesson(lesson + 1),
                "Next lesson",
                lessons()[lesson + 1].title,
            )
        kit.button(ui, row.cut_right(210), label, partial(to_menu, onward), primary=won, tip=tip)
        again, tip = partial(to_menu, routes.ToLesson(lesson)), "The same lesson, with new dice."
        kit.button(ui, row.cut_right(130), "Try again", again, primary=not won, tip=tip)

    def _play_again(self, *, swapped: bool = False) -> None:
        self.app.to_menu(routes.ToSavedBattle(self._match.again(fresh_seed(), swapped=swapped)))

    def _watch(self, point: TurningPoint | None = None) -> None:
        if isinstance(self.app.stack[-2].route, routes.ToReplay):
            self.app.pop()
            if point is None:
                return
            self.app.pop()
        self.app.push(routes.ToReplay(self._match, point))


def _widened(box: Box) -> Box:
    """Let a scroll bar stand in the panel's margin, so that figures line up with those below."""
    return Box(box.x, box.y, box.w + 12, box.h)
