"""The dialog that picks one of many, and its previews."""
