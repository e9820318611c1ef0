"""The screen of keys and markers."""
