"""Saves: versioned JSON that stands alone. docs/saves.md describes the format."""
