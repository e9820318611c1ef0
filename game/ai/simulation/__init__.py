"""Games of AI against AI, and what they add up to."""
