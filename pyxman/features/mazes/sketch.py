"""A maze being drawn: a draft, with brushes, mirroring, undo and redo."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from ...boards.board import (
    CORRIDOR,
    DOOR,
    FLOOR,
    FRUIT,
    GHOST,
    HOUSE,
    INDOORS,
    MAX_GHOSTS,
    PELLET,
    PLAYER,
    WALL,
    Board,
    BoardError,
    Draft,
    Grid,
)
from ...boards.check import draft_of, finish
from ...directions import Cell

UNDO_STEPS = 200


class Snapshot(NamedTuple):
    """The state of a sketch, as undo brings it back."""

    draft: Draft
    # This many ghosts at the end are defaults, to be replaced by those placed.
    default_ghosts: int = 0
    under_fruit: str = FLOOR  # the symbol that the fruit covers, to be put back if it moves


class Sketch:
    """The actors' starts lie on top of the cells, so moving one leaves the cells as they were."""

    def __init__(self, draft: Draft) -> None:
        self.now = Snapshot(draft)
        self.mirror = True
        self.earlier: deque[Snapshot] = deque(maxlen=UNDO_STEPS)
        self.later: deque[Snapshot] = deque()
        # The state before this stroke, and its first cell.
        self._stroke: tuple[Snapshot, Cell] | None = None
        self.board: Board | None = None  # the playable maze after the last stroke, if it is valid
        self.problem: BoardError | None = None
        self._validate()

    @property
    def draft(self) -> Draft:
        return self.now.draft

    @property
    def shown(self) -> Draft:
        """The draft, with the starts that it would get by default."""
        draft, board = self.draft, self.board
        if not board:
            return draft
        return replace(
            draft, player=draft.player or board.player, ghosts=draft.ghosts or board.ghosts
        )

    def mirrors(self, brush: str) -> bool:
        return self.mirror and brush in CORRIDOR + INDOORS + WALL

    def paint(self, cell: Cell, brush: str) -> None:
        """All the painting until `lift` is one step to undo."""
        before, first = self._stroke = self._stroke or (self.now, cell)
        if brush in (PLAYER, FRUIT, GHOST):
            # A drag carries one start along. Only a tap on a wall digs a place for it.
            if cell == first or before.draft.at(cell) != WALL:
                self.now = self._place_start(before, brush, first, cell)
        else:
            twin = self.draft.width - 1 - cell[0], cell[1]
            self.now = _with_cells(self.now, [cell, twin] if self.mirrors(brush) else [cell], brush)

    def lift(self) -> None:
        if self._stroke and self._stroke[0].draft != self.draft:
            self.earlier.append(self._stroke[0])
            self.later.clear()
            self._validate()
        self._stroke = None

    def undo(self) -> bool:
        return self._restore(self.earlier, self.later)

    def redo(self) -> bool:
        return self._restore(self.later, self.earlier)

    def _restore(self, source: deque[Snapshot], opposite: deque[Snapshot]) -> bool:
        """Go to the newest snapshot in `source`. Returns whether there was one."""
        self.lift()
        if not source:
            return False
        opposite.append(self.now)
        self.now = source.pop()
        self._validate()
        return True

    def _validate(self) -> None:
        try:
            self.board, self.problem = finish(self.draft, []), None
        except BoardError as problem:
            self.board, self.problem = None, problem

    def _place_start(self, snapshot: Snapshot, brush: str, first: Cell, cell: Cell) -> Snapshot:
        draft, default_ghosts, under_fruit = snapshot
        if brush == FRUIT and draft.fruit:
            draft = replace(draft, rows=draft.painted([draft.fruit], under_fruit).rows)
        under = draft.at(cell)
        if under == WALL or brush == FRUIT or (brush == PLAYER and under not in CORRIDOR):
            draft = replace(draft, rows=draft.painted([cell], FLOOR).rows)
        if brush == PLAYER:
            return snapshot._replace(draft=replace(draft, player=cell))
        if brush == FRUIT:
            under_fruit = FLOOR if under == WALL else under
            return Snapshot(replace(draft, fruit=cell), default_ghosts, under_fruit)
        ghosts = list(draft.ghosts)
        if not ghosts and self.board:
            ghosts, default_ghosts = list(self.board.ghosts), len(self.board.ghosts)
        if first in ghosts:
            ghosts[ghosts.index(first)] = cell
        elif default_ghosts:
            ghosts[-default_ghosts] = cell
            default_ghosts -= 1
        elif len(ghosts) < MAX_GHOSTS:
            ghosts.append(cell)
        return Snapshot(replace(draft, ghosts=tuple(ghosts)), default_ghosts, under_fruit)


def _with_cells(snapshot: Snapshot, cells: list[Cell], symbol: str) -> Snapshot:
    """Paint cells. Wall and floor remove any start there; other symbols remove only fruit."""
    draft, rows = snapshot.draft, list(snapshot.draft.rows)
    for x, y in cells:
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    gone = cells if symbol == WALL else cells[:1] if symbol == FLOOR else []
    ghosts = tuple(cell for cell in draft.ghosts if cell not in gone)
    player = None if draft.player in gone else draft.player
    fruit = None if draft.fruit in (gone if symbol == FLOOR else cells) else draft.fruit
    default_ghosts = snapshot.default_ghosts if ghosts == draft.ghosts else 0
    draft = Draft(tuple(rows), player, ghosts, fruit, draft.name)
    return Snapshot(draft, default_ghosts, snapshot.under_fruit)


def blank(width: int, height: int) -> Draft:
    """A room full of pellets with a house in it: playable before the first stroke."""
    rows = [WALL * width, *[WALL + PELLET * (width - 2) + WALL] * (height - 2), WALL * width]
    wide = 2 - width % 2
    house = ("##" + DOOR * wide + "##", "#" + HOUSE * (wide + 2) + "#", WALL * (wide + 4))
    start = PLAYER + PELLET * (wide - 1)
    for y, piece in enumerate((*house, start), height // 2 - 1):
        x = (width - len(piece)) // 2
        rows[y] = rows[y][:x] + piece + rows[y][x + len(piece) :]
    return draft_of(Grid(tuple(rows)))


def draft_from(board: Board) -> Draft:
    return Draft(board.rows, board.player, board.ghosts, board.fruit, board.name)
