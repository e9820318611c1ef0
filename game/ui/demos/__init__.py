"""Demonstrations: `list_scene` lists them, and `scene` shows one."""
