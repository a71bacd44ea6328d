"""From the keys held each tick to the directions that the player wishes for, best first."""

from ..directions import MEMBERS

STYLES = ("held", "buffered", "step")
TAP_UNITS = 12  # a cell and a half


class Steering:
    def __init__(self, style: str) -> None:
        self.style = style
        self.keys = 0
        self.held: tuple[int, ...] = ()  # newest first
        self.tap: int | None = None  # the newest press, which outlives its key
        self.tap_units = 0  # how much further a tap counts, in the `held` style
        self.tap_taken = False
        self.wishes: tuple[int, ...] = ()

    def press(self, keys: int) -> None:
        new = MEMBERS[keys & ~self.keys]
        self.keys = keys
        self.held = new + tuple(d for d in self.held if keys >> d & 1)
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
        spent = new_cell if self.tap_taken else self.style == "held" and self.tap_units < 0
        if spent:
            self.forget_tap()

    def reaches(self, direction: int, units: int) -> bool:
        """Whether a wish still counts at a junction whose centre is this far ahead."""
        return self.style != "held" or direction in self.held or units <= self.tap_units

    def _rank(self) -> None:
        wishes = [] if self.tap is None else [self.tap]
        for direction in self.held:
            # Of two opposite keys only the newer counts, or he would shake against a wall.
            if direction not in wishes and direction ^ 2 not in wishes:
                wishes.append(direction)
        self.wishes = tuple(wishes)
