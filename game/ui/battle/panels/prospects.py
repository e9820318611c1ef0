"""How the battle stands: how near a company is to breaking, and the score if it ended now."""

from typing import NamedTuple

from game.battle.text.formatting import Voice, counted, unbroken
from game.rules.missions import mission_of
from game.rules.morale import armed_losses, chance_to_break, losses_and_limit, platoons_lost
from game.rules.reinforcements import posted
from game.rules.tabletop import Tabletop
from game.ui.kit import Box, Ui, percent, theme
from game.world.components import Ending, Posting, Side


class MoraleOutlook(NamedTuple):
    """A company's morale (10.2)."""

    unit: str
    """What losses are counted in: teams until the losses are heavy, and then platoons."""
    lost: int
    spare: int | None
    """How many more units the company must lose to be at risk. None if it never will be."""
    chance: float
    """The chance of breaking in each turn, once the company is at risk."""
    at_best: bool = False
    """True under fog, when platoons that haven't been seen are taken to be on the table."""
    unknown: bool = False
    """True of a secret list: its losses are known, but not how many it can bear."""

    @staticmethod
    def of(tabletop: Tabletop, side: Side) -> "MoraleOutlook":
        lost, limit = losses_and_limit(tabletop, side)
        if tabletop.world.list_is_secret(side):
            return MoraleOutlook(
                "team", armed_losses(tabletop.world, side)[0], None, 0, unknown=True
            )
        if tabletop.rules.morale.losses_by_teams and lost < limit:
            return MoraleOutlook("team", lost, limit - lost, 0)
        lost = platoons_lost(tabletop.world, side)
        unseen = bool(posted(tabletop, side, Posting.UNKNOWN))
        for more in range(len(tabletop.world.platoons_of(side)) - lost + 1):
            if chance := chance_to_break(tabletop, side, more):
                return MoraleOutlook("platoon", lost, more, float(chance), unseen)
        return MoraleOutlook("platoon", lost, None, 0)

    @property
    def shaken(self) -> bool:
        """Whether the company is at risk, or has losses and would be at risk after one more."""
        return self.spare == 0 or (self.spare == 1 and self.lost > 0)

    @property
    def words(self) -> str:
        if self.unknown:
            return "Its strength is a secret"
        if self.spare is None:
            return "Fights to the last team"
        if self.spare == 0:
            return f"At risk: {percent(self.chance)} to break each turn"
        if self.spare == 1 and self.chance:
            return f"One more platoon lost: {percent(self.chance)} to break"
        return f"Safe until it loses {counted(self.spare, f'more {self.unit}')}"

    @property
    def brief(self) -> str:
        if self.unknown:
            return "Unknown"
        if self.spare == 0:
            return f"{percent(self.chance)} to break"
        return "Near breaking" if self.shaken else "Morale holds"

    def colour(self, ui: Ui) -> theme.Colour:
        return ui.palette.bad if self.spare == 0 else theme.ACCENT if self.shaken else theme.QUIET

    def draw_pips(self, ui: Ui, box: Box) -> None:
        """Draw a pip for each unit lost, and a blank one for each that can be spared."""
        count = 0 if self.unknown else self.lost + (self.spare or 0)
        gap = min(2, box.w // max(1, count) // 3)
        for number, pip in enumerate(box.centred(box.w, 8).columns(count, gap)):
            ui.fill(pip, ui.palette.bad if number < self.lost else theme.HOVER, gap + 1)

    @property
    def tip(self) -> str:
        unseen = "\nIt is worse off if platoons that you haven't seen are in reserve."
        return (
            f"{counted(self.lost, self.unit)} lost. {self.words}.\nA company with heavy losses "
            "tests its morale, and if it fails it loses, unless it has scored enough already "
            "(10.2). Each reserve that comes on steadies it, and losing its commander weakens it."
            + (unseen if self.at_best else "")
        )


def score_if_ended(voice: Voice, tabletop: Tabletop, broken: Side | None = None) -> str:
    """Both sides' scores in words, the viewer's first, if the battle ended now."""
    ending = Ending.TURN_LIMIT if broken is None else Ending.MORALE
    score = mission_of(tabletop.world).result(tabletop, ending, broken).score
    named = str.title if voice.viewer is None else str.lower
    return ", ".join(unbroken(f"{named(voice.label(side))} {score[side]}") for side in voice.sides)


def score_to_come(tabletop: Tabletop, side: Side) -> int:
    """What a side would add, if all its recce that is still in play got through."""
    result = mission_of(tabletop.world).result
    now = result(tabletop, Ending.TURN_LIMIT)
    then = result(tabletop, Ending.TURN_LIMIT, exits_of=side)
    return then.score[side] - now.score[side]
