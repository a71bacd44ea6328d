"""The rules of the 1020-byte PICO-8 Pac-Man, frame for frame, at 30 frames a second.

They share little with the main rules: one clock drives everyone, actors hop from cell to cell
and are only drawn in between, and distances are across plus down.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...boards.board import WALL, Grid
from ...copyable import Copyable
from ...directions import DOWN, DX, DY, LEFT, MEMBERS, RIGHT, UP, Cell
from ...rules.events import Kind, TickEvent
from ...rules.match import Standing
from ...rules.pellets import BytePellets, Pellets, pellets_of
from ...rules.targets import BLINKY, CLYDE, INKY, PINKY
from ...rules.units import centre

PAC = -1
# Who enters, in order, and how many frames each takes to cross a cell.
CAST = ((PAC, 8), (BLINKY, 10), (CLYDE, 12), (PINKY, 14), (INKY, 16))
ENTRY_GAP = 70  # frames between one actor's entry and the next
ENTRY = (7, 6)  # everyone starts in this cell
TIE_ORDER = tuple((DX[d], DY[d]) for d in (LEFT, UP, DOWN, RIGHT))
CELL = 9  # a cell is this many pixels wide
ONE = 65536  # 1 in PICO-8's fixed point, whose rounding decides one kind of collision
TOUCH = 6 * ONE  # a ghost nearer than this catches Pac-Man
FRAMES_AFTER_DEATH = 3  # a trace with no other limit ends this long after the death


@dataclass
class Hopper(Copyable):
    who: int  # PAC, or a ghost's persona
    period: int  # it takes this many frames to cross a cell
    cell: Cell = ENTRY
    heading: Cell = (0, 0)


class OneK(Copyable):
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.pellets: Pellets = BytePellets(grid.width, pellets_of(grid))
        self.total = self.left = self.pellets.count()
        self.actors: list[Hopper] = []
        self.clock = 0
        self.alive = True
        self.frames_dead = 0

    @property
    def over(self) -> bool:
        return not (self.alive and self.left)

    @property
    def win_time(self) -> int | None:
        return None if self.left else self.clock

    def describe(self) -> dict[str, Any]:
        actors = [[*actor.cell, *actor.heading] for actor in self.actors]
        return {"actors": actors, "pellets": self.left, "alive": self.alive}

    def ends_trace(self, has_limit: bool) -> bool:
        return not has_limit and self.frames_dead == FRAMES_AFTER_DEATH

    def standings(self) -> tuple[Standing, ...]:
        """The score is the pellets eaten."""
        return (Standing(self.total - self.left, 1, int(self.alive)),)

    def keep_pellets_in(self, homes: Sequence[Pellets]) -> None:
        homes[0].load(self.grid, self.pellets.dump())
        self.pellets = homes[0]

    def tick(self, keys: int) -> list[TickEvent]:
        count, events = len(self.actors), []
        # The clock stops at a death, so a ghost that was just due never comes.
        if self.alive and count < len(CAST) and self.clock == count * ENTRY_GAP:
            self.actors.append(Hopper(*CAST[count]))
        pac = self.actors[0]
        if self.pellets.take(pac.cell):
            self.left = self.pellets.count()
            kind = Kind.PELLET if self.left else Kind.CLEARED
            events.append(TickEvent(kind, centre(pac.cell), 1))
        if not self.alive:
            self.frames_dead += 1
            return events
        self.clock += 1
        for actor in self.actors:
            if self.alive and self.clock % actor.period == 0:
                actor.cell = _plus(actor.cell, actor.heading)
                actor.heading = self._steer(keys) if actor is pac else self._hunt(actor)
            if actor is not pac and _distance(self.position(actor), self.position(pac)) < TOUCH:
                self.alive = False
        return events if self.alive else [*events, TickEvent(Kind.CAUGHT, centre(pac.cell))]

    def position(self, actor: Hopper) -> tuple[int, int]:
        """Where an actor is between two cells, in 65536ths of a pixel."""
        part = ONE * (self.clock % actor.period) // actor.period
        (x, y), (dx, dy) = actor.cell, actor.heading
        return CELL * (ONE * x + dx * part), CELL * (ONE * y + dy * part)

    def _is_open(self, cell: Cell, heading: Cell) -> bool:
        return self.grid.at(_plus(cell, heading)) != WALL

    def _ways_onward(self, actor: Hopper) -> list[Cell]:
        back = -actor.heading[0], -actor.heading[1]
        return [way for way in TIE_ORDER if way != back and self._is_open(actor.cell, way)]

    def _steer(self, keys: int) -> Cell:
        pac = self.actors[0]
        wish = sum(DX[way] for way in MEMBERS[keys]), sum(DY[way] for way in MEMBERS[keys])
        return (
            wish
            if wish in TIE_ORDER and self._is_open(pac.cell, wish)
            else self._ways_onward(pac)[0]
        )

    def _hunt(self, ghost: Hopper) -> Cell:
        pac, blinky = self.actors[:2]
        (x, y), (dx, dy) = pac.cell, pac.heading
        target = pac.cell
        if ghost.who == PINKY:
            target = x + 3 * dx, y + 3 * dy
        elif ghost.who == INKY:
            target = 2 * x + 3 * dx - blinky.cell[0], 2 * y + 3 * dy - blinky.cell[1]
        elif ghost.who == CLYDE and _distance(ghost.cell, pac.cell) <= 4:
            target = (0, 16)
        return min(
            self._ways_onward(ghost), key=lambda way: _distance(_plus(ghost.cell, way), target)
        )


def _plus(a: Cell, b: Cell) -> Cell:
    return a[0] + b[0], a[1] + b[1]


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
