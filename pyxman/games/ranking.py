"""Which table of scores a run belongs in, and whether it had an easier time than usual."""

import zlib

from ..boards.board import Board
from ..rules.steering import Style
from .cart import cart
from .catalogue import maze_game
from .days import day_of, today
from .replay import Replay
from .run import Run
from .setup import Setup
from .words import reword


def maze_table(board: Board) -> str:
    """A maze's own table. It follows the maze through a rename, and starts afresh on a change."""
    drawn = repr((board.rows, board.player, board.ghosts, board.fruit, *board.symbols))
    return f"maze-{zlib.crc32(drawn.encode()):08x}"


def table_for(setup: Setup, date: str) -> str:
    """The table for a game played on that date, or "" if it sets no record.

    There is none for other ghosts than the game's own, for another day's daily mazes, or for a
    player's maze under other rules than those that mazes usually get.
    """
    if setup.game not in cart().games or not setup.has_own_mind:
        return ""
    if setup.spec.daily and day_of(setup.seed) != date:
        return ""
    if setup.board:
        return maze_table(setup.board) if setup.spec is maze_game() else ""
    return setup.game


def is_ranked(replay: Replay) -> bool:
    """Whether the game's own table would take this run, without the mark for easier settings."""
    setup, best = replay.setup, replay.best
    has_result = best.score > 0
    if setup.game_type.is_timed:
        has_result = bool(Run(setup, replay.keys).state.win_time)
    fair = not setup.carried and not easier_settings(setup, replay.speed)
    return table_for(setup, _day_played(replay)) == setup.game and has_result and fair


def unusual_settings(replay: Replay) -> list[str]:
    """A few words for each way in which a run is not a game that its table would take as it is."""
    setup, ways = replay.setup, []
    if setup.board:
        ways.append(f"on {setup.board.name or 'a maze of their own'}")
    if not setup.has_own_mind:
        count = "" if setup.ghost_count is None else f"{setup.ghost_count} "
        ways.append(reword(f"{count}{setup.mind} ghosts"))
    if setup.spec.daily and day_of(setup.seed) != _day_played(replay):
        ways.append("another day's mazes")
    if setup.carried:
        ways.append("carried over from other rules")
    return ways + easier_settings(setup, replay.speed)


def easier_settings(setup: Setup, speed: int) -> list[str]:
    """A few words for each way in which a run was easier than usual."""
    usual = Setup.of(setup.game)
    steps = setup.steering is Style.CELL_BY_CELL
    ways = {
        f"from level {setup.level}": setup.level > 1,
        f"{speed}% speed": speed < 100,
        f"{setup.lives} lives": setup.lives > usual.lives,
        "step steering": steps and usual.steering is not Style.CELL_BY_CELL,
    }
    return [words for words, used in ways.items() if used]


def _day_played(replay: Replay) -> str:
    """A run that has no date, or one that is still to come, can only have been played by today."""
    return min(replay.date or today(), today())
