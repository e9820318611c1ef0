"""From files to the types of the game, and back."""
