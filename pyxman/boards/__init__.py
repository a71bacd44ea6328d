"""Reading, checking, writing and generating boards, with no Pyxel or I/O."""
