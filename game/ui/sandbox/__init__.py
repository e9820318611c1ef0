"""The sandbox. `scene` is the editor, and `edit_history` holds its work.

`placing`, `brush` and `recording` change the work and draw nothing. `orders_scene` plays it.
"""
