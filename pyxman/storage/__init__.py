"""What outlives the program, on a disk or in the browser. No Pyxel."""
