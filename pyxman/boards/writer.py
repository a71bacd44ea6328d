"""A Board in Pyxman's text format, which reads back as the same Board."""

from .board import FLOOR, FRUIT, GHOST, HOUSE, PLAYER, WALL, Board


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
    lines = ["".join(row) for row in rows]
    if not all(line[0] != FLOOR or WALL in line for line in lines) or not _walled(lines):
        # Blank edges would be cropped and bare rows taken for a title, so spell the floor out.
        header.append("legend: _=floor")
        lines = [line.replace(FLOOR, "_") for line in lines]
    return "\n".join(header + lines) + "\n"


def _walled(lines: list[str]) -> bool:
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
