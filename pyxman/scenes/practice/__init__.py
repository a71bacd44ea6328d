"""Practice, the coach and the lessons."""
