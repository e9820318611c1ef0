"""Orders and the turn-phase state machine."""
