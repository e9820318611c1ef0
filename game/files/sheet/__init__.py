"""A pack to print. Its templates are in `assets/sheet`."""
