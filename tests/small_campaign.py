"""A campaign of two small battles, and ways to get through it quickly."""

from pathlib import Path

from msgspec.structs import replace

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.files.campaigns.offer import NewCampaign, source_of
from game.files.campaigns.progress import FoughtBattle

TEXT = """\
format = 2
name = "Two Days"
company = "advance-guard"

[[battles]]
name = "The trench"
scenario = "the-trench-line"
platoons = 2
win = "the farm"
otherwise = "The farm"

[[battles]]
name = "The farm"
scenario = "crossroads"
mission = "meeting"
side = 1
replacements = 20
win = "Victory"
otherwise = "defeat"
"""


def written(folder, old="", new="", version=2):
    assert old in TEXT
    text = TEXT.replace(old, new, 1).replace("format = 2", f"format = {version}")
    (path := folder / "two-days.toml").write_text(text, encoding="utf-8")
    return path


def just_begun(source):
    return NewCampaign(source_of(Path(source)), 1).begun("recruit")


def after(progress, *worths, by=""):
    """With battles of these worths behind it. At a fork it goes `by` that battle, or the first."""
    for worth in worths:
        [number, *_] = {*progress.campaign.numbers_of((by,))} & {
            *progress.options
        } or progress.options
        fought = FoughtBattle(number, "0" * 8, (max(0, worth), max(0, -worth)), 0, worth)
        progress = replace(progress, fought=(*progress.fought, fought))
    return progress


def finished(match):
    play_out(match.journal, [make_player("recruit", 0)] * 2)
    return match
