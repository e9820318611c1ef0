"""The rules page: Markdown is read into a `document`, then `typeset` and painted."""
