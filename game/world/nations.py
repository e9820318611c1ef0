"""Nations, which give teams their period names and change no number."""

from enum import StrEnum

from game.world.kinds import TeamKind


class Nation(StrEnum):
    AMERICAN = "american"
    BRITISH = "british"
    GERMAN = "german"
    ITALIAN = "italian"
    SOVIET = "soviet"


# A name for each nation, in the order above.
_NAMES = {
    "riflemen": ("Rifle squad", "Rifle section", "Grenadiers", "Fucilieri", "Rifle squad"),
    "scouts": ("Scouts", "Scouts", "Aufklärer", "Esploratori", "Razvedchiki"),
    "rocket_team": ("Bazooka", "PIAT", "Panzerschreck", "Panzerfaust", "Bazooka"),
    "pioneers": ("Engineers", "Sappers", "Pioniere", "Guastatori", "Sappers"),
    "paratroopers": ("Paratroopers", "Paras", "Fallschirmjäger", "Paracadutisti", "Desantniki"),
    "machine_gun_team": ("Browning MG", "Bren", "Spandau MG", "Breda MG", "Degtyaryov MG"),
    "heavy_machine_gun": ("Browning HMG", "Vickers HMG", "Spandau HMG", "Fiat HMG", "Maxim HMG"),
    "mortar": ("81 mm mortar", "3-inch mortar", "8 cm mortar", "81 mm mortar", "82 mm mortar"),
    "anti_tank_gun": ("57 mm gun", "6-pounder", "PaK gun", "47 mm gun", "ZiS gun"),
    "jeep": ("Jeep", "Jeep", "Kübelwagen", "Sahariana", "GAZ jeep"),
    "truck": ("GMC truck", "Bedford lorry", "Opel truck", "Fiat truck", "ZiS truck"),
    "armoured_car": ("Greyhound", "Daimler", "Spähwagen", "Autoblinda", "BA-64 car"),
    "half_track": ("M3 half-track", "M5 half-track", "Hanomag", "Breda tractor", "M5 half-track"),
    "medium_tank": ("Sherman", "Cromwell", "Panzer IV", "M14 tank", "T-34 tank"),
    "heavy_tank": ("Pershing", "Churchill", "Tiger", "P40 tank", "KV tank"),
}  # fmt: skip


def kind_name(key: str, kind: TeamKind, nation: Nation | None) -> str:
    """A kind that house rules have renamed keeps the name that they give it."""
    standard = kind.name.casefold().replace("-", " ") == key.replace("_", " ")
    if nation and standard and key in _NAMES:
        return _NAMES[key][list(Nation).index(nation)]
    return kind.name
