"""Which of our terrains a terrain from a house rule should look like."""

from game.board.terrain import Cover, Going, Terrain

_WORDS = {
    "open": "grass meadow pasture plain sand snow",
    "crops": "crop field wheat corn barley vineyard paddy",
    "brush": "scrub bush heath gorse thicket rough",
    "woods": "wood forest orchard jungle tree copse grove",
    "bocage": "hedge hedgerow",
    "ditch": "gully ravine wadi",
    "entrenchment": "trench foxhole crater sandbag",
    "wooden_wall": "fence palisade wire barricade",
    "wooden_building": "barn hut shed farm cabin",
    "stone_wall": "wall rock rubble cliff",
    "stone_building": "building house church ruin bunker pillbox factory town tower",
    "marsh": "swamp bog fen mud ford",
    "water": "river lake stream pond sea canal",
}
_BY_WORD = {word: look for look, words in _WORDS.items() for word in (look, *words.split())}


def likeness(name: str, terrain: Terrain | None = None) -> str:
    """Pick a look by the name's words, last first; else by the terrain's effect; else brush."""
    words = [name, *reversed(name.split("_"))]
    for word in words:
        if look := _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")):
            return look
    return _by_effect(terrain) if terrain else "brush"


def _by_effect(terrain: Terrain) -> str:
    cover = Cover(terrain.cover) if terrain.cover in list(Cover) else Cover.STONE
    if terrain.blocks_sight:
        tall = {Cover.STONE: "stone_building", Cover.HARD: "bocage"}
        return tall.get(cover, "woods")
    if terrain.going is Going.IMPASSABLE:
        return "water"
    rough = terrain.going is Going.ROUGH
    return {
        Cover.STONE: "stone_wall",
        Cover.HARD: "entrenchment",
        Cover.SOFT: "brush" if rough else "crops",
        Cover.NONE: "marsh" if rough else "open",
    }[cover]
