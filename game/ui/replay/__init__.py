"""The controls of the replay screen."""
