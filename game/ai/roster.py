"""The opponents by name, and a user's own by `module:Class`."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module, invalidate_caches
from inspect import signature
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.officer.doctrine import MASTER, REGULAR, VETERAN, Doctrine
from game.ai.officer.officer import Officer
from game.ai.player import Player
from game.ai.random_player import RandomPlayer
from game.ai.recruit import Recruit
from game.files.problems import printable, suggest
from game.referee.match import NO_SUPPRESSION


class Level(NamedTuple):
    about: str
    make: Callable[[int, bool], Player]
    """Makes the player from a seed, and whether it may use suppressive fire."""


def _officer(doctrine: Doctrine, seed: int, suppression: bool) -> Officer:
    return Officer(replace(doctrine, suppression=suppression), seed)


LEVELS = {
    "random": Level("Gives any legal order at all.", RandomPlayer),
    "recruit": Level(
        "Simple and forgiving: advances, takes cover and shoots at what it sees.", Recruit
    ),
    "regular": Level(
        "Weighs each order by its exact odds, and keeps action points for counters.",
        partial(_officer, REGULAR),
    ),
    "veteran": Level(
        "Plans its turn, screens its edge, hides its recce and plays to the score.",
        partial(_officer, VETERAN),
    ),
    "master": Level(
        "Suppresses and charges to a plan, and sees yours coming. It learnt by playing itself.",
        partial(_officer, MASTER),
    ),
}
"""The one list of opponents: the menus, the commands and loaded saves all go by it."""
ABOUT_LEVELS = {name: level.about for name, level in LEVELS.items()}


class UnknownPlayerError(ValueError):
    """No player can be made from a name. `str()` gives the whole message for the user."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)

    def __str__(self) -> str:
        name, cause = self.args
        return printable(f'Can\'t play "{name[:80]}": {cause}')


def proper_name(name: str) -> str:
    """A built-in AI's name as we spell it, however typed. A `module:Class` keeps its case."""
    level, colon, option = (part.strip() for part in name.casefold().partition(":"))
    if level in LEVELS and (not colon or option.replace("_", "-") == NO_SUPPRESSION):
        return f"{level}:{NO_SUPPRESSION}" if colon else level
    return name.strip()


def is_shipped(name: str) -> bool:
    return proper_name(name).removesuffix(f":{NO_SUPPRESSION}") in LEVELS


def is_bot(name: str) -> bool:
    """Whether a name has the form module:Class."""
    return name.partition(":")[2].isidentifier()


def make_player(name: str, seed: int) -> Player:
    """The AI or the user's bot of this name. Raises UnknownPlayerError."""
    first, colon, second = proper_name(name).partition(":")
    if is_shipped(name):
        return LEVELS[first].make(seed, not colon)
    if not colon:
        mend = f"{suggest(first, LEVELS)} A bot of your own is named as module:Class."
        raise UnknownPlayerError(name, f"there is no such AI. {mend}")
    if first.casefold() in LEVELS:
        raise UnknownPlayerError(name, f'only ":{NO_SUPPRESSION}" may follow the name of an AI.')
    return _own_bot(name, first, second, seed)


def _own_bot(name: str, module: str, title: str, seed: int) -> Player:
    """Load a user's class with a `choose` method, passing `seed` if it has such a parameter."""
    if not all(part.isidentifier() for part in (*module.split("."), title)):
        raise UnknownPlayerError(name, "name a bot as module:Class, with no folder and no .py.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    invalidate_caches()
    try:
        made = getattr(import_module(module), title, None)
        if isinstance(made, type) and callable(getattr(made, "choose", None)):
            bot: Player = made(seed=seed) if "seed" in signature(made).parameters else made()
            return bot
    except (Exception, SystemExit) as error:  # a user's code may raise anything
        cause = f"loading it failed with {type(error).__name__}: {error}"
        raise UnknownPlayerError(name, cause) from error
    raise UnknownPlayerError(name, f"{module} has no class {title} with a choose method.")
