"""The cart's games, each with the mode in which it is played."""

from functools import cache

from ..boards.board import Board, BoardError
from ..boards.check import Place, row_and_column
from ..boards.pyxres import is_pyxres
from ..boards.reader import read_board, read_drawing
from ..boards.tile_mazes import TileMaze, own_mazes
from ..encoding import as_text
from ..feature_table import load_hooks
from .cart import GameSpec, cart
from .hooks import rule_hooks
from .maze_sources import board_with_symbols
from .mod_files import symbols_of
from .mode import Mode
from .rulesets import check_links, shut_off_at_first


@cache
def mode_of(game: str) -> Mode:
    spec = cart().games[game]
    return next(filter(None, (hooks.mode(spec) for hooks in rule_hooks())), None) or Mode(spec)


def maze_game() -> GameSpec | None:
    """The game under whose rules players' own mazes are played."""
    return next((spec for spec in cart().games.values() if mode_of(spec.name).takes_boards), None)


def flexible_games() -> list[GameSpec]:
    """Those whose maze, level and lives can be chosen."""
    return [spec for spec in cart().games.values() if mode_of(spec.name).is_flexible]


def check_every_game() -> None:
    """Raise the first CartError that anything in resources/ would."""
    for complaint in cart().unknown:
        raise complaint
    for game in cart().games:
        _ = mode_of(game).rules
    for hooks in load_hooks("rules", cart().features):
        hooks.check()


def board_for(
    mode: Mode | None, data: bytes, legend: str | None = None, number: int | None = None
) -> tuple[Board, list[str]]:
    """The maze in a file from outside the cart, and remarks on it. May raise BoardError.

    For a game with mods, it may hold their symbols.
    """
    if mazes := _painted_mazes(data, legend):
        return _painted_board(mode, mazes, number)
    symbols = symbols_of(mode.spec) if mode else ""
    if (
        mode
        and legend is None
        and set(symbols) & set(as_text(data))
        and _has_symbols(data, symbols)
    ):
        board = board_with_symbols(data, symbols)
        return board, _check_with_mods(board, mode)
    imported = (hooks.import_maze(data, legend, wary=True, number=number) for hooks in rule_hooks())
    return next(filter(None, imported), None) or (read_board(data), [])


def count_mazes(data: bytes, legend: str | None) -> int:
    counts = (hooks.count_mazes(data, legend) for hooks in rule_hooks())
    return len(_painted_mazes(data, legend)) or max([1, *counts])


def _check_with_mods(board: Board, mode: Mode, place: Place = row_and_column) -> list[str]:
    check_links(board, mode.rules, place)
    cells = shut_off_at_first(board, mode.rules)[:1]
    return [
        f"a mod shuts off the pellet at {place(c)} at first; be sure that it opens" for c in cells
    ]


def _has_symbols(data: bytes, symbols: str) -> bool:
    """Whether it is a maze in Pyxman's format, and not another's that uses the same characters."""
    try:
        read_drawing(data, symbols)
    except BoardError:
        return False
    return True


def _painted_mazes(data: bytes, legend: str | None) -> list[TileMaze]:
    return own_mazes(data) if legend is None and is_pyxres(data) else []


def _painted_board(
    mode: Mode | None, mazes: list[TileMaze], number: int | None
) -> tuple[Board, list[str]]:
    """With no mode, any of the mods' symbols will do."""
    holds = f"the file holds {len(mazes)} maze{'s' * (len(mazes) > 1)}"
    if number and number > len(mazes):
        raise BoardError(f"there is no maze {number}; {holds}")
    maze = mazes[(number or 1) - 1]
    try:
        board = maze.board(symbols_of(mode.spec) if mode else maze.symbols)
        remarks = _check_with_mods(board, mode, maze.place) if mode and board.symbols else []
    except BoardError as problem:
        raise BoardError(f"{maze.name}: {problem}") from None
    others = [f"{holds}; --maze N picks another"] * (len(mazes) > 1 and not number)
    return board, [f"this is {maze.name}", *others, *remarks]
