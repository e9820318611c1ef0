"""What comes before a battle: choosing its parts, and building a company."""
