"""Makes the last tap win, by holding back a hasty second turn before it reaches the rules."""

from .cornering import Cornering


class LastTapWins:
    """The rules would hold that turn back too, but would still make it after a later tap.

    The rules are frozen, so this does the same waiting outside them, where it can be called off.
    """

    def __init__(self) -> None:
        self.held = 0
        self.delayed = 0
        self.overruled = 0  # keys that are still down, but that a later tap has called off

    def pass_on(self, keys: int, steering: Cornering) -> int:
        """Call for each tick. Returns the keys that the rules should get."""
        pressed, self.held = keys & ~self.held, keys
        if pressed:
            self.overruled, self.delayed = self.overruled | self.delayed, 0
        self.overruled &= keys & ~pressed
        if steering.tap is None and steering.tap_taken:  # the first turn is behind him
            keys |= self.delayed
        self.delayed = (self.delayed | pressed) & steering.keys_to_delay()
        return keys & ~self.delayed & ~self.overruled
