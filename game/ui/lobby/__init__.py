"""The new-battle screen."""
