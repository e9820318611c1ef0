"""Demonstrations: a position, scripted dice, orders, captions and the expected results.

`demo` has the types, `read` and `write` the file, `playing` runs one on the engine, and
`catalogue` lists them. docs/demonstration-files.md describes the format.
"""
