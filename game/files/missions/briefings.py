"""What each side is told before a stock mission: the first side, and then the other."""

from game.rules.missions.stock import MissionName

_MEETING = (
    "Both companies have been sent for the same ground, and part of each is still on the road. "
    "Get there first, with steady men who can stay. You needn't have it all: have the higher "
    "score when time runs out."
)
BRIEFINGS = {
    MissionName.PROBING_ATTACK: (
        "Battalion wants to know what lies behind the enemy's line, and you have the initiative. "
        "Push your recce through and off the far edge, unseen and unhit if you can. Use the rest "
        "of the company to keep the enemy's heads down, and don't let their scouts past you.",
        "The enemy is feeling for a way through, and has caught you on the march. Stop their recce "
        "from reaching your edge: even one hit spoils what they are worth. If a gap opens, slip "
        "your own scouts through it and into their rear.",
    ),
    MissionName.ASSAULT: (
        "The enemy is dug in behind wire and mines, and help is on its way to him. Shell his "
        "trenches, blind with smoke what you can't silence, and pin the rest. Then go in: "
        "a pinned team holds no ground.",
        "They are coming with guns behind them, and part of your company is still on the road. "
        "Site your teams to cover each other and your wire. Stay down until you have a shot, "
        "and take back what you lose.",
    ),
    MissionName.MEETING: (_MEETING, _MEETING),
    MissionName.BREAKOUT: (
        "You are cut off, and the ring is still thin. Pick a place, blind or pin whoever covers "
        "it, and get your teams off the far edge before it closes. Passengers count.",
        "The enemy is trapped, and will try to get past you. You are too few to be strong "
        "everywhere, but more are coming in from the flanks. Stop him, or just make him late.",
    ),
}
