"""What the ghosts are thinking, asked of the rules themselves so that it cannot be wrong."""

from ..directions import DX, DY, Cell
from .game import PLAY, READY, Game
from .ghost import ROAMING, Ghost
from .levels import FULL_STEP
from .maze import CENTRE_X, CENTRE_Y, Point
from .minds import classic, dice, target

PATH_UNITS = 64  # about how far ahead a path goes
FRESH_TICKS = 12


def aim(game: Game, ghost: Ghost) -> Cell | None:
    """The cell that a ghost is making for, if its mind has one."""
    if ghost.eaten:
        return game.maze.eyes_target
    if ghost.state != ROAMING or ghost.blue:
        return None
    if game.mind.hunt is dice and game.modes.scatter:
        return game.maze.corners[ghost.persona]
    return target(game, ghost, deciding_cell(game, ghost)) if game.mind.hunt is classic else None


def deciding_cell(game: Game, ghost: Ghost) -> Cell:
    """The cell whose exit the ghost will choose next; Clyde measures his distance from it."""
    x, y, way = ghost.x, ghost.y, ghost.heading
    # On to the centre that it will pass next, and for one who plans early, a cell further.
    units = ((CENTRE_X - x) * DX[way] + (CENTRE_Y - y) * DY[way]) % 8
    x, y = x + units * DX[way], y + units * DY[way]
    if ghost.plan is not None and game.rules.look_ahead:
        way = way ^ 2 if ghost.must_reverse else ghost.plan
        x, y = x + 8 * DX[way], y + 8 * DY[way]
    x, y = game.maze.wrap(x, y)
    return x >> 3, y >> 3


class Forecast:
    """Where everyone will be, tick by tick, if the player keeps these keys held."""

    def __init__(self, game: Game, keys: int) -> None:
        self.game, self.keys, self.start = game, keys, game.ticks
        future = game.copy()
        self.points: list[list[Point]] = []
        for _ in range(PATH_UNITS * FULL_STEP // game.level.ghost_speed):
            future.tick(keys)
            if future.phase not in (READY, PLAY):
                break
            self.points.append([(ghost.x, ghost.y) for ghost in future.ghosts])

    def holds_for(self, game: Game, keys: int) -> bool:
        return game is self.game and keys == self.keys and game.ticks - self.start < FRESH_TICKS

    def path(self, ghost: Ghost) -> list[Point]:
        ahead = self.points[self.game.ticks - self.start :]
        return list(dict.fromkeys(points[ghost.index] for points in ahead))
