"""English for events and for the keys that they store."""
