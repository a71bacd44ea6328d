"""A Board in Pyxman's text format, which reads back as the same Board."""

from collections.abc import Sequence

from .board import (
    FLOOR,
    FRUIT,
    GHOST,
    HOUSE,
    MAX_SIDE,
    MIN_SIDE,
    PLAYER,
    SYMBOLS,
    WALL,
    Board,
    Draft,
)

OWN_LEGEND, SPELT_FLOOR = "pyxman", "_=floor"  # what a `legend:` line may say


def write_board(board: Board | Draft) -> str:
    rows = [list(row) for row in board.rows]
    for symbol, (x, y) in board.symbols:
        rows[y][x] = symbol
    header = [f"name: {board.name}"] if board.name else []
    if board.fruit:
        rows[board.fruit[1]][board.fruit[0]] = FRUIT
    if board.player:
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
    lines = ["".join(row) for row in rows]
    if not _walled(lines):
        # Blank edges would be cropped and blank rows skipped, so spell the floor out.
        header.append(f"legend: {SPELT_FLOOR}")
        lines = [line.replace(FLOOR, "_") for line in lines]
    elif isinstance(board, Draft):
        header.append(f"legend: {OWN_LEGEND}")  # or its faults might suggest another legend
    return "".join(f"{line}\n" for line in header + lines)


def is_ours(lines: Sequence[str], legend: str) -> bool:
    """Whether these are rows just as `write_board` gives them, under that `legend:` line."""
    sides = [len(lines), *{len(line) for line in lines}]
    if len(sides) != 2 or min(sides) < MIN_SIDE or max(sides) > MAX_SIDE:
        return False
    symbols, ours = set("".join(lines)), set(SYMBOLS)
    if legend == SPELT_FLOOR:
        return symbols <= ours - {FLOOR} | {"_"}
    return legend in ("", OWN_LEGEND) and symbols <= ours and _walled(lines)


def _walled(lines: Sequence[str]) -> bool:
    """Whether the grid has solid corners and no blank row, to show where it starts and ends."""
    corners = all(line[:2] == line[-2:] == WALL * 2 for line in (lines[0], lines[-1]))
    return corners and all(line.strip() for line in lines)


def _marks_will_do(board: Board | Draft) -> bool:
    """G marks lose the ghosts' order and what is under them, so they do not suit every board."""
    ghosts = list(board.ghosts)
    if ghosts != sorted(set(ghosts), key=board.index) or {board.player, board.fruit} & {*ghosts}:
        return False
    for cell in ghosts:
        housed = any(board.at(c) == HOUSE and c not in ghosts for c in board.beside(cell))
        if board.at(cell) != (HOUSE if housed else FLOOR):
            return False
    return True
