"""Which table of scores a run belongs in, and whether it had an easier time than usual."""

import zlib

from ..boards.board import Board
from ..rules.steering import Style
from .cart import cart
from .setup import Setup


def maze_table(board: Board) -> str:
    """A maze's own table. It follows the maze through a rename, and starts afresh on a change."""
    drawn = repr((board.rows, board.player, board.ghosts, board.fruit))
    return f"maze-{zlib.crc32(drawn.encode()):08x}"


def table_for(setup: Setup) -> str | None:
    """None for other ghosts than the game's own, and for a maze under another game's rules."""
    if setup.game not in cart().games or not setup.has_own_mind:
        return None
    if setup.board:
        return maze_table(setup.board) if setup.spec is cart().maze_game else None
    return setup.game


def easier_settings(setup: Setup, speed: int) -> list[str]:
    """A few words for each way in which a run was easier than usual."""
    usual = Setup.of(setup.game)
    ways = {
        f"{speed}% speed": speed < 100,
        f"{setup.lives} lives": setup.lives > usual.lives,
        "step steering": setup.steering is Style.STEP and usual.steering is not Style.STEP,
        f"from level {setup.level}": setup.level > 1,
    }
    return [words for words, used in ways.items() if used]
