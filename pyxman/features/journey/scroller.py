"""Scrolls the map. It follows a finger, and always comes to rest on a whole row."""

from math import ceil

from ...console.controls import Controls

SPEED = 3  # pixels a frame
SLIP = 7  # a drag brings the next row once it is more than this many pixels past the last


class Scroller:
    def __init__(self, pitch: int, last_row: int, row: int) -> None:
        """Rows are `pitch` pixels apart. No row after the `last_row` comes to the top."""
        self.pitch, self.last_row = pitch, max(last_row, 0)
        self.go_to(row)
        self.pixels = pitch * self.row
        self.grip: int | None = None  # how far down the map a finger has hold of it

    def go_to(self, row: int) -> None:
        self.row = min(max(row, 0), self.last_row)

    def update(self, controls: Controls) -> None:
        if self.grip is not None and controls.dragged:
            self.pixels = min(max(self.grip - controls.last.y, 0), self.pitch * self.last_row)
            if not controls.anchor:  # the finger has lifted
                moved = self.pixels - self.pitch * self.row
                rows = ceil((abs(moved) - SLIP) / self.pitch)
                self.go_to(self.row + (rows if moved > 0 else -rows))
        else:
            self.go_to(self.row - controls.last.wheel)
            self.pixels += min(max(self.pitch * self.row - self.pixels, -SPEED), SPEED)
        if not controls.anchor:
            self.grip = None
        elif self.grip is None:
            self.grip = self.pixels + controls.last.y
