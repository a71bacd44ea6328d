"""Reads mazes from other people's files.

`reader` takes a file through two steps:

1. Find the grid. `text` gives lines, which `source` and `splits` cut into rows of `symbols`.
   `blocks` groups the rows, `finder` picks the block most like a maze by its size and its
   `outline`, and `tidy` squares it.
   `tiled` and `bits` read the formats that are not rows of symbols.
2. Give it meanings. One of the `legends` is put to it by `drawing`, unless there are `doubts`;
   then a `proposal` is made, and the owner is asked.
"""
