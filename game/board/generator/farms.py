"""Villages and farms, and the fields and hedges round them."""

from game.board.generator.land import BOTTOM, LAYOUT, TOP, Land
from game.board.hexes import Hex

_TRIES = 120
_BOUNDARIES = ("bocage", "stone_wall", "wooden_wall", "ditch")


def _plots(land: Land, centre: Hex, half: int) -> list[Hex]:
    """Building plots beside the roads in one half, from the nearest."""
    around = land.board.hexes(land.board.within(centre, 5))
    plots = [at for at in around if land.half(at) == half and land.is_free(at) and land.by_road(at)]
    return sorted(plots, key=lambda at: land.board.distance(at, centre) + 2 * land.dice.random())


def _build(land: Land, plots: list[Hex], stone: int, wooden: int) -> None:
    wanted = ["wooden_building"] * wooden + ["stone_building"] * stone
    for at in plots:
        if wanted and land.put(at, wanted[-1]):
            wanted.pop()


def build_village(land: Land, centre: Hex) -> None:
    """Build a village across the middle of the table: stone at its heart, timber further out."""
    stone, wooden = (land.dice.randint(2, 2 + min(2, land.width // 16)) for _ in range(2))
    for half in (TOP, BOTTOM):
        _build(land, _plots(land, centre, half), stone, wooden)


def build_farms(land: Land) -> Hex:
    """Build a farm in each half, and return the place of the top one."""
    yard = land.anywhere()
    for _ in range(_TRIES):
        if 1 < yard.row < land.height // 2 - 3 and land.by_road(yard):
            break
        yard = land.anywhere()
    for centre in (yard, land.opposite(yard)):
        _build(land, _plots(land, centre, land.half(centre)), 1, 1)
    return yard


def sow_fields(land: Land, settlement: Hex, hedged: float) -> None:
    """A field near a settlement, and its twin. Each side has the chance `hedged` of a hedge."""
    across, down = land.dice.choice(((3, 2), (4, 2), (3, 3), (4, 3), (2, 3)))
    bounds = [
        "bocage" if land.dice.random() < hedged else land.dice.choice((*_BOUNDARIES[1:], *[""] * 6))
        for _ in range(4)
    ]
    crop = "crops" if land.dice.random() > hedged / 2 else "open"
    for attempt in range(_TRIES):
        centre = land.near(settlement, 4 + attempt // 4)
        field = _Field(land, centre, across, down)
        for reach in range(2, 10) if field.fits() else ():
            twin = _Field(land, land.near(land.opposite(centre), reach // 2), across, down)
            if twin.half == -field.half != 0 and twin.fits():
                field.lay(crop, bounds)
                twin.lay(crop, bounds)
                return


class _Field:
    """A parallelogram about a hex, slanting up or down."""

    def __init__(self, land: Land, centre: Hex, across: int, down: int) -> None:
        self._land, self.half = land, land.half(centre)
        q, r = LAYOUT.to_axial(centre)
        rise = land.dice.randrange(2)

        def at(x: int, y: int) -> Hex:
            x -= across // 2
            return LAYOUT.from_axial(q + x, r + y - down // 2 - rise * x)

        self._inside = [at(x, y) for x in range(across) for y in range(down)]
        self._sides = [
            [at(x, -1) for x in range(-1, across)],
            [at(x, down) for x in range(across + 1)],
            *([at(x, y) for y in range(down)] for x in (-1, across)),
        ]

    def fits(self) -> bool:
        land = self._land
        return all(
            land.is_free(at)
            and land.half(at) == self.half
            and not land.level[at]
            and not land.touches(at, "crops")
            and at not in land.farmed
            for at in self._inside
        )

    def lay(self, crop: str, bounds: list[str]) -> None:
        land = self._land
        for at in self._inside:
            land.put(at, crop)
        land.farmed.update(self._inside)
        for side, terrain in zip(self._sides, bounds, strict=True):
            clear = [at for at in side if self._has_room(at)]
            for at in clear if terrain and len(clear) > 1 else ():
                land.put(at, terrain)

    def _has_room(self, at: Hex) -> bool:
        """Two boundaries side by side would look like a tangle."""
        land = self._land
        if not land.is_free(at) or at in land.farmed:
            return False
        return sum(land.terrain[beside] in _BOUNDARIES for beside in land.board.neighbours[at]) < 2
