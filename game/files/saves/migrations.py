"""For each older format of save, the function that turns its document into the next format's.

They work on plain JSON and spell out their own names, so that no later change reaches them.
"""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]

_TERMS_OF_FORMAT_1 = {
    "leader": "leader",
    "high ground": "high_ground",
    "concealed": "concealed",
    "none cover": "no_cover",
    "soft cover": "soft_cover",
    "hard cover": "hard_cover",
    "stone cover": "stone_cover",
    "none": "no_protection",
    "rider": "rider",
    "soft top": "soft_top",
    "gun shield": "gun_shield",
    "armoured": "armoured",
    "pinned": "pinned",
    "retreating": "retreating",
    "At the Double": "doubled",
    "long range": "long_range",
    "RAT − DEF": "rat_less_def",
    "driving fire": "driving_fire",
    "heavy fire": "heavy_fire",
    "flamer": "flamer",
    "carbine": "carbine",
    "CQ − DEF": "cq_less_def",
    "suppression points": "target_points",
    "result": "cell",
    "points": "points",
    "points − Q": "points_less_q",
    "platoons destroyed": "platoons_destroyed",
    "platoons on the table": "platoons_on_table",
    "for breaking the enemy": "enemy_broken",
    "for platoons lost": "platoons_lost",
    "own recce points": "own_recce",
    "the enemy's recce points": "enemy_recce",
}
_EXITS_OF_FORMAT_1 = {
    "it left At the Double": "at_the_double",
    "none of its teams was ever hit": "never_hit",
    "at least half of the teams that left were never hit": "half_unhit",
    "most of the teams that left were hit": "mostly_hit",
    "it was never hit": "commander_never_hit",
    "it was hit": "commander_hit",
}


def _from_format_1(save: Document) -> Document:
    """Events held English where they now hold keys, and fires and foxholes stood apart."""
    setting = save["setting"]
    setting["edition"] = 1
    for world in (setting["first_world"], save["now"]["world"]):
        features = {"fire": world.pop("burning", []), "foxholes": world.pop("dug_in", [])}
        world["features"] = {name: hexes for name, hexes in features.items() if hexes}
        _key_terms(world.get("result") or {})
    for events in (setting["opening"], *(entry["events"] for entry in save["entries"])):
        for event in events:
            for holder in (event, event.get("modifier"), event.get("result")):
                if isinstance(holder, dict):
                    _key_terms(holder)
            if "reason" in event:
                event["grade"] = _EXITS_OF_FORMAT_1[event.pop("reason")]
            if event.get("event") == "ActionPointsRolled":
                del event["platoons"]
                bonus = event["total"] - event["dice"][0]
                event["modifiers"] = [["platoons_on_table", bonus]] if bonus else []
    return save


def _key_terms(holder: Document) -> None:
    for field in holder.keys() & {"shifts", "modifiers", "terms", "bonuses"}:
        holder[field] = [[_TERMS_OF_FORMAT_1[name], value] for name, value in holder[field]]


def _from_format_2(save: Document) -> Document:
    """Battles were played by file, and a save didn't say which rules its scenario had set."""
    setting = save["setting"]
    save["now"]["dice_known"] = bool(save["now"].pop("by_file", None))
    # Of the shipped scenarios, only one set any.
    own = {"ambush_last_turn": 4, "turn_limit": 10}
    own |= {"first_exit_turn": 5} if setting.get("edition") == 1 else {}
    if save["now"]["title"] == "Crossroads" or setting.get("campaign"):
        mission = setting["rules"]["mission"]
        setting["scenario_settings"] = [f"mission.{key}" for key in own if mission[key] == own[key]]
    return save


MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _from_format_1, 2: _from_format_2}
