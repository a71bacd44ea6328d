"""How a ghost moves: round the maze, home as a pair of eyes, and in and out of the house."""

from enum import Enum, auto
from typing import Protocol

from ..directions import ACROSS, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction
from .maze import USUAL_STARTS, Maze
from .mover import Mover
from .units import FULL_STEP, Point, cell_of, centre, moved, to_centre

REST_TICKS = 90  # how long an eaten ghost stays at home


class GhostState(Enum):
    """A ghost goes through these in order, and then round again."""

    LEAVING = auto()
    ROAMING = auto()
    EYES = auto()
    ENTERING = auto()
    WAITING = auto()


LEAVING, ROAMING, EYES, ENTERING, WAITING = GhostState


class Surroundings(Protocol):
    """What a ghost needs from the game around it."""

    @property
    def maze(self) -> Maze: ...

    @property
    def prompt_exit(self) -> bool:
        """Whether a ghost is outside from the very step on which it reaches the gate."""

    def speed_of(self, ghost: "Ghost") -> int: ...

    def exits_for(self, actor: Mover, cell: Cell) -> tuple[Direction, ...]: ...

    def way_for(self, ghost: "Ghost", cell: Cell) -> Direction | None:
        """How to leave that cell, entered with the ghost's present heading; None to wait."""

    def plans_early(self, ghost: "Ghost") -> bool: ...


class Ghost(Mover):
    def __init__(self, maze: Maze, index: int, persona: int) -> None:
        self.slot = maze.slot_for(index)  # which of the maze's starts and homes it uses
        point, heading, home = maze.starts[self.slot]
        if persona >= USUAL_STARTS and index != self.slot and not home:
            # It sets off another way, or it could hide behind the start's owner for good.
            exits = maze.exits(cell_of(point))
            heading = next((way for way in exits if way is not heading), heading)
        super().__init__(point, heading)
        self.index = index
        self.persona = persona  # its place in the cast
        self.home = home or maze.homes[self.slot]
        self.state = WAITING
        self.frightened = False
        self.plan: Direction | None = None  # the way out of the next cell, if chosen already
        self.planned_cell = self.cell  # the last cell whose way out it has chosen
        self.must_reverse = False
        self.route: tuple[Point, ...] = ()  # the points still to pass on its way in or out
        self.rest = 0  # ticks left to wait at home, in a house that goes by the clock
        if not home:
            self._roam()

    @property
    def in_maze(self) -> bool:
        return self.state is ROAMING

    @property
    def eaten(self) -> bool:
        return self.state in (EYES, ENTERING)

    @property
    def solid(self) -> bool:
        """Whether it can touch Pac-Man."""
        return self.state in (ROAMING, LEAVING) and (not self.stunned or self.frightened)

    def move(self, guide: Surroundings) -> None:
        self.effort += guide.speed_of(self)
        if self.state is not ROAMING:
            self._move_when_not_roaming(guide)
            return
        while self.effort >= FULL_STEP:
            if not self._step(guide):
                self.effort = FULL_STEP - 1  # it waits, and asks again on the very next tick
                return
            self.effort -= FULL_STEP

    def release(self) -> None:
        self.state, self.route, self.rest = LEAVING, self.home.way_out, 0

    def be_eaten(self, maze: Maze, instant_return: bool = False) -> None:
        self.frightened = self.must_reverse = False
        if instant_return:
            self._enter(maze.homes[self.slot].gate, maze)
            self.place((self.home.gate, *self.route)[-1])
            self.route = ()
        elif self.state is LEAVING:
            self.state, self.route = ENTERING, self.home.way_in
        else:
            self.state = EYES
            if not maze.eyes_target:
                self.plan = None

    def _step(self, guide: Surroundings) -> bool:
        """Go one unit through the maze, unless the mind would rather wait."""
        here = self.point  # a mod that steers it may also move it
        if here == centre(self.cell) and not (self._turn(guide) and self.point == here):
            return False
        self.place(guide.maze.wrap(moved(self.point, self.heading)))
        return True

    def _turn(self, guide: Surroundings) -> bool:
        """On a cell's centre, take the way out of it."""
        maze, way, back = guide.maze, self.plan, OPPOSITE[self.heading]
        exits = guide.exits_for(self, self.cell)
        if self.must_reverse and back in exits:
            way = back
        elif way not in exits:  # it has no plan, or a mod has closed that way since
            way = self._choose(guide, self.cell)
        self.must_reverse = False
        if way is None:
            return False
        self.heading, self.plan = way, None
        if guide.plans_early(self):
            self.plan = self._choose(guide, maze.beside(self.cell, way))
        return True

    def _choose(self, guide: Surroundings, cell: Cell) -> Direction | None:
        self.planned_cell = cell
        return guide.way_for(self, cell)

    def _move_when_not_roaming(self, guide: Surroundings) -> None:
        """Go home, wait there, or come out."""
        maze = guide.maze
        if self.state is WAITING and not maze.bob:  # it sits still
            self.effort %= FULL_STEP
            return
        if self.state is ENTERING and not self.route:
            self._revive()
        while self.effort >= FULL_STEP and self.state is not ROAMING:
            self.effort -= FULL_STEP
            if self.state is WAITING:
                self._bob(maze.bob)
            elif self.route:
                self._follow_route()
                if self.state is LEAVING and not self.route and guide.prompt_exit:
                    self._roam()
            elif self.state is LEAVING:
                self._roam()
            elif self.state is EYES and self.point in maze.gates:
                self._enter(self.point, maze)
            elif self.state is EYES:
                self._step(guide)

    def _roam(self) -> None:
        self.state, self.plan, self.planned_cell = ROAMING, None, self.cell
        if to_centre(self.point, LEFT):  # the arcade's gate lies between two cells
            self.heading = self.plan = LEFT

    def _enter(self, gate: Point, maze: Maze) -> None:
        self.home = maze.home_at(gate, self.slot)
        self.state, self.route = ENTERING, self.home.way_in

    def _revive(self) -> None:
        if self.home.way_in:
            self.state, self.rest = WAITING, REST_TICKS
            return
        # With no house it rests in the open, still harmless: Pac-Man may be standing right here.
        self.rest += 1
        if self.rest >= REST_TICKS:
            self.rest = self.effort = 0
            self._roam()

    def _follow_route(self) -> None:
        (x, y), (goal_x, goal_y) = self.point, self.route[0]
        if x != goal_x:
            self.heading = RIGHT if goal_x > x else LEFT
        elif y != goal_y:
            self.heading = DOWN if goal_y > y else UP
        if self.point != self.route[0]:
            self.place(moved(self.point, self.heading))
        if self.point == self.route[0]:
            self.route = self.route[1:]

    def _bob(self, reach: int) -> None:
        if reach:
            offset = self.point[1] - self.home.way_in[-1][1]
            if self.heading in ACROSS or abs(offset) >= reach:
                self.heading = DOWN if offset < 0 else UP
            self.place(moved(self.point, self.heading))
