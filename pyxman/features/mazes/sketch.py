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


class Step(NamedTuple):
    draft: Draft
    stand_ins: int = 0  # the last so many ghosts are defaults, which the next ones placed replace
    under_fruit: str = FLOOR  # which a file cannot hold, and comes back when the fruit moves on


class Sketch:
    """Starts lie on top of the cells, so moving one leaves the cells as they were."""

    def __init__(self, draft: Draft) -> None:
        self.now = Step(draft)
        self.mirror = True
        self.earlier: deque[Step] = deque(maxlen=UNDO_STEPS)
        self.later: list[Step] = []
        self._stroke: tuple[Step, Cell] | None = None  # how things stood, and where it began
        self.board: Board | None = None  # as of the last stroke
        self.problem: BoardError | None = None
        self._check()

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
                self.now = self._with_start(before, brush, first, cell)
        else:
            twin = self.draft.width - 1 - cell[0], cell[1]
            self.now = _with_cells(self.now, [cell, twin] if self.mirrors(brush) else [cell], brush)

    def lift(self) -> None:
        if self._stroke and self._stroke[0].draft != self.draft:
            self.earlier.append(self._stroke[0])
            self.later.clear()
            self._check()
        self._stroke = None

    def undo(self) -> bool:
        self.lift()
        if not self.earlier:
            return False
        self.later.append(self.now)
        self.now = self.earlier.pop()
        self._check()
        return True

    def redo(self) -> bool:
        self.lift()
        if not self.later:
            return False
        self.earlier.append(self.now)
        self.now = self.later.pop()
        self._check()
        return True

    def _check(self) -> None:
        try:
            self.board, self.problem = finish(self.draft, []), None
        except BoardError as problem:
            self.board, self.problem = None, problem

    def _with_start(self, step: Step, brush: str, first: Cell, cell: Cell) -> Step:
        draft, stand_ins, under_fruit = step
        if brush == FRUIT and draft.fruit:
            draft = replace(draft, rows=draft.painted([draft.fruit], under_fruit).rows)
        under = draft.at(cell)
        if under == WALL or brush == FRUIT or (brush == PLAYER and under not in CORRIDOR):
            draft = replace(draft, rows=draft.painted([cell], FLOOR).rows)
        if brush == PLAYER:
            return step._replace(draft=replace(draft, player=cell))
        if brush == FRUIT:
            return Step(replace(draft, fruit=cell), stand_ins, FLOOR if under == WALL else under)
        ghosts = list(draft.ghosts)
        if not ghosts and self.board:
            ghosts, stand_ins = list(self.board.ghosts), len(self.board.ghosts)
        if first in ghosts:
            ghosts[ghosts.index(first)] = cell
        elif stand_ins:
            ghosts[-stand_ins] = cell
            stand_ins -= 1
        elif len(ghosts) < MAX_GHOSTS:
            ghosts.append(cell)
        return Step(replace(draft, ghosts=tuple(ghosts)), stand_ins, under_fruit)


def _with_cells(step: Step, cells: list[Cell], symbol: str) -> Step:
    """Wall buries a start, and floor rubs it out. Anything else goes under it, but for fruit."""
    draft, rows = step.draft, list(step.draft.rows)
    for x, y in cells:
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    gone = cells if symbol == WALL else cells[:1] if symbol == FLOOR else []
    ghosts = tuple(cell for cell in draft.ghosts if cell not in gone)
    player = None if draft.player in gone else draft.player
    fruit = None if draft.fruit in (gone if symbol == FLOOR else cells) else draft.fruit
    stand_ins = step.stand_ins if ghosts == draft.ghosts else 0
    return Step(Draft(tuple(rows), player, ghosts, fruit, draft.name), stand_ins, step.under_fruit)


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
