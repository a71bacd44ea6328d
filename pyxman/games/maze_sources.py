"""Where a game's mazes come from: the cart's files, the generator, or the player."""

from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from ..boards.board import Board, BoardError
from ..boards.generate import generate
from ..boards.reader import read_board
from ..feature_table import load_hooks
from ..rng import Rng
from ..rules.maze import Landmarks, Maze
from .cart import resource
from .table import CartError


class MazesInTurn(NamedTuple):
    files: tuple[str, ...]
    landmarks: Landmarks | None = None

    def maze(self, level: int, seed: int) -> Maze:
        return _built_in_maze(self.files[(level - 1) % len(self.files)], self.landmarks)


class GeneratedMazes(NamedTuple):
    size: tuple[int, int] = (15, 15)

    def maze(self, level: int, seed: int) -> Maze:
        return _generated_maze(Rng(seed, level).below(1 << 32), self.size)


class OneMaze(NamedTuple):
    always: Maze

    def maze(self, level: int, seed: int) -> Maze:
        return self.always


@cache
def built_in_board(file: str) -> Board:
    """One of the cart's own mazes, which a maker may have saved in another program's format."""
    data = resource(f"boards/{file}")
    try:
        with suppress(BoardError):
            return read_board(data)
        features = load_hooks("rules")
        imported = (hooks.import_maze(data, legend=None, wary=False) for hooks in features)
        board, _ = next(filter(None, imported), None) or (read_board(data), [])
    except BoardError as problem:
        raise CartError(f"boards/{file}: {problem}") from None
    return board


@cache
def _built_in_maze(file: str, landmarks: Landmarks | None) -> Maze:
    return Maze(built_in_board(file), landmarks)


@lru_cache(maxsize=4)  # looking ahead and rewinding both start a level more than once
def _generated_maze(seed: int, size: tuple[int, int]) -> Maze:
    return Maze(generate(seed, *size))
