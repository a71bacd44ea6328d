"""Sound: which sounds there are, how tunes are played, and what a game sounds like."""
