"""Why an order can't be given."""

from typing import NamedTuple


class Refusal(NamedTuple):
    name: str
    reason: str
    """Why the order is refused, in a player's words."""
    rule: str

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else f"{self.reason}."


class RefusedError(Exception):
    """An order was refused; nothing changed and nothing was rolled."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def refuse_if(refusal: Refusal | None) -> None:
    if refusal:
        raise RefusedError(refusal)


def require(condition: object, refusal: Refusal) -> None:
    if not condition:
        raise RefusedError(refusal)


RETREATING = Refusal("retreating", "Retreating: this team's only action is defensive fire", "7.5")
PASSENGER = Refusal("passenger", "A passenger can do nothing but step down", "4.6")
DOUBLED = Refusal("doubled", "This team moved At the Double, so it can't fire or charge", "4.4")
