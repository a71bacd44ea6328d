"""Practice, with rewind and ghost vision; the coach; and the lessons."""
