"""Makes the files that hold today's format of save to its word, for good.

Run `python -m tests.files.saves.keep_format` once, when a new format is added.
"""

import json
from pathlib import Path

import msgspec

from game.battle.decisions import OfferCounter
from game.battle.standing import Standing
from game.files.saves.envelope import FORMAT
from game.files.saves.schema import Save
from game.files.saves.write import write_save
from tests.files.saves.battles import play, skirmish

KEPT = Path(__file__).parent / "kept"


def vocabulary():
    """For each stored type, its fields or its values; a `!` marks a field that a save must have."""
    words = {}
    for name, kind in msgspec.json.schema(Save)["$defs"].items():
        required = kind.get("required", ())
        fields = [key + "!" * (key in required) for key in kind.get("properties", ())]
        words[name] = " ".join(kind.get("enum", fields))
    return words


def main():
    path = KEPT / f"format-{FORMAT}.json"
    if path.exists():
        raise SystemExit(f"{path} is kept for good. A change that breaks it needs a new format.")
    match = play(skirmish(7, ("human", "regular")), 30)
    play(match, until=lambda battle: isinstance(battle.decision, OfferCounter))
    match.briefings = ("Push on.", "Hold.")
    match.standing[1].company = Standing.AUTOMATIC
    match.standing[0].teams["A1"] = Standing.HOLD_FIRE
    write_save(path, match)
    words = json.dumps(vocabulary(), indent=0) + "\n"
    (KEPT / f"vocabulary-{FORMAT}.json").write_text(words, encoding="utf-8")


if __name__ == "__main__":
    main()
