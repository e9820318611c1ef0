"""The load screen."""
