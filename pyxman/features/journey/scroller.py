"""Scrolls the map. It follows a finger, and always comes to rest on a whole row."""

from math import ceil, floor

from ...console.controls import Button, Controls

SPEED = 3  # pixels a frame


class Scroller:
    def __init__(self, pitch: int, last_row: int, row: int) -> None:
        """Rows are `pitch` pixels apart. No row after the `last_row` comes to the top."""
        self.pitch, self.last_row = pitch, max(last_row, 0)
        self.go_to(row)
        self.pixels = pitch * self.row
        self.finger_y: int | None = None  # where a finger was a frame ago

    def go_to(self, row: int) -> None:
        self.row = min(max(row, 0), self.last_row)

    def update(self, controls: Controls) -> None:
        y = controls.last.y
        if controls.dragged and self.finger_y is not None:  # also in the frame that it lifts
            self.pixels = min(max(self.pixels + self.finger_y - y, 0), self.pitch * self.last_row)
            # Even a short flick brings the next row.
            onward = {Button.UP: ceil, Button.DOWN: floor}.get(controls.swipe, round)
            self.go_to(onward(self.pixels / self.pitch))
        else:
            self.go_to(self.row - controls.last.wheel)
            self.pixels += min(max(self.pitch * self.row - self.pixels, -SPEED), SPEED)
        self.finger_y = y if controls.anchor else None
