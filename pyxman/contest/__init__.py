"""`pyxman bot`: compare bots, or watch one. None of this goes into a cart."""
