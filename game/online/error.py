"""What goes wrong online. It stands alone, so that any command can catch it and start quickly."""


class OnlineError(Exception):
    """`str()` of it is the whole message for the player. It never holds a secret."""
