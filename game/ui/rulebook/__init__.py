"""The rules page on screen: Markdown is read into a document, set in type, and painted."""
