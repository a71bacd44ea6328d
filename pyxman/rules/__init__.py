"""The games themselves: integers, one tick a call, and no Pyxel, clock or I/O."""
