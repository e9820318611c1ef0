"""The odds lab: `scene` is the screen, `form` sets up an `attack`, and `results` answers it."""
