"""1K's game type, for a game with `engine = "pico1k"` in cart.toml."""

from functools import cached_property
from typing import Any

from ...boards.board import CORRIDOR, INDOORS, Board, Grid
from ...cart_files import CartError
from ...games.cart import GameSpec
from ...games.game_type import GameType, RunState
from ...games.hooks import RuleHooks
from ...games.maze_sources import OneMaze, built_in_board, maze_label
from ...rules.maze import Maze
from ...rules.ruleset import Ruleset
from .engine import ENTRY, OneK

SIDE = 15


class OneKGameType(GameType):
    ticks_a_second = 30
    choices = ()
    is_timed = True

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        for key in ("pars", "levels", "race", "rules", "landmarks", "daily", "two_players", "mods"):
            if key in spec.table:
                raise spec.table.fault(key, "is only for games of the main engine")
        if len(spec.mazes) != 1:
            raise spec.table.fault("mazes", "must name one file, for this engine")

    @cached_property
    def rules(self) -> Ruleset:
        """This engine has no switches or levels, so only the maze matters."""
        (file,) = self.spec.mazes
        _check_maze(built_in_board(file), file)
        return Ruleset(OneMaze(Maze(built_in_board(file))), level_table=())

    def begin(self, rules: Ruleset, level: int, seed: int, players: int) -> RunState:
        return OneK(Grid(built_in_board(self.spec.mazes[0]).rows))

    def files(self) -> list[str]:
        return []

    def digest_fields(self) -> dict[str, Any]:
        return {"engine": "pico1k"}


class OneKRules(RuleHooks):
    def game_type(self, spec: GameSpec) -> GameType | None:
        engine = spec.table.one_of("engine", ("main", "pico1k"), "main")
        return OneKGameType(spec) if engine == "pico1k" else None


def _check_maze(board: Board, file: str) -> None:
    """This engine starts everyone in one cell, never turns back and knows no tunnels."""
    if (board.width, board.height) != (SIDE, SIDE):
        raise CartError(f"{maze_label(file)}: this engine needs a maze of {SIDE}x{SIDE}")
    start = ENTRY[0], ENTRY[1] - 1  # the actors' first step is into this cell
    for cell in (start, *board.find(CORRIDOR + INDOORS)):
        on_edge = not 0 < min(cell) <= max(cell) < SIDE - 1
        if on_edge or board.exits[board.index(cell)].bit_count() < 2:
            need = "corridor here" if cell == start else "no tunnel, house or dead end"
            place = f"row {cell[1] + 1}, column {cell[0] + 1}"
            raise CartError(f"{maze_label(file)}: {place}: this engine needs {need}")


HOOKS = OneKRules()
