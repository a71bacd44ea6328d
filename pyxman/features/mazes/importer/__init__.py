"""Reads mazes from other people's files, by one idea: make a few candidates, and rank them by how
good a maze each gives. `quality` is that measure, and `reader` is the way in.

1. Find the grids. `source` and `splits` cut the lines into rows of `symbols` in every likely way,
   `blocks` groups the rows, `tidy` squares each block, and `finder` keeps those that make mazes.
   `surroundings` says what was left out. `formats` and `tiled` read the other kinds of file.
2. Give them meanings. `proposal` ranks legends by shape alone. One of the named `legends` is
   taken unasked only if there are no `doubts`. A `maze` holds the answer.
"""
