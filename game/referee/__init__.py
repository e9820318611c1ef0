"""A live battle: the match, its referee, and a connection for each side."""
