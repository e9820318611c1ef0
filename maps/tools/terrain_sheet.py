"""Draws docs/images/terrain.png, the key to the tiles: `python maps/tools/terrain_sheet.py`."""

import pygame

from game.files.folders import shipped
from game.ui.kit import fonts

STRAIGHT = "25"
SAMPLES = {
    "open": [],
    "crops": ["wheat-123456"],
    "brush": ["brush-0"],
    "woods": ["woods-0"],
    "bocage": [f"bocage-{STRAIGHT}"],
    "ditch": ["ditch-14"],
    "entrenchment": ["entrenchment-14"],
    "wooden_wall": [f"wooden_wall-{STRAIGHT}"],
    "wooden_building": ["wooden_building-0"],
    "stone_wall": [f"stone_wall-{STRAIGHT}"],
    "stone_building": ["stone_building-0"],
    "marsh": ["marsh-0"],
    "water": ["water-13"],
    "road": ["road-135"],
    "level": ["slope-0"],
}
COLUMNS, CELL_WIDTH, CELL_HEIGHT, TILE = 5, 220, 204, 224


def _tile(name: str) -> pygame.Surface:
    return pygame.image.load_sized_svg(
        shipped("maps", "tiles", "flat", f"{name}-a.svg"), (TILE, TILE)
    )


def _hex(tiles: list[str]) -> pygame.Surface:
    """Tiles on open ground, without what overhangs it."""
    picture, shape = _tile("open-0"), _tile("open-0")
    picture.blits([(_tile(name), (0, 0)) for name in tiles])
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def main() -> None:
    font = fonts.font(18)
    sheet = pygame.Surface((COLUMNS * CELL_WIDTH, len(SAMPLES) // COLUMNS * CELL_HEIGHT + 16))
    sheet.fill("#262b27")
    for index, (name, tiles) in enumerate(SAMPLES.items()):
        row, column = divmod(index, COLUMNS)
        x, y = (column + 0.5) * CELL_WIDTH, (row + 0.5) * CELL_HEIGHT - 4
        picture = _hex(tiles)
        sheet.blit(picture, picture.get_rect(center=(x, y)))
        label = font.render(name, True, "#efe8d4")
        sheet.blit(label, label.get_rect(midtop=(x, y + 82)))
    pygame.image.save(sheet, shipped("docs", "images", "terrain.png"))


if __name__ == "__main__":
    main()
