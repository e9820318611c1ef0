"""From a save to a match. The battle comes from the snapshot: no order is played again."""

import re
from pathlib import Path

import msgspec

from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.files.match import HUMAN, Match
from game.files.problems import FileError, printable
from game.files.saves import validate
from game.files.saves.envelope import ANOTHER_COPY, unseal
from game.files.saves.map_files import MapFiles, find_picture, path_of
from game.files.saves.schema import Save, Seeded
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.tabletop import Tabletop

STAND_IN = "regular"

_OUR_PLAYERS = re.compile(rf"{HUMAN}|(random|recruit|regular|veteran)(:no-suppression)?")


def read_save(path: Path, *, picture: bool = True) -> Match:
    """Raises FileError. Without `picture` the map's own file isn't looked for, which is quicker."""
    content = unseal(path)
    try:
        save = msgspec.json.decode(content, type=Save)
        journal = _journal(save)
    except (msgspec.DecodeError, validate.InvalidSaveError) as error:
        raise FileError(path, "", f"the save makes no sense ({error})", ANOTHER_COPY) from None
    setting, now = save.setting, save.now
    files = MapFiles(path_of(setting.map_file), path_of(setting.legend))
    if picture:
        files = find_picture(files, path, setting.map, setting.rules.terrain)
    return Match(
        title=printable(now.title),
        sides=(player(now.sides[0]), player(now.sides[1])),
        seed=setting.seed,
        journal=journal,
        picture=files.picture,
        map_file=files.map_file,
        legend=files.legend,
        briefings=setting.briefings,
        standing=now.standing,
        key=setting.key,
        source=path,
        saved=now.saved,
        notices=tuple(_notice(name) for name in dict.fromkeys(now.sides) if player(name) != name),
    )


def player(name: str) -> str:
    """Who plays a side that a save gives this name. A save never chooses code to run."""
    return name if _OUR_PLAYERS.fullmatch(name) else STAND_IN


def _notice(name: str) -> str:
    return (
        f"The save names the player \"{printable(name[:80])}\", which isn't one of the game's own."
        f" A save can't run code, so the {STAND_IN} opponent takes its place."
    )


def _journal(save: Save) -> Journal:
    setting, now = save.setting, save.now
    validate.check(save)
    kept = now.dice
    dice = (
        SeededDice(kept.seed, kept.rolled) if isinstance(kept, Seeded) else ScriptedDice(kept.faces)
    )
    with validate.trying("the battle can't go on from where it stands"):
        battle = Battle(
            Tabletop(Battlefield(setting.rules, setting.map), now.world, dice), now.agenda
        )
        if not battle.result and not battle.legal_orders():
            raise validate.InvalidSaveError("the battle isn't over, but no order can be given")
    return Journal(setting.first_world, setting.opening, save.entries, battle, setting.first_agenda)
