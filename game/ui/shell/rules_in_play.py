"""The rules that a page over a battle should show."""

from game.files.rules.read import standard_rules
from game.rules.data import RulesData
from game.ui.shell.scene import Shell


def rules_in_play(app: Shell) -> RulesData:
    """Those of the nearest scene that has any, or else the standard rules."""
    held = (getattr(scene, "rules", None) for scene in reversed(app.stack))
    return next((rules for rules in held if isinstance(rules, RulesData)), standard_rules())
