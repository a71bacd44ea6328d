"""People's own mazes."""
