"""Ghost minds. Each picks the way to leave `cell`, entered with `heading`, or None to wait."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..directions import DOWN, DX, DY, LEFT, MEMBERS, RIGHT, UP, Cell
from .maze import EXITS, NO_UP
from .targets import CLYDE, INKY, PINKY, clyde_target, inky_target, lead, pinky_target

if TYPE_CHECKING:
    from .game import Game
    from .ghost import Ghost

Choice = Callable[["Game", "Ghost", Cell, int], "int | None"]

BOUNCE_ORDER = (DOWN, RIGHT, UP, LEFT)
DICE_SPELL = 300  # one spell in three of the dice ghosts' chase is their random mode


def classic(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int:
    tile = game.maze.tiles[cell[1]][cell[0]]
    exits = tile & EXITS & ~(1 << UP) if tile & NO_UP else tile & EXITS
    return nearest(cell, onward(exits, heading), target(game, ghost, cell))


def target(game: Game, ghost: Ghost, cell: Cell) -> Cell:
    """The cell that a classic ghost aims at while it decides how to leave `cell`."""
    maze, pac, persona = game.maze, game.pac, ghost.persona
    if game.modes.scatter and not (ghost.index == 0 and game.elroy_speed):
        return maze.corners[persona]
    if persona == PINKY:
        return pinky_target(pac.cell, lead(pac.heading, maze.lead, game.rules.overflow))
    if persona == INKY:
        ahead = lead(pac.heading, maze.lead, game.rules.overflow)
        return inky_target(pac.cell, ahead, game.ghosts[0].cell)
    if persona == CLYDE:
        return clyde_target(pac.cell, cell, maze.shy_radius, maze.corners[CLYDE])
    return pac.cell


def bounce(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int | None:
    """Straight on until a wall; then the clock picks a direction, which may be a wall too."""
    exits = game.maze.exits(cell)
    if exits >> heading & 1:
        return heading
    pick = BOUNCE_ORDER[(BOUNCE_ORDER.index(heading) + 1 + game.clock) % 4]
    return pick if exits >> pick & 1 else None


def sight(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int:
    """Wander until Pac-Man is in view down a row or column, then go for him."""
    seen = line_of_sight(game, cell)
    return wander(game, ghost, cell, heading) if seen is None else seen


def dice(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int:
    """Scatter, chase or roam; in chase, a roll decides between aiming and `sight`."""
    ways = onward(game.maze.exits(cell), heading)
    if game.modes.scatter:
        return nearest(cell, ways, game.maze.corners[ghost.persona])
    if game.clock // DICE_SPELL % 3 == 2:
        return wander(game, ghost, cell, heading)
    if len(ways) == 1 or game.rng.below(2):
        return nearest(cell, ways, game.pac.cell)
    return sight(game, ghost, cell, heading)


def wander(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int:
    return game.rng.choice(onward(game.maze.exits(cell), heading))


def panic(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int:
    """Frightened: draw a direction, and turn it clockwise until it leads somewhere."""
    ways = onward(game.maze.exits(cell), heading)
    pick = game.rng.below(4)
    while pick not in ways:
        pick = (pick - 1) % 4
    return pick


def shy_away(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int | None:
    """Frightened, for those who go by sight: try any way but Pac-Man's, and wait if it is shut."""
    seen = line_of_sight(game, cell)
    if seen is None:
        return wander(game, ghost, cell, heading)
    pick = game.rng.choice(MEMBERS[EXITS & ~(1 << seen)])
    return pick if game.maze.exits(cell) >> pick & 1 else None


def go_home(game: Game, ghost: Ghost, cell: Cell, heading: int) -> int:
    """Eyes take the shortest way, unless the maze gives them a target to aim at."""
    maze, board = game.maze, game.maze.board
    if maze.eyes_target:
        return nearest(cell, onward(maze.exits(cell), heading), maze.eyes_target)
    ways = MEMBERS[maze.exits(cell)]
    return min(ways, key=lambda way: maze.home_steps[board.index(board.step(cell, way))])


def onward(exits: int, heading: int) -> tuple[int, ...]:
    """Every exit but the way back, which only a dead end allows."""
    return MEMBERS[exits & ~(1 << (heading ^ 2)) or exits]


def nearest(cell: Cell, ways: tuple[int, ...], goal: Cell) -> int:
    """The way whose next cell is nearest the goal in a straight line; the first of equals."""
    if len(ways) == 1:
        return ways[0]
    x, y = cell[0] - goal[0], cell[1] - goal[1]
    return min(ways, key=lambda way: (x + DX[way]) ** 2 + (y + DY[way]) ** 2)


def line_of_sight(game: Game, cell: Cell) -> int | None:
    """The direction in which Pac-Man can be seen from this cell, if he can."""
    (x, y), (pac_x, pac_y) = cell, game.pac.cell
    if (x == pac_x) == (y == pac_y):
        return None
    way = (RIGHT if pac_x > x else LEFT) if y == pac_y else (DOWN if pac_y > y else UP)
    while (x, y) != (pac_x, pac_y):
        if not game.maze.tiles[y][x] >> way & 1:
            return None
        x, y = x + DX[way], y + DY[way]
    return way


class Mind(NamedTuple):
    hunt: Choice
    flee: Choice
    has_modes: bool  # follows the scatter and chase clock
    blurb: str


MINDS = {
    "classic": Mind(classic, panic, True, "Four real personalities"),
    "bounce": Mind(bounce, panic, False, "Straight on until a wall"),
    "sight": Mind(sight, shy_away, False, "They chase what they can see"),
    "dice": Mind(dice, shy_away, True, "A roll at every junction"),
    "wander": Mind(wander, panic, False, "Any way but back"),
}
