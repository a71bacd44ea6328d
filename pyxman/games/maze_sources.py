"""Where a game's mazes come from: the cart's files, the generator, or the player."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ..boards.board import Board, BoardError
from ..boards.generate import generate
from ..boards.pyxres import Tilemap, read_tilemaps
from ..boards.tile_mazes import TileMaze, mazes_on
from ..cart_files import CartError, resource
from ..rng import Rng
from ..rules.maze import Maze
from .cart import ART, GameSpec, in_first_round
from .maze_files import chosen_maze, mazes_in
from .mod_files import symbols_of

IN_TILEMAP = re.compile(r"tilemap *(\d{1,3})(?: +at *\(?(\d{1,3}) *[, ] *(\d{1,3})\)?)? *", re.I)


class MazesInTurn(NamedTuple):
    mazes: tuple[Maze, ...]
    repeat_from: int = 1

    def maze(self, level: int, seed: int) -> Maze:
        return self.mazes[in_first_round(level, len(self.mazes), self.repeat_from) - 1]


class GeneratedMazes(NamedTuple):
    size: tuple[int, int] = (15, 15)
    but_for: tuple[tuple[int, Maze], ...] = ()  # the levels that have a maze of their own

    def maze(self, level: int, seed: int) -> Maze:
        own = dict(self.but_for).get(level)
        return own or _generated_maze(Rng(seed, level).below(1 << 32), self.size)


class OneMaze(NamedTuple):
    always: Maze

    def maze(self, level: int, seed: int) -> Maze:
        return self.always


def boards_of(game: GameSpec) -> list[Board]:
    """A game's own mazes, apart from any that are generated."""
    return [built_in_board(file, symbols_of(game), game.needs_pellets) for file in game.maze_files]


@cache
def built_in_board(file: str, symbols: str = "", needs_pellets: bool = True) -> Board:
    """One of the cart's own mazes, which a maker may have saved in another program's format."""
    try:
        if maze := tile_maze(file):
            return maze.board(symbols, needs_pellets)
        data = resource(f"boards/{file}")
        mazes = mazes_in(data, symbols, foreign=False, needs_pellets=needs_pellets)
        return chosen_maze(mazes).board()
    except BoardError as problem:
        raise CartError(f"{maze_label(file)}: {problem}") from None


def tile_maze(name: str) -> TileMaze | None:
    """The maze in the cart's own tilemaps, if this name is like "tilemap 0 at 16,0"."""
    if not (match := IN_TILEMAP.fullmatch(name)):
        return None
    number, x, y = (int(digits or 0) for digits in match.groups())
    tilemaps = _tilemaps()
    mazes = mazes_on(tilemaps[number], number) if number < len(tilemaps) else []
    for maze in mazes:
        if maze.area.holds(x, y):
            return maze
    corners = " and ".join(maze.place((0, 0)) for maze in mazes[:6])
    raise BoardError("no maze is drawn there" + (f"; mazes begin at {corners}" if mazes else ""))


def maze_label(file: str) -> str:
    """What a message calls one of the cart's mazes."""
    return f"{ART}, {file}" if IN_TILEMAP.fullmatch(file) else f"boards/{file}"


@cache
def _tilemaps() -> list[Tilemap]:
    return read_tilemaps(resource(ART))


@lru_cache(maxsize=4)  # looking ahead and rewinding both start a level more than once
def _generated_maze(seed: int, size: tuple[int, int]) -> Maze:
    return Maze(generate(seed, *size))
