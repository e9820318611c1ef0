"""The `headsdown` commands."""
