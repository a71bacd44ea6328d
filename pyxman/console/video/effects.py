"""What the picture does for a moment after an event: points that rise, a shake and a flash."""

from typing import NamedTuple

import pyxel

from ...rules.events import Event, Kind
from ...rules.game import Game
from ...rules.units import FPS
from . import text
from .colours import BLUE, PINK, YELLOW
from .layout import Layout

SHAKES = {
    Kind.CAUGHT: (-2, 2, -1, 1, -1, 1, 0, -1),
    Kind.GHOST_EATEN: (-1, 1, 0, -1),
}
SPARKS = ((0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2))
FLASH_TICKS = 4
LONGEST = 2 * FPS


class Heard(NamedTuple):
    event: Event
    tick: int


class Effects:
    def __init__(self, calm: bool) -> None:
        self.calm = calm
        self.recent: list[Heard] = []

    def hear(self, game: Game, events: list[Event]) -> None:
        """Call after each tick."""
        if self.recent:
            self.recent = [heard for heard in self.recent if game.ticks - heard.tick < LONGEST]
        for event in events:
            if event.kind in (Kind.LIFE_LOST, Kind.NEW_LEVEL):
                self.forget()
            elif event.kind is not Kind.PELLET:
                self.recent.append(Heard(event, game.ticks))

    def forget(self) -> None:
        self.recent = []

    def shake(self, game: Game) -> int:
        for event, tick in reversed(self.recent):
            offsets = SHAKES.get(event.kind, ())
            if game.ticks - tick < len(offsets) and not self.calm:
                return offsets[game.ticks - tick]
        return 0

    def walls_flash(self, game: Game) -> bool:
        if self.calm or not game.life.modes.fright:
            return False
        return any(e.kind is Kind.POWER and game.ticks - t < FLASH_TICKS for e, t in self.recent)

    def draw(self, game: Game, layout: Layout) -> None:
        stacked = 0
        for event, tick in self.recent:
            age = game.ticks - tick
            if event.kind is Kind.FRUIT_EATEN:
                self._draw_points(event, age, layout, PINK, stacked)
            elif event.kind is Kind.GHOST_EATEN and age < game.rules.freeze_ticks:
                self._draw_points(event, age, layout, BLUE, stacked)
                stacked += 1

    def _draw_points(self, event: Event, age: int, layout: Layout, colour: int, row: int) -> None:
        x, y = layout.of_point(event.at)
        if age < 12 and not self.calm:
            for dx, dy in SPARKS:
                pyxel.pset(x + dx * (age + 6) // 4, y + dy * (age + 6) // 4, YELLOW)
        y = max(y - min(age // 4, 4) - 7 * row, 10 + 7 * row)
        text.outlined(x, y, str(event.points), colour)
