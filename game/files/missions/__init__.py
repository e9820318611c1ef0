"""Missions with objectives in scenario files: reading, checking and writing them."""
