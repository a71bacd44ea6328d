"""All that touches Pyxel or the host: input, drawing, sound and storage."""
