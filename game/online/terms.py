"""What a player agrees to by taking a seat, in plain words."""

import msgspec

from game.battle.text.formatting import counted
from game.files.problems import printable
from game.files.rules.differences import changed_values
from game.files.rules.read import edition_rules
from game.online.link import Link
from game.online.messages import Conditions
from game.online.offer import without_pictures
from game.world.force import EDITION


def terms_in_words(conditions: Conditions, link: Link) -> dict[str, list[str]]:
    """The lines under each heading."""
    c, other = conditions, 1 - conditions.side
    opponent = c.names[other] or "Your opponent"
    referee = f"A third machine, at {link.address}. It alone knows the dice and any hidden teams."
    if c.host == c.side:
        referee = "Your own game. It shows you only your side's view, and must be open for play."
    elif c.host is not None:
        referee = (
            f"{opponent}'s own machine, at {link.address}. His game shows him only his side's "
            "view, but the dice and any hidden teams are on his disk."
        )
    own = "" if c.budget is None else ", or one of his own"
    terms = {
        "Battle": [f"{c.title}: {c.mission}, on {c.map_name}."],
        "Opponent": [f"{opponent} has {c.companies[other]}{own}."],
        "Fog of war": ["On." if c.fog else "Off."],
        "House rules": _house_rules(c) or ["None."],
        "Hints": ["Both of you may ask the AI." if c.hints else "Off."],
        "Time": [f"{counted(c.days, 'day')} for a turn. Then the other may claim the battle."],
        "Referee": [referee],
        "Dice": ["Each of you gives part of the seed. Your game checks every roll at the end."],
    }
    if c.old_dice:
        terms["Dice"].append(
            f"It goes on from a save, whose {counted(c.old_dice, 'roll')} nobody can vouch for. "
            "Whoever has that save can read where all the teams stood."
        )
    return {heading: [printable(line) for line in lines] for heading, lines in terms.items()}


def _house_rules(conditions: Conditions) -> list[str]:
    """The scenario's own settings are listed too, since only the host says which those are."""
    edition = conditions.edition
    lines = [] if edition == EDITION else [f"Edition {edition} of the rules, not {EDITION}."]
    for key, was, now in changed_values(without_pictures(edition_rules(edition)), conditions.rules):
        usual = "" if was is None else f", not {_spelt(was)}"
        source = " The scenario sets this." if key in conditions.settings else ""
        name = key.replace("_", " ").replace(".", ", ").capitalize()
        lines.append(f"{name}: {_spelt(now)}{usual}.{source}")
    return lines


def _spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode().replace('"', "")
