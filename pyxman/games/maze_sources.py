"""Where a game's mazes come from: the cart's files, the generator, or the player."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from ..boards.board import Board, BoardError
from ..boards.check import settle
from ..boards.generate import generate
from ..boards.reader import read_board, read_drawing
from ..cart_files import CartError, resource
from ..encoding import as_text
from ..feature_table import load_hooks
from ..rng import Rng
from ..rules.maze import Landmarks, Maze


class MazesInTurn(NamedTuple):
    files: tuple[str, ...]
    landmarks: Landmarks | None = None
    symbols: str = ""  # those of the game's mods

    def maze(self, level: int, seed: int) -> Maze:
        return _built_in_maze(
            self.files[(level - 1) % len(self.files)], self.landmarks, self.symbols
        )


class GeneratedMazes(NamedTuple):
    size: tuple[int, int] = (15, 15)

    def maze(self, level: int, seed: int) -> Maze:
        return _generated_maze(Rng(seed, level).below(1 << 32), self.size)


class OneMaze(NamedTuple):
    always: Maze

    def maze(self, level: int, seed: int) -> Maze:
        return self.always


@cache
def built_in_board(file: str, symbols: str = "") -> Board:
    """One of the cart's own mazes, which a maker may have saved in another program's format."""
    data = resource(f"boards/{file}")
    try:
        if set(symbols) & set(as_text(data)):
            return board_with_symbols(data, symbols)
        with suppress(BoardError):
            return read_board(data)
        features = load_hooks("rules")
        imported = (hooks.import_maze(data, legend=None, wary=False) for hooks in features)
        board, _ = next(filter(None, imported), None) or (read_board(data), [])
    except BoardError as problem:
        raise CartError(f"boards/{file}: {problem}") from None
    return board


def board_with_symbols(data: bytes, symbols: str) -> Board:
    """A maze in Pyxman's own format that may also hold these symbols of a game's mods."""
    grid, name, player, ghosts = read_drawing(data, symbols)
    return replace(settle(grid, [], player, ghosts), name=name)


@cache
def _built_in_maze(file: str, landmarks: Landmarks | None, symbols: str) -> Maze:
    return Maze(built_in_board(file, symbols), landmarks)


@lru_cache(maxsize=4)  # looking ahead and rewinding both start a level more than once
def _generated_maze(seed: int, size: tuple[int, int]) -> Maze:
    return Maze(generate(seed, *size))
