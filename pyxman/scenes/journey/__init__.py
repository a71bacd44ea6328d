"""A journey from world to world: its map, the tally of each maze, the ending and the crown."""
