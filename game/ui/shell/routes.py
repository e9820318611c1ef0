"""Each place that the window can go, as a value. So no screen imports another to open it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:  # the menu needs none of these, and they are slow to import
    from game.ai.review.turning_points import TurningPoint
    from game.files.demos.demo import Demo
    from game.online.link import Link
    from game.online.offer import Offer
    from game.referee.match import Match
    from game.rules.data import RulesData
    from game.world.force import Force

PlayMode = Literal["solo", "hotseat", "online"]
SaveFilter = Literal["all", "named", "autosaves", "record"]


class Route(Struct):
    """`game.ui.screens` has the scene for each kind."""


class ToMenu(Route): ...


class ToLobby(Route):
    mode: PlayMode = "solo"
    file: Path | None = None
    force: "Force | None" = None


class ToQuickBattle(Route): ...


class ToLesson(Route):
    number: int | None = None
    """Its place in the course. None is the first that hasn't been won."""
    match: "Match | None" = None
    """A saved lesson to go on with."""


class ToBattle(Route):
    match: "Match"
    way_back: str = ""
    """The menu's entry for the screen beneath, if it is to have one."""


class ToSavedBattle(Route):
    match: "Match"


class ToOnlineBattles(Route): ...


class ToInvitation(Route):
    link: "Link"
    name: str = ""


class ToHosting(Route):
    offer: "Offer"
    side: int
    name: str


class ToNewestSave(Route): ...


class ToSaves(Route):
    shown: SaveFilter = "all"


class ToResult(Route):
    match: "Match"
    remark: str = ""
    """What to say in place of the seed."""


class ToReplay(Route):
    match: "Match"
    point: "TurningPoint | None" = None


class ToCampaigns(Route):
    file: Path | None = None
    seed: int | None = None
    """Deals the tour."""


class ToCampaign(Route):
    key: str


class ToDemos(Route):
    house_rules: Path | None = None


class ToDemo(Route):
    demo: "Demo | str | Path"


class ToSandbox(Route):
    scenario: Path | None = None


class ToOddsLab(Route): ...


class ToForceBuilder(Route): ...


class ToLegend(Route):
    path: Path
    rules: "RulesData"
    then: Callable[[], object]


class ToRules(Route):
    number: str | None = None


class ToSettings(Route): ...


class ToKeys(Route): ...
