"""The AI between a campaign's battles."""
