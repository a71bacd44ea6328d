"""The cart's games, each with its type."""

from functools import cache

from ..boards.board import Board
from ..boards.pyxres import is_pyxres
from ..boards.tile_mazes import TILE_SYMBOLS
from ..feature_table import load_hooks
from .cart import GameSpec, cart
from .game_type import GameType
from .hooks import rule_hooks
from .maze_files import chosen_maze, mazes_in
from .mod_files import symbols_of
from .rules_table import check_links, shut_off_at_first


@cache
def type_of(game: str) -> GameType:
    spec = cart().games[game]
    special = filter(None, (hooks.game_type(spec) for hooks in rule_hooks()))
    return next(special, None) or GameType(spec)


def maze_game() -> GameSpec | None:
    """The game under whose rules players' own mazes are played."""
    return next(iter(games_allowing("board")), None)


def games_allowing(choice: str) -> list[GameSpec]:
    """Those in which this field of a Setup can be chosen."""
    return [spec for spec in cart().games.values() if type_of(spec.name).allows(choice)]


def flexible_games() -> list[GameSpec]:
    """Those that go from maze to maze, and can begin at any of them with any lives."""
    return games_allowing("lives")


def main_engine_games() -> list[GameSpec]:
    """Those that the bot, Practice and a rival understand. Any other has an engine of its own."""
    return games_allowing("mind")


def check_every_game() -> None:
    """Raise the first CartError that anything in resources/ would."""
    for complaint in cart().unknown:
        raise complaint
    for game in cart().games:
        _ = type_of(game).rules
    for hooks in load_hooks("rules", cart().features):
        hooks.check()


def board_for(
    game_type: GameType | None, data: bytes, legend: str | None = None, number: int | None = None
) -> tuple[Board, list[str]]:
    """The maze in a file from outside the cart, and remarks on it. May raise BoardError.

    It may hold the symbols of the game's mods. With no game, a painted maze may hold any.
    """
    any_symbols = game_type is None and is_pyxres(data)
    game_type = game_type or type_of(cart().main_game.name)
    symbols = TILE_SYMBOLS if any_symbols else symbols_of(game_type.spec)
    mazes = mazes_in(data, symbols, legend, needs_pellets=game_type.spec.needs_pellets)
    maze = chosen_maze(mazes, number)
    board, remarks = maze.board(), list(maze.remarks)
    if board.symbols and not any_symbols:
        check_links(board, game_type.rules, maze.place)
        for where in map(maze.place, shut_off_at_first(board, game_type.rules)[:1]):
            remarks.append(f"a mod shuts off the pellet at {where} at first; be sure that it opens")
    return board, remarks
