"""The parts of a demonstration's screen."""
