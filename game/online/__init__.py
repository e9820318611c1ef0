"""Play at a distance: the messages, the referee's server and store, and a player's client."""
