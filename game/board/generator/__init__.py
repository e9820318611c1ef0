"""Makes up a stretch of country from a seed."""
