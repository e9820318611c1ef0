"""Counters, dice and other pictures, drawn for each size and cached. Sizes are screen pixels."""
