"""A game being played, and what follows it."""
