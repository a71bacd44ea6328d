"""A Board in Pyxman's text format, which reads back as the same Board."""

from collections.abc import Sequence

from .board import FLOOR, FRUIT, GHOST, HOUSE, MAX_SIDE, MIN_SIDE, PLAYER, WALL, Board
from .legends import PYXMAN

SPELT_FLOOR = "legend: _=floor"


def write_board(board: Board) -> str:
    rows = [list(row) for row in board.rows]
    header = [f"name: {board.name}"] if board.name else []
    if board.fruit:
        rows[board.fruit[1]][board.fruit[0]] = FRUIT
    x, y = board.player
    if rows[y][x] == FLOOR:
        rows[y][x] = PLAYER
    else:
        header.append(f"player: {x},{y}")
    if _marks_will_do(board):
        for x, y in board.ghosts:
            rows[y][x] = GHOST
    else:
        header.append("ghosts: " + " ".join(f"{x},{y}" for x, y in board.ghosts))
    return "".join(f"{line}\n" for line in header) + write_grid(["".join(row) for row in rows])


def write_grid(lines: Sequence[str]) -> str:
    """Rows of Pyxman's symbols, whether or not they make a board that can be played."""
    if not _walled(lines) or not all(line.strip() for line in lines):
        # Blank edges would be cropped and blank rows skipped, so spell the floor out.
        lines = [SPELT_FLOOR, *(line.replace(FLOOR, "_") for line in lines)]
    return "".join(f"{line}\n" for line in lines)


def read_grid(text: str) -> list[str] | None:
    """The rows that `write_grid` was given; None if it did not write this text."""
    lines = text.removeprefix(SPELT_FLOOR + "\n").replace("_", FLOOR).splitlines()
    if not lines or {len(line) for line in lines} != {len(lines[0])}:
        return None
    fits = all(MIN_SIDE <= side <= MAX_SIDE for side in (len(lines), len(lines[0])))
    known = set("".join(lines)) <= set(PYXMAN.symbols)
    return lines if fits and known and write_grid(lines) == text else None


def _walled(lines: Sequence[str]) -> bool:
    """Whether the grid has the solid corners that leave no doubt where it starts and ends."""
    return all(line[:2] == line[-2:] == WALL * 2 for line in (lines[0], lines[-1]))


def _marks_will_do(board: Board) -> bool:
    """G marks lose the ghosts' order and what is under them, so they do not suit every board."""
    ghosts = list(board.ghosts)
    if ghosts != sorted(set(ghosts), key=board.index) or {board.player, board.fruit} & {*ghosts}:
        return False
    for cell in ghosts:
        housed = any(board.at(c) == HOUSE and c not in ghosts for c in board.beside(cell))
        if board.at(cell) != (HOUSE if housed else FLOOR):
            return False
    return True
