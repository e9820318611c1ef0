"""What the picker shows of a force, a map, a scenario, house rules or a kind of team."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

from game.board.hex_map import HexMap
from game.files.catalogue import CatalogueEntry
from game.files.disk import read_text
from game.files.forces import checked, force_warnings, plain, read_force
from game.files.maps.tiled.read import LoadedMap, read_map
from game.files.maps.tiled.tiles_in_use import NeedsLegendError
from game.files.rules.read import load_rules
from game.files.scenario import Scenario
from game.files.toml.typed import KeyPath
from game.rules.data import RulesData
from game.rules.forces import force_cost
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.map_pictures import MapPictures
from game.ui.picker import companies
from game.ui.picker.dialog import Option, Preview, note, words
from game.world.components import SIDES
from game.world.force import Force


def force_preview(source: Path | Force, rules: RulesData, budget: int | None = None) -> Preview:
    if isinstance(source, Force):
        force = checked(source, rules, KeyPath(source.name))
    else:
        force = read_force(source, rules).force
    cost = force_cost(rules, force)
    warnings = list(force_warnings(force, rules, budget or cost, force.name))

    def draw(ui: Ui, box: Box) -> None:
        over = budget is not None and cost > budget
        head = box.cut_top(28, 2)
        price = f"Costs {cost}, over the budget of {budget}" if over else f"Costs {cost}"
        style = theme.STRONG.tinted(ui.palette.bad if over else theme.ACCENT)
        ui.text(head.cut_right(ui.width(price, style)), price, style)
        ui.text(head, force.name, theme.HEADING, may_shorten=True)
        facts = f"{companies.strength(force)}, {companies.recce_share(rules, force)}"
        ui.text(box.cut_top(20, 6), facts, theme.SMALL)
        with kit.scroll_area(ui, box, "preview") as column:
            for warning in warnings:
                caution = f"{warning.cause}. {warning.mend}"
                ui.paragraph(column, caution, theme.SMALL.tinted(theme.ACCENT), links=False)
            ui.paragraph(column, force.description, links=False)
            for number in range(len(force.platoons) + 1):
                row = column.cut_top(40, 2)
                ui.fill(row, theme.CARD, theme.RADIUS)
                companies.draw_platoon(ui, row.inset(12, 4), rules, force, number)

    return draw


def map_preview(source: Path | HexMap, rules: RulesData, legend: Path | None = None) -> Preview:
    if isinstance(source, HexMap):
        loaded = LoadedMap(source, None, (), ())
    else:
        try:
            loaded = read_map(source, rules.terrain, legend)
        except NeedsLegendError:
            if legend:
                raise
            about = "Its tiles don't say what terrain they are. Choose it, and click one for each."
            return words(source.name, about)
    hex_map, pictures = loaded.hex_map, MapPictures()

    def draw(ui: Ui, box: Box) -> None:
        ui.text(box.cut_top(28, 2), hex_map.name, theme.HEADING, may_shorten=True)
        ui.text(box.cut_top(20), f"{hex_map.width}×{hex_map.height} hexes", theme.SMALL)
        pictures.draw(ui, box, hex_map, loaded.picture, rules)

    return draw


def scenario_preview(scenario: Scenario) -> Preview:
    pictures, hidden = MapPictures(), SIDES if scenario.fog else ()

    def draw(ui: Ui, box: Box) -> None:
        ui.text(box.cut_top(28, 2), scenario.name, theme.HEADING, may_shorten=True)
        ui.text(box.cut_top(20), scenario.mission.label, theme.SMALL)
        pictures.draw_scenario(ui, box, scenario, hidden)

    return draw


def rules_options(
    entries: Sequence[CatalogueEntry], current: Path | None, choose: Callable[[Path | None], object]
) -> list[Option]:
    def preview(entry: CatalogueEntry) -> Preview:
        load_rules(entry.path)
        lines = read_text(entry.path).strip().split("\n")
        remarks = (line.lstrip("# ") for line in takewhile(lambda line: line[:1] == "#", lines))
        rest = "\n".join(line for line in lines[:200] if line[:1] != "#" and line)
        text = "\n".join(plain(line[:300]) for line in rest.split("\n"))
        return words(entry.name, f"{plain(' '.join(remarks)[:2000])}\n\n{text}".strip())

    none = partial(words, "None", "Play by the rulebook, and by any rules of the scenario's own.")
    return [
        Option("None", "", none, partial(choose, None)),
        *(
            Option(e.name, note(e), partial(preview, e), partial(choose, e.path), e.path == current)
            for e in entries
        ),
    ]


def kind_preview(key: str, rules: RulesData) -> Preview:
    kind = rules.teams[key]
    text = words(f"{kind.name}, costing {kind.cost} a team", companies.about_kind(rules, key))

    def draw(ui: Ui, box: Box) -> None:
        companies.draw_counters(ui, box.cut_top(140).inset(8, 0), [companies.look(rules, key)], 96)
        text(ui, box)

    return draw
