"""From a save to a match. The battle comes from the snapshot: no order is played again."""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.board.hex_map import HexMap
from game.files.disk import read_text
from game.files.problems import printable
from game.files.rules.validate import tidy_name
from game.files.saves import validate
from game.files.saves.envelope import LIMIT, unreadable, unsealed
from game.files.saves.map_files import MapFiles, find_picture, path_of
from game.files.saves.schema import Save, Seeded
from game.referee.match import NO_SUPPRESSION, Match
from game.rules.battlefield import Battlefield
from game.rules.data import RulesData
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.fog.umpire import tabletop_for

_Battlefields = Callable[[RulesData, HexMap], Battlefield]
_NAMES_NO_CODE = re.compile(rf"[a-z_]{{1,40}}(:{NO_SUPPRESSION})?")


def read_save(path: Path, *, picture: bool = True) -> Match:
    """Read a save, more quickly without `picture`, which seeks the map's file. Raises FileError."""
    match = match_from(read_text(path, LIMIT), path)
    tabletop, files = match.journal.battle.tabletop, MapFiles(match.map_file, match.legend)
    if picture:
        files = find_picture(files, path, tabletop.board.map, tabletop.rules.terrain)
    match.source, (match.map_file, match.legend, match.picture) = path, files
    return match


def match_from(text: str, source: Path | str, battlefield: _Battlefields = Battlefield) -> Match:
    """From a save's text. It opens no file. Raises FileError."""
    document = unsealed(text, source)
    try:
        save = msgspec.json.decode(msgspec.json.encode(document), type=Save)
        journal = _journal(save, battlefield)
    except (msgspec.DecodeError, validate.InvalidSaveError) as error:
        raise unreadable(source, document, str(error)) from None
    setting, now = save.setting, save.now
    match = Match(
        title=printable(now.title),
        sides=now.sides,
        seed=setting.seed,
        journal=journal,
        map_file=path_of(setting.map_file),
        legend=path_of(setting.legend),
        briefings=setting.briefings,
        standing=now.standing,
        key=setting.key,
        absent=now.absent,
        saved=now.saved,
        scenario=setting.scenario,
        campaign=setting.campaign,
        edition=setting.edition,
        scenario_settings=setting.scenario_settings,
        names=(tidy_name(now.names[0]), tidy_name(now.names[1])),
        dice_known=now.dice_known,
    )
    # Naming a bot's module runs it, so only a player may do that, and never a save.
    return match.with_substitutes(_NAMES_NO_CODE.fullmatch)


def _journal(save: Save, battlefield: _Battlefields) -> Journal:
    setting, now = save.setting, save.now
    validate.check(save)
    kept = now.dice
    dice = (
        SeededDice(kept.seed, kept.rolled) if isinstance(kept, Seeded) else ScriptedDice(kept.faces)
    )
    with validate.trying("the battle can't go on from where it stands"):
        tabletop = tabletop_for(battlefield(setting.rules, setting.map), now.world, dice)
        battle = Battle(tabletop, now.agenda)
        if not battle.result and not battle.legal_orders():
            raise validate.InvalidSaveError("the battle isn't over, but no order can be given")
    return Journal(setting.first_world, setting.opening, save.entries, battle, setting.first_agenda)
