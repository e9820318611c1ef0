"""Tiled maps. `clean` rewrites any of them into the form that pytmx reads well; `read` reads it."""
