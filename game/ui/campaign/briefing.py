"""The next battle, as it would be fought by the platoons that are chosen."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ai.campaign.quartermaster import best_platoons
from game.battle.text.formatting import Voice, counted, listed
from game.battle.text.objectives import means, task
from game.files.campaigns.battles import CampaignScenario
from game.files.campaigns.progress import Progress
from game.files.rules.differences import in_brief
from game.files.scenario import Scenario
from game.rules.missions.objectives import can_claim
from game.ui import kit
from game.ui.campaign import words
from game.ui.kit import Box, Ui, Widget, theme
from game.ui.map.map_pictures import MapPictures
from game.ui.picker.companies import strength
from game.ui.shell.scene import Scene, Shell
from game.world.objectives import in_a_sentence

_FACTS = theme.SMALL.tinted(theme.TEXT)


class NextBattle:
    def __init__(self, progress: Progress, battle: CampaignScenario) -> None:
        """Raises FileError."""
        number = battle.number
        chosen = progress.chosen or best_platoons(progress.rules, progress.company, battle)
        self._scenario = scenario = chosen and progress.as_it_stands(battle, chosen)
        self._warning = " ".join(_out_of_reach(scenario)) if scenario else ""
        self._orders = battle.briefing
        self._sections = {
            "What has gone before": [*map(words.effect_told, progress.effects_on(number))],
            "What hangs on it": [*words.stakes(progress.campaign, number, progress.options)],
        }
        self._enemy = ""
        if scenario:
            voice = Voice(scenario.as_known_to(0 if scenario.fog else None), scenario.rules, 0)
            title = f"{battle.scenario.mission.label}, {counted(scenario.turns, 'turn')}"
            self._sections[title] = [*_facts(voice, battle, scenario)]
            size = [] if scenario.has_secret_list(1) else [strength(scenario.forces[1])]
            self._enemy = f"{scenario.forces[1].name}: {'; '.join([*size, *means(voice, 1)])}."

    def draw(self, ui: Ui, box: Box, pictures: MapPictures, app: Shell) -> None:
        if scenario := self._scenario:
            side = box.cut_right(box.w * 2 // 5, 4)
            place, hidden = side.cut_top(min(side.w, side.h * 3 // 5)), (1,) if scenario.fog else ()
            draw = partial(pictures.draw_scenario, scenario=scenario, hidden=hidden)
            tip = "Look at the ground."
            ui.add(Widget("the map", place, tip, lambda: app.push(_LargeMap(app, draw))))
            draw(ui, place)
            with kit.scroll_area(ui, side, "The enemy") as column:
                _draw_section(ui, column, "The enemy", [self._enemy])
        with kit.scroll_area(ui, box, "Briefing") as column:
            if self._warning:
                ui.paragraph(column, self._warning, theme.BODY.tinted(ui.palette.bad), links=False)
            ui.paragraph(column, self._orders, links=False)
            for title, lines in self._sections.items():
                _draw_section(ui, column, title, lines)


class _LargeMap(Scene):
    modal = True

    def __init__(self, app: Shell, draw: Callable[[Ui, Box], None]) -> None:
        super().__init__(app)
        self._draw = draw

    def draw(self, ui: Ui) -> None:
        with ui.floating(ui.screen.centred(ui.screen.h * 4 // 3, ui.screen.h - 24)) as inside:
            close = inside.cut_bottom(theme.ROW).cut_right(130)
            kit.button(ui, close, "Close", self.back, action="back", primary=True)
            self._draw(ui, inside)


def _draw_section(ui: Ui, column: Box, title: str, lines: list[str]) -> None:
    if lines:
        ui.text(column.cut_top(theme.SECTION.line, 2), title.upper(), theme.SECTION)
        ui.paragraph(column, "\n".join(lines), _FACTS, links=False)


def _facts(voice: Voice, battle: CampaignScenario, scenario: Scenario) -> Iterator[str]:
    objectives = scenario.objectives
    plain = [it for it in objectives if it.ground and not it.deadline]
    if not scenario.plan:
        yield "Recce scores by leaving from the enemy's edge, and so does his."
    if plain:
        yield f"Hold {listed([f'{in_a_sentence(it.name)} ({it.points})' for it in plain])}."
    yield from (f"{task(voice, it)} ({it.points})." for it in objectives if it not in plain)
    for platoon in battle.attached:
        yield f"Attached to you: {platoon.name}, of {counted(len(platoon.teams), 'team')}."
    if given := [*means(voice, 0)]:
        yield f"You have {'; '.join(given)}."
    if scenario.house_rules:
        yield f"House rules: {in_brief(scenario.house_rules)}."


def _out_of_reach(scenario: Scenario) -> Iterator[str]:
    world = scenario.companies()
    teams, objectives = world.teams_of(0), scenario.objectives
    if any(it.ground for it in objectives) and not any(can_claim(world, it) for it in teams[1:]):
        yield "None of these platoons can claim ground (12.3)."
    for it in objectives:
        if it.seeker == 0 and it.leavers > len(teams):
            yield f"“{it.name}” needs {it.leavers} teams, and you are bringing {len(teams)}."
    if not scenario.plan and not any(world.teams[team].kind.recce for team in teams):
        yield "With no recce, you can win only by breaking the enemy (11.7)."
