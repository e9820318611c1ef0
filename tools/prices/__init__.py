"""Prices from simulated games: `python -m tools.prices --help`. docs/prices.md gives the method."""
