"""Exact odds as the shares of a bar."""

from collections import defaultdict

from game.battle.attack_odds import AttackOrder, Preview
from game.battle.orders import Charge, Drive, Fire
from game.rules.odds.dummy_target import Outcome, Target
from game.rules.odds.oddsmaker import Odds
from game.ui.kit import BarShare, percent, theme
from game.world.components import Fate, State

_DEADLY = 0.15


def colours(palette: theme.Palette) -> dict[str, theme.Colour]:
    """Each outcome's colour, from the mildest."""
    return {
        "no effect": palette.no_effect,
        "suppressed": palette.points,
        "pinned": palette.pinned,
        "retreats": palette.retreats,
        "routed": theme.mix(palette.retreats, palette.eliminated, 0.55),
        "surrendered": theme.mix(palette.no_effect, palette.eliminated, 0.6),
        "eliminated": palette.eliminated,
    }


def _label(outcome: Outcome, target: Target) -> str:
    if isinstance(outcome.state, Fate):
        return outcome.state
    if outcome.state is not target.state:
        return "pinned" if outcome.state is State.PINNED else "retreats"
    return "suppressed" if outcome.points > target.points else "no effect"


def shares(
    odds: Odds, target: Target, palette: theme.Palette, otherwise: str = ""
) -> list[BarShare]:
    """What becomes of the target. `otherwise` names a hit without points, such as a stagger."""
    chances: defaultdict[str, float] = defaultdict(float)
    for outcome, chance in odds.outcomes.items():
        chances[_label(outcome, target)] += float(chance)
    bar = [BarShare(label, chances[label], colour) for label, colour in colours(palette).items()]
    if otherwise:
        missed = float(1 - odds.hit)
        harmless = round(chances["no effect"] - missed, 12)
        bar[:1] = [bar[0]._replace(chance=missed), BarShare(otherwise, harmless, theme.LINK)]
    return [share for share in bar if share.chance > 0]


def main_chance(
    order: AttackOrder, seen: Preview, palette: theme.Palette
) -> tuple[float, str, theme.Colour]:
    """The one chance that says most of an attack, with what it is of and its colour in the bar."""
    if isinstance(order, Drive):
        return float(seen.odds.hit), "drive", theme.LINK
    chances = {share.label: share.chance for share in shares(seen.odds, seen.target, palette)}
    lost = sum(chances.get(fate, 0) for fate in Fate)
    if isinstance(order, Charge) or (isinstance(order, Fire) and lost >= _DEADLY):
        return lost, "kill", palette.eliminated
    deed = "harm" if isinstance(order, Fire) else "suppress"
    return 1 - chances.get("no effect", 0), deed, palette.points


def risks(odds: Odds) -> str:
    """What else may come of an attack: a fire, and the dangers to whoever makes it."""
    outcomes = odds.attacker.items()
    hurt = sum(chance for outcome, chance in outcomes if outcome.points)
    lost = sum(chance for outcome, chance in outcomes if isinstance(outcome.state, Fate))
    named = {
        "hex catches fire": odds.fire,
        "enemy free moves": odds.free_moves,
        "jam": odds.jam,
        "you are suppressed": hurt,
        "you are lost": lost,
    }
    told = (f"{name} {percent(float(chance))}" for name, chance in named.items() if chance)
    return " · ".join(told)
