"""Showing a battle's events one at a time, and keeping the log of them."""
