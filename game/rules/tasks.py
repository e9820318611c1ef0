"""The parts of set-up and of a turn that need no player. `battle/turn_phases.py` runs them."""

from enum import StrEnum


class Task(StrEnum):
    ROLL_FOR_EDGE = "roll_for_edge"
    ROLL_TO_PLACE = "roll_to_place"
    NEXT_PLATOON = "next_platoon"
    COMMANDER = "commander"
    ROLL_FOR_INITIATIVE = "roll_for_initiative"
    DEPLOY = "deploy"
    DEPLOY_SIDE = "deploy_side"
    DIG_IN = "dig_in"
    OPEN_BATTLE = "open_battle"
    START = "start"
    COMPANY_MORALE = "company_morale"
    REINFORCEMENTS = "reinforcements"
    ACTION_POINTS = "action_points"
    MOVEMENT = "movement"
    FIRE = "fire"
    ASSAULT = "assault"
    END = "end"
