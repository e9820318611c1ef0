"""Taking over a replay: a battle of its own, from any moment of another."""

from dataclasses import replace

from game.ai.roster import ABOUT_LEVELS, LEVELS
from game.battle.record.replay import DivergedError, cut
from game.battle.text.formatting import side_names
from game.referee.match import HUMAN, SUBSTITUTE, Match, new_key
from game.referee.standing_orders import for_a_new_battle
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Shell
from game.world.components import SIDES, Side


class ReplayTakeOver(dialogs.Dialog):
    """Asks for a side and an opponent, and starts a battle of its own from that moment."""

    extra_height = 2 * (theme.ROW + theme.GAP) + theme.GAP

    def __init__(self, app: Shell, match: Match, place: int) -> None:
        words = "The dice stand as they did then. This is a new battle: the old one stays as it is."
        super().__init__(app, "Take over", words, {"Cancel": None, "Take over": self._begin})
        self._match, self._place = match, place
        battle, later = match.journal.battle, match.journal.entries[place:]
        self._pick_side(later[0].side if later else battle.decision.side)

    def draw_extra(self, ui: Ui, box: Box) -> None:
        names = side_names(self._match.journal.battle.world)
        short = [name if len(name) < 22 else f"{name[:17]}…{name[-3:]}" for name in names]
        sides = dict(zip(SIDES, short, strict=True))
        place = kit.field(ui, box, "Play as", 70)
        kit.choice(ui, place, "side", sides, self._side, self._pick_side)
        opponents = {name: name.capitalize() for name in (HUMAN, *LEVELS)}
        place = kit.field(ui, box, "Against", 70)
        tips = {HUMAN: "Two at one screen.", **ABOUT_LEVELS}
        kit.choice(ui, place, "opponent", opponents, self._opponent, self._pick_opponent, tips=tips)

    def _pick_side(self, side: Side) -> None:
        self._side, self._opponent = side, _level_against(self._match, side)

    def _pick_opponent(self, name: str) -> None:
        self._opponent = name

    def _begin(self) -> None:
        take_over(self.app, self._match, self._place, self._side, self._opponent)


def _level_against(match: Match, side: Side) -> str:
    levels = (match.sides[each].partition(":")[0] for each in (1 - side, side))
    return next((name for name in levels if name in LEVELS), SUBSTITUTE)


def take_over(app: Shell, match: Match, given: int, side: Side, opponent: str = "") -> None:
    """Start a new battle after `given` orders. The opponent defaults to the AI that played."""
    opponent = opponent or _level_against(match, side)
    try:
        journal = cut(match.journal, given)
    except DivergedError as error:
        words = (
            f"The game's rules have changed since this was played, and order {error.number}"
            " would now turn out differently. Take over before it, or at the very end."
        )
        app.tell("It can't be taken over here", words)
        return
    match = replace(
        match,
        sides=(opponent, HUMAN) if side else (HUMAN, opponent),
        journal=journal,
        standing=for_a_new_battle(),
        key=new_key(),
        source=None,
        saved=None,
        notices=(),
        campaign=None,
        own_side=None,
        absent=None,
        names=("", ""),
    )
    app.to_menu(routes.ToSavedBattle(match))
