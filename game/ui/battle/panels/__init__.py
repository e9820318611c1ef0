"""The bars and the side panel: cards, the log, rolls, and both companies."""
