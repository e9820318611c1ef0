"""Players that pick an order."""
