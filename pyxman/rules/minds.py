"""Ghost minds. Each picks the way out of a cell, or None to wait."""

from typing import NamedTuple

from ..directions import CLOCKWISE, DIRECTIONS, DOWN, DX, DY, LEFT, RIGHT, UP, Cell, Direction
from ..rng import Rng
from .maze import Maze
from .targets import TargetRule, View, nearest, onward

BOUNCE_ORDER = (DOWN, RIGHT, UP, LEFT)
DICE_PERIOD = 300  # ticks; in one period out of three, the dice ghosts wander at random


class Junction(NamedTuple):
    """All that a mind knows as a ghost chooses a turn. Nothing here can change the game."""

    view: View  # the part that its personality is shown
    maze: Maze
    heading: Direction
    ways: tuple[Direction, ...]  # the ways out of the cell that are open to it
    rule: TargetRule  # its personality
    scatter: bool  # it is time for the ghosts to head for their corners
    elroy: bool  # this ghost has sped up, and no longer scatters

    @property
    def onward(self) -> tuple[Direction, ...]:
        return onward(self.ways, self.heading)


class Mind:
    """Make for the target if there is one, and wander if not. A mind keeps no state."""

    blurb = "Any way but back"
    scatters = False  # whether it follows the scatter and chase clock
    always_aims = False  # whether it always has a target, and so can decide a cell early

    def target(self, at: Junction) -> Cell | None:
        return None

    def hunt(self, at: Junction, rng: Rng) -> Direction | None:
        goal = self.target(at)
        return nearest(at.view.cell, at.onward, goal) if goal else rng.choice(at.onward)

    def flee(self, at: Junction, rng: Rng) -> Direction | None:
        """Pick a direction at random, and turn it clockwise until it leads somewhere."""
        pick = rng.choice(DIRECTIONS)
        while pick not in at.onward:
            pick = CLOCKWISE[pick]
        return pick


class Classic(Mind):
    blurb = "Each has a personality"
    scatters = always_aims = True

    def target(self, at: Junction) -> Cell:
        return at.view.corner if at.scatter and not at.elroy else at.rule(at.view)

    def hunt(self, at: Junction, rng: Rng) -> Direction:
        ways = at.onward
        if at.view.cell in at.maze.no_up:
            ways = tuple(way for way in ways if way is not UP) or ways
        return nearest(at.view.cell, ways, self.target(at))


class Bounce(Mind):
    blurb = "Straight on until a wall"

    def hunt(self, at: Junction, rng: Rng) -> Direction | None:
        """At a wall the clock picks a direction, which may be a wall too."""
        if at.heading in at.ways:
            return at.heading
        pick = BOUNCE_ORDER[(BOUNCE_ORDER.index(at.heading) + 1 + at.view.clock) % 4]
        return pick if pick in at.ways else None


class Sight(Mind):
    blurb = "They chase what they can see"

    def hunt(self, at: Junction, rng: Rng) -> Direction:
        seen = line_of_sight(at)
        return rng.choice(at.onward) if seen is None or seen not in at.ways else seen

    def flee(self, at: Junction, rng: Rng) -> Direction | None:
        """Try any way but Pac-Man's, and wait if it is shut."""
        seen = line_of_sight(at)
        if seen is None:
            return rng.choice(at.onward)
        pick = rng.choice([way for way in DIRECTIONS if way is not seen])
        return pick if pick in at.ways else None


class Dice(Sight):
    blurb = "A roll at every junction"
    scatters = True

    def target(self, at: Junction) -> Cell | None:
        return at.view.corner if at.scatter else None

    def hunt(self, at: Junction, rng: Rng) -> Direction:
        """Scatter, roam or chase; in chase, a roll decides between aiming and going by sight."""
        ways = at.onward
        if goal := self.target(at):
            return nearest(at.view.cell, ways, goal)
        if at.view.clock // DICE_PERIOD % 3 == 2:
            return rng.choice(ways)
        if len(ways) == 1 or rng.below(2):
            return nearest(at.view.cell, ways, at.view.pac)
        return super().hunt(at, rng)


MINDS = {
    "classic": Classic(),
    "bounce": Bounce(),
    "sight": Sight(),
    "dice": Dice(),
    "wander": Mind(),
}


def way_home(at: Junction) -> Direction:
    """Eyes take the shortest way, unless the maze gives them a target to aim at."""
    maze, board, cell = at.maze, at.maze.board, at.view.cell
    if maze.eyes_target:
        return nearest(cell, at.onward, maze.eyes_target)
    return min(
        maze.exits(cell), key=lambda way: maze.home_steps[board.index(board.step(cell, way))]
    )


def line_of_sight(at: Junction) -> Direction | None:
    """The direction in which Pac-Man can be seen, if he can."""
    (x, y), (pac_x, pac_y) = at.view.cell, at.view.pac
    if (x == pac_x) == (y == pac_y):
        return None
    way = (RIGHT if pac_x > x else LEFT) if y == pac_y else (DOWN if pac_y > y else UP)
    while (x, y) != at.view.pac:
        if way not in at.maze.exits((x, y)):
            return None
        x, y = x + DX[way], y + DY[way]
    return way
