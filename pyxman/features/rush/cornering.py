"""Steering that forgives a hasty second turn."""

from ...directions import ACROSS, LEFT, OPPOSITE
from ...rules.steering import Steering, Style

STALE_UNITS = -6  # of a tap's count, which has run down to this after two cells and a bit


class Cornering(Steering):
    """At speed, the second press of a U-turn or a zigzag often comes before he has made the first.

    Taken at once, it would undo the first, or turn him back into the train. So it waits.
    """

    def __init__(self, style: Style) -> None:
        super().__init__(style)
        self.came = LEFT  # his heading as he entered this cell
        self.followed = False  # by the train
        self.waiting = 0  # keys

    def press(self, keys: int) -> None:
        if self.waiting and self.tap is None and self.tap_taken:
            keys |= self.waiting
        self.waiting = (self.waiting | keys & ~self.keys) & self._too_soon()
        super().press(keys & ~self.waiting)

    def _too_soon(self) -> int:
        """The keys that must wait, because a turn is asked for and not yet behind him."""
        if self.tap is None or (self.tap in ACROSS) == (self.came in ACROSS):
            return 0
        onward = 1 << self.came if self.tap_units > STALE_UNITS else 0
        back = 1 << OPPOSITE[self.came] if self.followed else 0
        return onward | back
