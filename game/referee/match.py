"""A battle with all that surrounds it: who plays, their standing orders, and the map's look."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from secrets import token_hex

from game.battle.record.journal import Journal
from game.battle.text.formatting import side_names
from game.board.picture import Picture
from game.referee.standing_orders import StandingOrders, for_a_new_battle
from game.rules.dice import SeededDice
from game.world.components import Side
from game.world.force import EDITION

HUMAN = "human"
NO_SUPPRESSION = "no-suppression"
SUBSTITUTE = "regular"
"""Plays a side whose player a save names, if that one can't be had."""


def new_key() -> str:
    return token_hex(4)


@dataclass
class Match:
    title: str
    sides: tuple[str, str]
    """Who plays each side: `human`, or the name of an AI."""
    seed: int
    """The dice's seed. It foretells every roll, so no player may see it until the battle ends."""
    journal: Journal
    picture: Picture | None = None
    """The map's look, or None where the game must paint the terrain itself."""
    map_file: Path | None = None
    legend: Path | None = None
    briefings: tuple[str, str] = ("", "")
    """The attacker's briefing and the defender's."""
    standing: tuple[StandingOrders, StandingOrders] = field(
        default_factory=lambda: (StandingOrders(), StandingOrders())
    )
    key: str = field(default_factory=new_key)
    """Tells this battle's autosaves from those of others. It stays the same from save to save."""
    source: Path | None = None
    """The save that the match was loaded from."""
    saved: datetime | None = None
    """When the save in `source` was written."""
    notices: tuple[str, ...] = ()
    """What the player should be told about the loading of the save."""
    scenario: str = ""
    """The key of its scenario, if that is played unchanged."""
    campaign: str | None = None
    """The key of the campaign that awaits its result."""
    edition: int = EDITION
    """The edition of the rules that was standard when the battle began."""
    names: tuple[str, str] = ("", "")
    """The players' own names, where they have given them."""
    dice_known: bool = False
    """Whether the seed has been sent to and fro, as it was in a battle by file."""
    own_side: Side | None = None
    """The side that was played at this screen, in an online battle that has just ended."""
    absent: Side | None = None
    """The side whose player left an online battle, which was then claimed or given to the AI."""
    scenario_settings: tuple[str, ...] = ()
    """The dotted keys of the rules that its scenario sets for itself. They aren't house rules."""

    @property
    def lone_human(self) -> Side | None:
        """The side of the one human at this screen, if there is just one."""
        if self.own_side is not None:
            return self.own_side
        return self.sides.index(HUMAN) if self.sides.count(HUMAN) == 1 else None

    @property
    def between_people(self) -> bool:
        return self.sides == (HUMAN, HUMAN) and not self.campaign

    def name_of(self, side: Side) -> str:
        """The name of a side's player, or else of its company."""
        return self.names[side] or side_names(self.journal.first_world)[side]

    @property
    def for_the_record(self) -> bool:
        """Whether a person has fought the battle to its end."""
        return self.journal.battle.result is not None and HUMAN in self.sides

    @property
    def keeps_secrets(self) -> bool:
        """Whether the battle is under fog, unfinished, and played by a person."""
        battle = self.journal.battle
        return bool(battle.world.fog and battle.agenda) and HUMAN in self.sides

    @property
    def shares_a_screen_under_fog(self) -> bool:
        return self.keeps_secrets and self.lone_human is None

    @property
    def players_seed(self) -> int:
        """What an AI or a bot is given as its seed: a one-way hash of that of the dice."""
        return int.from_bytes(blake2b(b"players:%d" % self.seed, digest_size=4).digest())

    def again(self, seed: int, *, swapped: bool = False) -> "Match":
        """A new battle from the same start, in which the players may have changed companies."""
        battlefield = self.journal.battle.tabletop.battlefield
        world = self.journal.first_world.copy()
        first, second = self.sides
        return Match(
            self.title, (second, first) if swapped else self.sides, seed,
            Journal.start(battlefield, world, SeededDice(seed)), self.picture, self.map_file,
            self.legend, self.briefings, for_a_new_battle(), scenario=self.scenario,
            edition=self.edition, names=(self.names[swapped], self.names[not swapped]),
            scenario_settings=self.scenario_settings,
        )  # fmt: skip

    def with_new_dice(self, seed: int) -> "Match":
        """A copy that goes on from where the battle stands, with dice that nobody has seen."""
        old = self.journal
        battle = old.battle.copy(SeededDice(seed))
        journal = Journal(old.first_world, old.opening, old.entries, battle, old.first_agenda)
        return replace(self, seed=seed, journal=journal, dice_known=False)

    def with_substitutes(self, available: Callable[[str], object]) -> "Match":
        """A copy in which `SUBSTITUTE` replaces each player that isn't available, with a notice."""
        missing = [name for name in self.sides if name != HUMAN and not available(name)]
        first, second = (SUBSTITUTE if name in missing else name for name in self.sides)
        notices = (
            f'The save names the player "{repr(name[:80])[1:-1]}", which isn\'t one of this '
            f"game's. A save can't run code, so the {SUBSTITUTE} opponent takes its place."
            for name in dict.fromkeys(missing)
        )
        return replace(self, sides=(first, second), notices=(*self.notices, *notices))
