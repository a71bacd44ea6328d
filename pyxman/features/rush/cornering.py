"""Rush's steering, which holds back a second turn that is pressed before the first is made."""

from ...directions import ACROSS, LEFT, OPPOSITE
from ...rules.steering import Steering, Style

STALE_UNITS = -6  # a tap's countdown reaches this a little over two cells after the press


class Cornering(Steering):
    """At speed, the second press of a U-turn or a zigzag often comes before the first is made.

    Taken at once, it would undo the first, or turn Pac-Man back into the train. So it waits.
    """

    def __init__(self, style: Style) -> None:
        super().__init__(style)
        self.entry_heading = LEFT  # the way that Pac-Man was going as he entered this cell
        self.has_train = False
        self.delayed_keys = 0

    def press(self, keys: int) -> None:
        if self.delayed_keys and self.tap is None and self.tap_taken:
            keys |= self.delayed_keys
        self.delayed_keys = (self.delayed_keys | keys & ~self.keys) & self.keys_to_delay()
        super().press(keys & ~self.delayed_keys)

    def keys_to_delay(self) -> int:
        """The keys that must wait, because a turn is asked for and not yet behind him."""
        if self.tap is None or (self.tap in ACROSS) == (self.entry_heading in ACROSS):
            return 0
        onward = 1 << self.entry_heading if self.tap_units > STALE_UNITS else 0
        back = 1 << OPPOSITE[self.entry_heading] if self.has_train else 0
        return onward | back
