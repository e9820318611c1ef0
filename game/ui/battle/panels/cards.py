"""An order as a card: its price, its named modifiers and its odds, or why it can't be given."""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle import orders as o
from game.battle.orders import AnyOrder
from game.rules.action_points import Cost
from game.ui import kit
from game.ui.art.odds_bar import colours
from game.ui.kit import BarShare, Box, Callback, Ui, theme

_PAD, _TITLE, _BAR, _GAP = 12, 20, 16, 4
_STEP, _STEPS_IN_A_ROW = 28, 3
_NUMBERS: dict[type[o.Order], int] = {
    o.Fire: 1, o.DefensiveFire: 1, o.Suppress: 2, o.AreaFire: 2, o.CounterFire: 2, o.Drive: 4,
    o.Charge: 5, o.Dodge: 6, o.CallBarrage: 7, o.CallSmoke: 8, o.FireSmoke: 8,
}  # fmt: skip
"""Heavy fire has the number after that of plain suppression."""


class CardButton(NamedTuple):
    label: str
    press: Callback
    tip: str


class Card(NamedTuple):
    title: str
    press: Callback
    price: str = ""
    detail: str = ""
    shares: tuple[BarShare, ...] = ()
    risks: str = ""
    disabled: str = ""
    tip: str = ""
    action: str = ""
    """The action whose key presses the card, if any. """
    chosen: bool = False
    steps: tuple[CardButton, ...] = ()
    """Buttons along the card's foot, for an order that can be taken more or less far."""
    order: AnyOrder | None = None
    """The order that the card gives, or begins."""


def barred(title: str, why_not: object, action: str = "") -> Card:
    """A card for an order that can't be given. `why_not` is a refusal, or its words."""
    return Card(title, lambda: None, disabled=str(why_not), action=action)


def key_for(order: AnyOrder) -> str:
    """The action of an attack's number key, which is the same in every prompt."""
    heavy = getattr(order, "heavy", False)
    return f"card_{_NUMBERS[type(order)] + heavy}" if type(order) in _NUMBERS else ""


def with_keys(cards: Sequence[Card]) -> list[Card]:
    """Give each key to one card: the chosen one, or else the first. Lists count from the top."""
    if not any(card.action.startswith("card_") or card.shares for card in cards):
        numbers = (f"card_{number}" for number in range(1, 10))
        return [card._replace(action=card.action or next(numbers, "")) for card in cards]
    best_first = sorted(cards, key=lambda card: (not card.chosen, bool(card.disabled)))
    owners = {card.action: card for card in reversed(best_first)}
    return [card if owners[card.action] is card else card._replace(action="") for card in cards]


def price_of(cost: Cost) -> str:
    if cost.points and cost.action:
        return f"{cost.action} + {cost.points} AP"
    return f"{cost.total} AP" if cost.total else "free"


def price_tip(cost: Cost) -> str:
    if not cost.points:
        return ""
    return f"{cost.total} AP in all: {cost.points} of it pays off suppression first (3.4)."


def _height(ui: Ui, card: Card, width: int) -> int:
    texts = [words for words in (card.disabled or card.detail, card.risks) if words]
    lines = sum(ui.height(words, width - 2 * _PAD, theme.SMALL) for words in texts)
    steps = -(-len(card.steps) // _STEPS_IN_A_ROW) * (_STEP + 3)
    return 10 + _TITLE + lines + steps + (_BAR + 2 if card.shares else 0)


def height_of(ui: Ui, cards: Sequence[Card], width: int) -> int:
    return sum(_height(ui, card, width) + _GAP for card in cards)


def fitted(ui: Ui, room: Box, cards: Sequence[Card]) -> Sequence[Card]:
    """If the cards don't fit, all but the chosen one have their sums moved to tooltips."""
    if height_of(ui, cards, room.w) <= room.h:
        return cards
    return [
        card._replace(detail="", tip=f"{card.detail}\n{card.tip}")
        if card.shares and not card.chosen
        else card
        for card in cards
    ]


def colour_key(ui: Ui, cards: Sequence[Card]) -> list[BarShare]:
    """One share for each colour in these cards' bars."""
    shares = {share.label: share for card in cards for share in card.shares}
    order = list(colours(ui.palette))
    return sorted(
        shares.values(), key=lambda share: order.index(share.label) if share.label in order else 0.5
    )


def draw_cards(ui: Ui, column: Box, cards: Sequence[Card]) -> None:
    """Draw the cards in room cut off the top of `column`."""
    for card in cards:
        key = card.action and ui.host.keys.label(card.action)
        tip = f"{card.tip}\nKey: {key}" if card.tip and key else card.tip
        box = column.cut_top(_height(ui, card, column.w), _GAP)
        inside = kit.card(
            ui, box, card.title, card.press, selected=card.chosen, tip=tip, disabled=card.disabled
        ).inset(0, -1)
        _draw_title(ui, inside.cut_top(_TITLE, 0), card, key)
        if card.shares:
            inside.cut_top(1, 0)
            kit.outcome_bar(ui, inside.cut_top(_BAR, 1), card.shares, f"{card.title}: odds")
        if words := card.disabled or card.detail:
            ui.paragraph(inside, words, theme.SMALL, 0)
        if card.risks:
            ui.paragraph(inside, card.risks, theme.SMALL.tinted(ui.palette.bad), 0)
        for start in range(0, len(card.steps), _STEPS_IN_A_ROW):
            inside.cut_top(3, 0)
            places = inside.cut_top(_STEP, 0).columns(_STEPS_IN_A_ROW, 4)
            for step, place in zip(card.steps[start:], places, strict=False):
                kit.button(ui, place, step.label, step.press, tip=step.tip)
                ui.widgets[step.label].nested = True


def _draw_title(ui: Ui, row: Box, card: Card, key: str) -> None:
    ink = theme.FAINT if card.disabled else theme.TEXT
    if key:
        cap = row.cut_left(max(18, ui.width(key, theme.SMALL) + 6), 7).inset(0, 2)
        ui.fill(cap, theme.PANEL, 4)
        ui.text(cap, key, theme.SMALL, "centre")
    if card.price:
        style = theme.STRONG.tinted(theme.ACCENT)
        ui.text(row.cut_right(ui.width(card.price, style)), card.price, style)
    ui.text(row, card.title, theme.STRONG.tinted(ink), may_shorten=True)
