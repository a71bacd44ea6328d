"""From the keys held each tick to the directions that the player wishes for, best first."""

from enum import StrEnum, auto

from ..directions import MEMBERS, OPPOSITE, Direction
from ..part import Part

TAP_UNITS = 12  # a cell and a half


class Style(StrEnum):
    HELD = auto()  # a tap soon expires
    BUFFERED = auto()  # a tap waits for its turn
    STEP = auto()  # one cell a press


class Steering(Part):
    def __init__(self, style: Style) -> None:
        self.taps_expire = style is Style.HELD
        self.keys = 0
        self.held: tuple[Direction, ...] = ()  # newest first
        self.tap: Direction | None = None  # the newest press, which outlives its key
        self.tap_units = 0  # how much further a tap counts, where taps expire
        self.tap_taken = False
        self.wishes: tuple[Direction, ...] = ()

    def press(self, keys: int) -> None:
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
        """Age the tap by a unit of travel.

        One that was taken lasts to the end of its cell, or an older key that is still held
        would undo the turn at once.
        """
        self.tap_units -= 1
        spent = new_cell if self.tap_taken else self.taps_expire and self.tap_units < 0
        if spent:
            self.forget_tap()

    def reaches(self, way: Direction, units: int) -> bool:
        """Whether a wish still counts at a junction whose centre is this far ahead."""
        return not self.taps_expire or way in self.held or units <= self.tap_units

    def _rank(self) -> None:
        wishes = [] if self.tap is None else [self.tap]
        for way in self.held:
            # Of two opposite keys only the newer counts, or he would shake against a wall.
            if way not in wishes and OPPOSITE[way] not in wishes:
                wishes.append(way)
        self.wishes = tuple(wishes)
