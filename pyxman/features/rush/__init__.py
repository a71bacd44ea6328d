"""Rush: a race against the clock, on a board whose halves are redrawn. Start with goal.py."""
