"""`game.ai.tricks:NAME`, as the first release offered it for `--sides`."""

from game.ai.simulation.tricks import Ambusher, Rush, SitStill

__all__ = ["Ambusher", "Rush", "SitStill"]
