"""Online battles: their list, hosting and joining one, and its battle screen."""
