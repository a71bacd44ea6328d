"""How many ticks of the rules a frame gets."""


class Pace:
    """Runs the rules at a percentage of the frame rate, and loses no key pressed between ticks."""

    def __init__(self, percent: int) -> None:
        self.percent = percent
        self.effort = 0
        self.keys = 0

    def ticks(self, keys: int) -> list[int]:
        """The keys for each tick that is due in this frame."""
        self.keys |= keys
        due, self.effort = divmod(self.effort + self.percent, 100)
        if not due:
            return []
        keys, self.keys = self.keys, 0
        return [keys] * due
