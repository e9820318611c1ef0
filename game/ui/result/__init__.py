"""The panels of the end screen."""
