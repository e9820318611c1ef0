"""A campaign of two small battles, and ways to get through it quickly."""

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.files.campaigns.battles import shipped_company
from game.files.campaigns.progress import begun
from game.files.campaigns.read import read_campaign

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


def written(folder, old="", new=""):
    assert old in TEXT
    (path := folder / "two-days.toml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    return path


def just_begun(path):
    campaign = read_campaign(path)
    return begun(campaign, path, shipped_company(campaign, path), "recruit")


def finished(match):
    play_out(match.journal, [make_player("recruit", 0)] * 2)
    return match
