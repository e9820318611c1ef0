"""A finished battle, gone over: its course, the moments on which it turned, and who did most."""
