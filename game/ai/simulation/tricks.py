"""Players with one idea each, to see how far a single trick goes (docs/figures.md)."""

from msgspec.structs import replace

from game.ai.officer.doctrine import REGULAR
from game.ai.officer.officer import Officer
from game.battle.decisions import MoveTeams, OfferFreeMoves
from game.battle.orders import AnyOrder, Concede, Decline, DigIn, EndPhase
from game.battle.state_machine import Battle


class Rush(Officer):
    """Sends its recce for the far edge at any risk. Otherwise it fights as `regular` does."""

    def __init__(self) -> None:
        super().__init__(replace(REGULAR, weights=replace(REGULAR.weights, dash=1)))


class SitStill(Officer):
    """Digs in where it arrives, and never leaves. It fires and counters as `regular` does."""

    def __init__(self) -> None:
        super().__init__(replace(REGULAR, weights=replace(REGULAR.weights, advance=0, dash=0)))

    def choose(self, battle: Battle) -> AnyOrder:
        if isinstance(battle.decision, MoveTeams):
            return battle.legal_orders().only(DigIn, EndPhase)[0]
        return Decline() if isinstance(battle.decision, OfferFreeMoves) else super().choose(battle)


class Ambusher(Officer):
    """`regular`, but for setting up as `veteran` does, with its best recce killers in ambush."""

    def __init__(self) -> None:
        super().__init__(replace(REGULAR, ambushes_recce=True))


class NoSupport(Officer):
    """`regular`, without barrages or smoke."""

    def __init__(self) -> None:
        super().__init__(replace(REGULAR, support=False))


class Concedes:
    """Gives the battle up at once, to spare its company."""

    def choose(self, battle: Battle) -> AnyOrder:
        return Concede()
