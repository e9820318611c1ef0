"""The battle as chosen so far: its ground, and a card for each company."""

from game.battle.text.formatting import Voice, counted
from game.battle.text.objectives import task
from game.board.hex_map import COMPASS
from game.files.scenario import Scenario
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.lobby.setup import Setup
from game.ui.map.map_pictures import MapPictures
from game.ui.picker import companies
from game.world.components import Side
from game.world.force import Force


def draw_scenario(
    ui: Ui, column: Box, scenario: Scenario, pictures: MapPictures, hidden: tuple[Side, ...]
) -> None:
    hex_map, head = scenario.hex_map, column.cut_top(36, 2)
    turns = counted(scenario.turns, "turn")
    facts = f"{hex_map.width}×{hex_map.height} hexes · {turns}"
    corner = head.cut_right(ui.width(facts, theme.SMALL))
    ui.text(corner, facts, theme.SMALL)
    ui.tip(corner, "The size of the map, and the most turns that the battle can last.")
    ui.text(head, scenario.name, theme.TITLE, may_shorten=True)
    with kit.scroll_area(ui, column.cut_top(2 * theme.BODY.line), "description") as inside:
        ui.paragraph(inside, scenario.description, theme.BODY.tinted(theme.QUIET), 0, links=False)
    for objective in scenario.plan.objectives[:4][::-1] if scenario.plan else ():
        voice = Voice(scenario.muster(), scenario.rules)
        words = f"{objective.name}, worth {objective.points}: {task(voice, objective)}"
        ui.text(column.cut_bottom(18, 0), words, theme.SMALL, may_shorten=True)
    pictures.draw_scenario(ui, column, scenario, hidden)


def draw_secret_company(ui: Ui, box: Box, force: Force, player: str) -> None:
    ui.fill(box, theme.CARD, theme.RADIUS)
    card = box.inset(12, 10)
    ui.text(card.cut_top(18, 0), player.upper(), theme.SECTION)
    ui.text(card.cut_top(28, 2), force.name, theme.HEADING, may_shorten=True)
    words = "Its list is a secret. You learn of each platoon when you meet it (14.1)."
    ui.paragraph(card, words, theme.BODY.tinted(theme.QUIET))


def draw_company(ui: Ui, box: Box, setup: Setup, side: int, player: str, pick: Callback) -> None:
    rules, force, cost = setup.scenario.rules, setup.scenario.forces[side], setup.cost(side)
    tip = f"{force.description}\nClick to see it all, or to pick another company.".strip()
    card = kit.card(ui, box, f"company {side + 1}", pick, tip=tip).inset(2, 4)
    top = card.cut_top(18, 0)
    ui.text(top.cut_right(64), "Change…", theme.SMALL, "right")
    ui.text(top, player.upper(), theme.SECTION)
    ui.text(card.cut_top(28, 2), force.name, theme.HEADING, may_shorten=True)
    # A platoon's last team says more about it than its leader's does.
    numbers = range(1, len(force.platoons) + 1)
    counters = [companies.looks(rules, force, number, side)[-1] for number in numbers]
    size = max(24, min(40, card.w // len(counters) - 3))
    companies.draw_counters(ui, card.cut_top(50, 4), counters, size, 4)
    if setup.is_set:
        edge = COMPASS[setup.scenario.muster().companies[side].edge]
        facts = filter(None, (force.nationality, edge, companies.strength(force)))
        ui.text(card, " · ".join(facts), theme.SMALL, may_shorten=True)
        return
    companies.draw_spending(ui, card.cut_top(6, 4), rules, force, setup.budget)
    share = companies.recce_share(rules, force)
    ui.text(card.cut_left(80), share, theme.SMALL.tinted(theme.LINK))
    style = theme.SMALL.tinted(ui.palette.bad) if cost > setup.budget else theme.SMALL
    ui.text(card, f"costs {cost} of {setup.budget}", style, "right", may_shorten=True)
