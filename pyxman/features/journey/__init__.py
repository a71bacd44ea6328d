"""A journey from world to world: medals, a map, a tally after each maze, and an ending."""
