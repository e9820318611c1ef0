"""Heads Down: a company-level Second World War hex wargame about suppression."""

import os

__version__ = "0.3.0"

# pytmx imports pygame, whose banner would land in the middle of `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
