"""The record of a battle: its journal, replays of it, and figures drawn from it."""
