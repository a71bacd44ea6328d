"""Mazes as data: reading, checking, writing and generating them. No Pyxel, and no files."""
