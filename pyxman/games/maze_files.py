"""The one way from a maze file to a board: for the cart's own mazes, the command line and bots.

The core reads painted mazes and Pyxman's own text. A feature may read any other file.
"""

from ..boards.board import PELLET, POWER, BoardError
from ..boards.pyxres import is_pyxres
from ..boards.reader import FileMaze, read_board, read_drawing
from ..boards.tile_mazes import painted_mazes
from ..encoding import as_text
from ..feature_table import load_hooks


def mazes_in(
    data: bytes,
    symbols: str = "",
    legend: str | None = None,
    foreign: bool = True,
    needs_pellets: bool = True,
) -> list[FileMaze]:
    """One maze or more, which may hold these `symbols` of a game's mods; or a BoardError.

    A `foreign` file comes from outside the cart, so it may look like Pyxman's only by chance.
    """
    may_be_painted = legend is None and is_pyxres(data)
    if may_be_painted and (painted := painted_mazes(data, symbols, needs_pellets)):
        return painted
    if legend is not None or not _is_own_text(data, symbols, foreign, needs_pellets):
        for hooks in load_hooks("rules"):
            if imported := hooks.import_mazes(data, legend, foreign):
                return list(imported)
    return [FileMaze(read_board(data, symbols, needs_pellets))]


def chosen_maze(mazes: list[FileMaze], number: int | None = None) -> FileMaze:
    """The one with that number, from 1, or else the likeliest. Its remarks say which it is."""
    holds = f"the file holds {len(mazes)} maze{'s' * (len(mazes) > 1)}"
    if number and number > len(mazes):
        raise BoardError(f"there is no maze {number}; {holds}")
    number = number or 1 + max(range(len(mazes)), key=lambda n: mazes[n].rank)
    maze = mazes[number - 1]
    which = [f"{holds}, and this is number {number}; --maze N picks another"] * (len(mazes) > 1)
    return maze._replace(remarks=(*which, *maze.remarks))


def _is_own_text(data: bytes, symbols: str, foreign: bool, needs_pellets: bool) -> bool:
    """Only Pyxman's format has mods' symbols, but another's may use the same characters."""
    has_symbols = not set(symbols).isdisjoint(as_text(data))
    try:
        if not needs_pellets and not read_drawing(data, symbols).grid.find(PELLET + POWER):
            return True
        if foreign:
            return has_symbols and bool(read_drawing(data, symbols))
        return has_symbols or bool(read_board(data))
    except BoardError:
        return False
