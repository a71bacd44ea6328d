"""The "grid" observation: a stack of planes of ones and zeros, with a number for each cell."""

import numpy as np
from numpy.typing import NDArray

from ..boards.board import CORRIDOR, Board
from ..directions import DIRECTIONS, Cell
from ..games.maze_sources import boards_of
from ..games.mod_files import symbols_of
from ..games.setup import MAX_LEVEL, Setup
from ..rules.game import GameState
from ..rules.ghost import ENTERING, EYES
from ..rules.maze import Maze
from ..rules.pellets import DOT, POWER_DOT
from ..rules.units import CELL, cell_of

Array = NDArray[np.uint8]

NAMES = (
    *("walls", "pellets", "power_pellets", "fruit"),
    *("player", "player_ahead", "ghosts", "ghosts_ahead", "frightened", "eyes"),
)
WALLS, PELLETS, POWER_PELLETS, FRUIT = range(4)
PLAYER, PLAYER_AHEAD, GHOSTS, GHOSTS_AHEAD, FRIGHTENED, EATEN = range(4, len(NAMES))
IS_WALL = bytes(chr(code) not in CORRIDOR for code in range(256))  # a table for `translate`


class Planes:
    """They fit the game's largest maze. A smaller one lies at the top left, with walls beyond."""

    def __init__(self, setup: Setup, game: GameState) -> None:
        generated = game.rules.mazes.maze(MAX_LEVEL + 1, game.seed).board  # if any are, this is
        boards = [setup.board] if setup.board else [generated, *boards_of(setup.spec)]
        self.width = max(board.width for board in boards)
        self.height = max(board.height for board in boards)
        self.extras = tuple(game.goal.extras())
        of_mods = ("goals", "choosing", *symbols_of(setup.spec)) if game.mods else ()
        self.names = (*NAMES, *self.extras, *of_mods)
        self.shape = len(self.names), self.height, self.width
        self.maze: Maze | None = None

    def of(self, game: GameState) -> Array:
        """It is filled in as plain bytes, since NumPy is slow at setting one number at a time."""
        life = game.life
        if life.level.maze is not self.maze:
            self._lay_maze(life.level.maze)
        if (pellets := life.level.pellets.dump()) != self.pellets:
            self._lay_pellets(pellets)
        planes, area, places = self.backdrop.copy(), self.width * self.height, self.places

        here, ahead = places[life.pac.cell]
        planes[PLAYER * area + here] = planes[PLAYER_AHEAD * area + ahead[life.pac.heading]] = 1
        for ghost in life.ghosts:
            here, ahead = places[ghost.cell]
            if ghost.state is EYES or ghost.state is ENTERING:
                planes[EATEN * area + here] = 1
            else:
                planes[(FRIGHTENED if ghost.frightened else GHOSTS) * area + here] = 1
                planes[GHOSTS_AHEAD * area + ahead[ghost.heading]] = 1
        if life.fruit:
            planes[FRUIT * area + places[cell_of(life.fruit.at)][0]] = 1
        if self.extras or life.mods:
            for name, cells in self._cells_of_extras(game).items():
                start = self.names.index(name) * area
                for cell in cells:
                    if cell in places:  # a mod's goal might be anywhere
                        planes[start + places[cell][0]] = 1
        grid: Array = np.ndarray(self.shape, np.uint8, planes)
        if game.offers and life.mods:
            grid[self.names.index("choosing")] = 1
        return grid

    def _cells_of_extras(self, game: GameState) -> dict[str, tuple[Cell, ...]]:
        extras, mods = game.goal.extras(), game.life.mods
        if mods and mods.hooks["goals"]:
            extras["goals"] = tuple(mods.goals())
        return extras

    def _lay_maze(self, maze: Maze) -> None:
        """Begin a backdrop, with all that does not move."""
        board = maze.board
        if not self.maze or _extent(maze) != _extent(self.maze):
            self.places = self._places(maze)
        self.maze, self.pellets = maze, b""
        self.backdrop = bytearray(len(self.names) * self.height * self.width)
        planes = self._backdrop()
        planes[WALLS] = 1
        walls = "".join(board.rows).encode().translate(IS_WALL)
        planes[WALLS, : board.height, : board.width] = _as_array(walls, board)
        for symbol, (x, y) in board.symbols:
            planes[self.names.index(symbol), y, x] = 1

    def _lay_pellets(self, pellets: bytes) -> None:
        assert self.maze
        self.pellets, board = pellets, self.maze.board
        planes, kinds = self._backdrop(), _as_array(pellets, board)
        planes[PELLETS, : board.height, : board.width] = kinds == DOT
        planes[POWER_PELLETS, : board.height, : board.width] = kinds == POWER_DOT

    def _backdrop(self) -> Array:
        return np.ndarray(self.shape, np.uint8, self.backdrop)

    def _places(self, maze: Maze) -> dict[Cell, tuple[int, list[int]]]:
        """For each cell, its place in a plane and those of the four beside it.

        The arcade's tunnel runs on out of sight. Whoever is there is shown at its mouth.
        """
        width, height, hidden = _extent(maze)
        place = {
            (x, y): y * self.width + min(max(x, 0), width - 1)
            for y in range(height)
            for x in range(-hidden, width + hidden)
        }
        return {
            cell: (place[cell], [place[maze.beside(cell, way)] for way in DIRECTIONS])
            for cell in place
        }


def _extent(maze: Maze) -> tuple[int, int, int]:
    return maze.board.width, maze.board.height, -maze.left // CELL


def _as_array(cells: bytes, board: Board) -> Array:
    return np.ndarray((board.height, board.width), np.uint8, cells)
