"""The measures behind `headsdown bench`."""
