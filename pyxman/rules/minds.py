"""Ghost minds. Each picks the way out of the cell in its view, or None to wait."""

from ..directions import CLOCKWISE, DIRECTIONS, DOWN, DX, DY, LEFT, RIGHT, UP, Cell, Direction
from ..rng import Rng
from .targets import View, nearest, onward

BOUNCE_ORDER = (DOWN, RIGHT, UP, LEFT)
DICE_PERIOD = 300  # ticks; in one period out of three, the dice ghosts wander at random


class Mind:
    """Make for the target if there is one, and wander if not. A mind keeps no state."""

    blurb = "Any way but back"
    scatters = False  # whether it follows the scatter and chase clock
    always_aims = False  # whether it always has a target, and so can decide a cell early

    def target(self, view: View) -> Cell | None:
        return None

    def hunt(self, view: View, rng: Rng) -> Direction | None:
        goal = self.target(view)
        return nearest(view.cell, onward(view), goal) if goal else rng.choice(onward(view))

    def flee(self, view: View, rng: Rng) -> Direction | None:
        """Pick a direction at random, and turn it clockwise until it leads somewhere."""
        pick = rng.choice(DIRECTIONS)
        while pick not in onward(view):
            pick = CLOCKWISE[pick]
        return pick


class Classic(Mind):
    blurb = "Each has a personality"
    scatters = always_aims = True

    def target(self, view: View) -> Cell:
        return view.corner if view.scatter and not view.elroy else view.rule(view)

    def hunt(self, view: View, rng: Rng) -> Direction:
        ways = onward(view)
        if view.cell in view.maze.no_up:
            ways = tuple(way for way in ways if way is not UP) or ways
        return nearest(view.cell, ways, self.target(view))


class Bounce(Mind):
    blurb = "Straight on until a wall"

    def hunt(self, view: View, rng: Rng) -> Direction | None:
        """At a wall the clock picks a direction, which may be a wall too."""
        if view.heading in view.ways:
            return view.heading
        pick = BOUNCE_ORDER[(BOUNCE_ORDER.index(view.heading) + 1 + view.clock) % 4]
        return pick if pick in view.ways else None


class Sight(Mind):
    blurb = "They chase what they can see"

    def hunt(self, view: View, rng: Rng) -> Direction:
        seen = line_of_sight(view)
        return rng.choice(onward(view)) if seen is None or seen not in view.ways else seen

    def flee(self, view: View, rng: Rng) -> Direction | None:
        """Try any way but Pac-Man's, and wait if it is shut."""
        seen = line_of_sight(view)
        if seen is None:
            return rng.choice(onward(view))
        pick = rng.choice([way for way in DIRECTIONS if way is not seen])
        return pick if pick in view.ways else None


class Dice(Sight):
    blurb = "A roll at every junction"
    scatters = True

    def target(self, view: View) -> Cell | None:
        return view.corner if view.scatter else None

    def hunt(self, view: View, rng: Rng) -> Direction:
        """Scatter, roam or chase; in chase, a roll decides between aiming and going by sight."""
        ways = onward(view)
        if goal := self.target(view):
            return nearest(view.cell, ways, goal)
        if view.clock // DICE_PERIOD % 3 == 2:
            return rng.choice(ways)
        if len(ways) == 1 or rng.below(2):
            return nearest(view.cell, ways, view.pac)
        return super().hunt(view, rng)


MINDS = {
    "classic": Classic(),
    "bounce": Bounce(),
    "sight": Sight(),
    "dice": Dice(),
    "wander": Mind(),
}


def way_home(view: View) -> Direction:
    """Eyes take the shortest way, unless the maze gives them a target to aim at."""
    maze, board, cell = view.maze, view.maze.board, view.cell
    if maze.eyes_target:
        return nearest(cell, onward(view), maze.eyes_target)
    return min(
        maze.exits(cell), key=lambda way: maze.home_steps[board.index(board.step(cell, way))]
    )


def line_of_sight(view: View) -> Direction | None:
    """The direction in which Pac-Man can be seen, if he can."""
    (x, y), (pac_x, pac_y) = view.cell, view.pac
    if (x == pac_x) == (y == pac_y):
        return None
    way = (RIGHT if pac_x > x else LEFT) if y == pac_y else (DOWN if pac_y > y else UP)
    while (x, y) != view.pac:
        if way not in view.maze.exits((x, y)):
            return None
        x, y = x + DX[way], y + DY[way]
    return way
