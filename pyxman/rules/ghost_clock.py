"""The clock that switches the ghosts between scatter and chase, and the fright that stops it."""

from ..copyable import Copyable

FLASH_TICKS = 14


class GhostClock(Copyable):
    def __init__(self, lengths: tuple[int, ...]) -> None:
        self.scatter = bool(lengths)
        self.left = lengths[0] if lengths else None  # ticks left in this mode, if it ever ends
        self.later = lengths[1:]  # how long each of the modes to come will last
        self.fright = 0  # ticks left until the ghosts stop being frightened

    def advance(self) -> bool:
        """Let one tick pass, and say whether it begins a new mode."""
        switched = self.left == 0
        if switched:
            self.scatter = not self.scatter and bool(self.later)
            self.left = self.later[0] if self.later else None
            self.later = self.later[1:]
        if self.left:
            self.left -= 1
        return switched

    def flashing(self, flashes: int) -> bool:
        """Whether frightened ghosts are white just now, to warn that the fright is ending."""
        beat = (self.fright - 1) // FLASH_TICKS
        return 0 <= beat < 2 * flashes and beat % 2 == 0
