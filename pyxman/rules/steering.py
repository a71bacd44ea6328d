"""Held-key steering: from the keys that are down to the ways that the player wants to go.

Nobody presses a key on the very tick that Pac-Man reaches a corner. So a held key is a wish, which
comes true at the first opening. Several keys can be down at once, and the newest comes first. A
quick tap is remembered for a short way, so that it still makes the turn.

`keys` is a number with one bit for each direction, and `MEMBERS[keys]` lists those directions.
"""

from enum import StrEnum, auto

from ..copyable import Copyable
from ..directions import MEMBERS, OPPOSITE, Direction

TAP_UNITS = 12  # a tap is remembered for a cell and a half


class Style(StrEnum):
    HELD = auto()  # a tap is soon forgotten
    BUFFERED = auto()  # a tap is remembered until the turn comes
    CELL_BY_CELL = "step"  # each press moves him one cell


class Steering(Copyable):
    def __init__(self, style: Style) -> None:
        self.taps_expire = style is Style.HELD
        self.keys = 0
        self.held: tuple[Direction, ...] = ()  # the keys that are down, the newest first
        self.tap: Direction | None = None  # the newest press, even if its key is up again
        self.tap_units = 0  # how much further he can go before the tap is forgotten
        self.tap_taken = False  # he has made the turn that it asked for
        self.wishes: tuple[Direction, ...] = ()  # the ways that he should try, the best first

    def press(self, keys: int) -> None:
        """Call in each tick with the keys that are down."""
        if keys == self.keys:
            return
        new = MEMBERS[keys & ~self.keys]
        self.keys = keys
        self.held = new + tuple(way for way in self.held if way in MEMBERS[keys])
        if new:
            self.tap, self.tap_units, self.tap_taken = new[0], TAP_UNITS, False
        self._rank()

    def forget_tap(self) -> None:
        self.tap = None
        self._rank()

    def travel(self, new_cell: bool) -> None:
        """Pac-Man has moved one unit, so the tap is that much older.

        A tap that has been taken lasts to the end of its cell. Otherwise an older key that is
        still down would undo the turn at once.
        """
        self.tap_units -= 1
        spent = new_cell if self.tap_taken else self.taps_expire and self.tap_units < 0
        if spent:
            self.forget_tap()

    def reaches(self, way: Direction, units: int) -> bool:
        """Whether a wish will still be remembered at a junction this many units ahead."""
        return not self.taps_expire or way in self.held or units <= self.tap_units

    def _rank(self) -> None:
        wishes = [] if self.tap is None else [self.tap]
        for way in self.held:
            # Of two opposite keys only the newer counts, or he would shake against a wall.
            if way not in wishes and OPPOSITE[way] not in wishes:
                wishes.append(way)
        self.wishes = tuple(wishes)
