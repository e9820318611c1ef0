"""The sandbox. `history` holds the work and its history; `scenes/sandbox.py` is the editor.

`placing`, `brush` and `recording` change the work and draw nothing. `table` plays it.
"""
