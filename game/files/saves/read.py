"""From a save to a match. The battle comes from the snapshot: no order is played again."""

import re
from pathlib import Path

import msgspec

from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.files.correspondence import as_held_here
from game.files.problems import printable
from game.files.rules.validate import tidy_name
from game.files.saves import validate
from game.files.saves.envelope import unreadable, unseal
from game.files.saves.map_files import MapFiles, find_picture, path_of
from game.files.saves.schema import Save, Seeded
from game.referee.match import NO_SUPPRESSION, Match
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.fog.umpire import tabletop_for

_NAMES_NO_CODE = re.compile(rf"[a-z_]{{1,40}}(:{NO_SUPPRESSION})?")


def read_save(path: Path, *, picture: bool = True) -> Match:
    """Read a save, more quickly without `picture`, which seeks the map's file. Raises FileError."""
    document = unseal(path)
    try:
        save = msgspec.json.decode(msgspec.json.encode(document), type=Save)
        journal = _journal(save)
    except (msgspec.DecodeError, validate.InvalidSaveError) as error:
        raise unreadable(path, document, str(error)) from None
    setting, now = save.setting, save.now
    files = MapFiles(path_of(setting.map_file), path_of(setting.legend))
    if picture:
        files = find_picture(files, path, setting.map, setting.rules.terrain)
    match = Match(
        title=printable(now.title),
        sides=now.sides,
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
        scenario=setting.scenario,
        campaign=setting.campaign,
        edition=setting.edition,
        scenario_settings=setting.scenario_settings,
        names=(tidy_name(now.names[0]), tidy_name(now.names[1])),
        by_file=now.by_file and as_held_here(setting.key, now.by_file),
    )
    # Naming a bot's module runs it, so only a player may do that, and never a save.
    return match.with_substitutes(_NAMES_NO_CODE.fullmatch)


def _journal(save: Save) -> Journal:
    setting, now = save.setting, save.now
    validate.check(save)
    kept = now.dice
    dice = (
        SeededDice(kept.seed, kept.rolled) if isinstance(kept, Seeded) else ScriptedDice(kept.faces)
    )
    with validate.trying("the battle can't go on from where it stands"):
        tabletop = tabletop_for(Battlefield(setting.rules, setting.map), now.world, dice)
        battle = Battle(tabletop, now.agenda)
        if not battle.result and not battle.legal_orders():
            raise validate.InvalidSaveError("the battle isn't over, but no order can be given")
    return Journal(setting.first_world, setting.opening, save.entries, battle, setting.first_agenda)
