"""The classes of weapon that look and sound different."""

from enum import Enum

from game.rules.data import RulesData
from game.world.kinds import Armour, Trait

_ROCKET_RANGE = 6


class WeaponClass(Enum):
    RIFLE = "rifle"
    MACHINE_GUN = "machine_gun"
    CANNON = "cannon"
    GUN = "gun"
    ROCKET = "rocket"
    MORTAR = "mortar"
    FLAME = "flame"
    MELEE = "melee"

    @property
    def sound(self) -> str:
        return "gun" if self in (WeaponClass.CANNON, WeaponClass.ROCKET) else self.value


_BY_TRAIT = {
    Trait.MACHINE_GUN: WeaponClass.MACHINE_GUN,
    Trait.INDIRECT: WeaponClass.MORTAR,
    Trait.FLAMER: WeaponClass.FLAME,
}


def class_of(rules: RulesData, key: str | None) -> WeaponClass:
    """It goes by what a weapon does, so that a house rule's weapon has a class too."""
    if (weapon := rules.weapons.get(key or "")) is None:
        return WeaponClass.MELEE
    if found := [_BY_TRAIT[trait] for trait in weapon.traits if trait in _BY_TRAIT]:
        return found[0]
    if weapon.columns.get(Armour.HEAVY):
        return WeaponClass.ROCKET if weapon.range[1] <= _ROCKET_RANGE else WeaponClass.GUN
    return WeaponClass.CANNON if weapon.columns.get(Armour.MEDIUM) else WeaponClass.RIFLE
