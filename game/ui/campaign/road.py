"""A campaign's battles on a map, with the road that the company has taken."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from pygame import Surface

from game.board.generator.generate import generate
from game.files.campaigns.progress import FoughtBattle
from game.files.campaigns.read import Campaign
from game.files.maps.painter.paint import paint
from game.ui.kit import Box, Ui, shapes, theme
from game.ui.map.scenery import snapshot

_LAND = (56, 18)
_NAME = theme.Style(13, True)


@lru_cache(maxsize=4)
def _land(name: str, size: tuple[int, int]) -> Surface:
    """A backdrop of country made from the campaign's name. It is only decoration."""
    across = max(size[0], size[1] * 3) * 9 // 8
    whole = snapshot(paint(generate(crc32(name.encode()) % 10_000, *_LAND)), (across, across))
    land = Surface(size)
    land.blit(whole, whole.get_rect(center=land.get_rect().center))
    shapes.fill(land, land.get_rect(), theme.fade(theme.TABLE, 105))
    return land


def _places(campaign: Campaign, box: Box) -> dict[int, tuple[int, int]]:
    """Each battle's place: left to right as they come, and at a fork in the file's order."""
    depths, places = campaign.depths(), {}
    for depth, column in enumerate(box.columns(max(depths.values()) + 1, 0)):
        abreast = sorted(number for number in depths if depths[number] == depth)
        for number, cell in zip(abreast, column.rows(len(abreast), 0), strict=True):
            places[number] = cell.centerx, cell.centery - 12
    return places


def draw_road(
    ui: Ui, box: Box, campaign: Campaign, fought: Sequence[FoughtBattle], following: int | None
) -> None:
    if ui.appeared("(land)"):
        ui.image(box, _land(campaign.name, ui.pixels(box).size))
    places = _places(campaign, box.inset(8))
    taken = [battle.number for battle in fought]
    if following is not None:
        taken.append(following)
    for number, start in places.items():
        battle = campaign.battles[number]
        for later in filter(None, map(campaign.number_of, (battle.win, battle.otherwise))):
            ends = ui.point(start), ui.point(places[later])
            shapes.dashes(ui.surface, *ends, theme.TEXT, ui.px(2), ui.px(7))
    for colour, width in ((theme.INK, 8), (theme.ACCENT, 4)) if taken[1:] else ():
        ui.line([places[number] for number in taken], colour, width)
    results = {battle.number: battle for battle in fought}
    width = box.w // len({*campaign.depths().values()})
    for number, place in places.items():
        _draw_battle(ui, place, width, campaign, number, results.get(number), number == following)


def _draw_battle(
    ui: Ui,
    place: tuple[int, int],
    width: int,
    campaign: Campaign,
    number: int,
    result: FoughtBattle | None,
    is_next: bool,
) -> None:
    battle, mark = campaign.battles[number], Box(0, 0, 44, 26)
    mark.center = place
    face, words = (theme.ACCENT, "Next") if is_next else (theme.CONTROL, "")
    if result:
        face, words = theme.TEXT if result.won else ui.palette.bad, "{}–{}".format(*result.score)
    shown = mark if words else mark.centred(18, 18)
    ui.fill(shown.inflate(4, 4), theme.INK, 15)
    ui.fill(shown, face, 13)
    ui.text(mark, words, _NAME.tinted(theme.ink_on(face)), "centre", may_shorten=True)
    label = Box(0, 0, min(width - 4, ui.width(battle.name, _NAME) + 14), 20)
    label.midtop = place[0], mark.bottom + 4
    ui.fill(label, theme.fade(theme.TABLE, 225), 10)
    style = _NAME.tinted(theme.TEXT if words else theme.QUIET)
    ui.text(label, battle.name, style, "centre", may_shorten=True)
    tip = f"{battle.name}\nA win leads to {battle.win}, and anything else to {battle.otherwise}."
    ui.tip(mark.union(label), tip, f"battle: {battle.name}")
