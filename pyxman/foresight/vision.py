"""What the ghosts are thinking, asked of the rules themselves so that it cannot be wrong."""

from ..directions import OPPOSITE, Cell
from ..rules.game import PLAY, READY, GameState
from ..rules.ghost import ROAMING, Ghost
from ..rules.units import CELL, FULL_STEP, Point, cell_of, moved, to_centre

PATH_UNITS = 64  # about how far ahead a path goes
FRESH_TICKS = 12


def aim(game: GameState, ghost: Ghost) -> Cell | None:
    """The cell that a ghost is making for, if its mind has one."""
    if ghost.eaten:
        return game.maze.eyes_target
    if ghost.state is not ROAMING or ghost.frightened:
        return None
    return game.rules.mind.target(game.life.junction(ghost, deciding_cell(game, ghost)))


def deciding_cell(game: GameState, ghost: Ghost) -> Cell:
    """The cell whose exit the ghost will choose next; Clyde measures his distance from it."""
    # On to the centre that it will pass next, and for one who plans early, a cell further.
    point = moved(ghost.point, ghost.heading, to_centre(ghost.point, ghost.heading) % CELL)
    if ghost.plan is not None and game.rules.look_ahead:
        point = moved(point, OPPOSITE[ghost.heading] if ghost.must_reverse else ghost.plan, CELL)
    return cell_of(game.maze.wrap(point))


class Forecast:
    """Where everyone will be, tick by tick, if the player keeps these keys held."""

    def __init__(self, game: GameState, keys: int) -> None:
        self.game, self.keys, self.start = game, keys, game.ticks
        future = game.copy()
        self.points: list[list[Point]] = []
        for _ in range(PATH_UNITS * FULL_STEP // game.level.difficulty.ghost_speed):
            future.tick(keys)
            if future.phase not in (READY, PLAY):
                break
            self.points.append([ghost.point for ghost in future.ghosts])

    def holds_for(self, game: GameState, keys: int) -> bool:
        return game is self.game and keys == self.keys and game.ticks - self.start < FRESH_TICKS

    def path(self, ghost: Ghost) -> list[Point]:
        ahead = self.points[self.game.ticks - self.start :]
        return list(dict.fromkeys(points[ghost.index] for points in ahead))
