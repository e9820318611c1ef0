"""A company from one battle to the next (15)."""
