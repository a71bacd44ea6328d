"""One maze of a file: its grid under any legend, and the choice of that legend.

A meaning is taken for granted only when it has no rival. Otherwise the answer is a Question.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ....boards.board import (
    CORRIDOR,
    FLOOR,
    MAX_SIDE,
    MIN_SIDE,
    PELLET,
    PLAYER,
    UNREACHED,
    WALL,
    Board,
    BoardError,
    Draft,
    Grid,
    too_big,
)
from ....boards.check import draft_of, finish, settle
from ....boards.outside import walkable, without_outside
from ....boards.reader import starts_in, tidy_name
from ....boards.text import BLANK
from ....directions import Cell
from .doubts import likeliest_legend, misfit, refuse_text, unknown_symbol
from .legends import MOUTH, PYXMAN, Legend
from .proposal import proposals
from .quality import RARE, Shape
from .symbols import SymbolGrid


class Reading(NamedTuple):
    board: Board
    remarks: list[str]  # the first says which legend was used
    legend: Legend


class Unplayable(BoardError):
    """A maze that was read, but cannot be played as it is. Its draft can be mended."""

    def __init__(self, problem: str, cause: BoardError, draft: Draft, legend: Legend) -> None:
        super().__init__(problem, cause.cells, cause.gist)
        self.draft, self.legend = draft, legend


class Question(BoardError):
    """The grid was found, but its meaning is not certain. `legend` covers it all, and plays."""

    def __init__(self, doubt: str, found: "Found", legend: Legend) -> None:
        super().__init__(doubt)
        self.found, self.grid, self.legend = found, found.grid, legend


@dataclass(frozen=True)
class Found:
    grid: SymbolGrid
    shape: Shape
    settings: Mapping[str, str]
    given: Legend | None  # by the file or its owner
    remarks: tuple[str, ...] = ()  # about the rest of the file, which come after those on the maze
    fault: BoardError | None = None  # why the grid cannot be read in any legend

    @property
    def name(self) -> str:
        return tidy_name(self.settings.get("name", ""))

    def by_its_own_rows(self) -> "Found":
        """With places that count the maze's rows, for someone who sees that and not the file."""
        return replace(self, grid=replace(self.grid, lines=(), first_column=0))

    def drawing(self, legend: Legend, remarks: list[str]) -> Grid:
        grid = self.grid
        meanings = {symbol: legend.meaning(symbol) or FLOOR for symbol in grid.counts}
        drawing = Grid(tuple("".join(meanings[symbol] for symbol in row) for row in grid.rows))
        if legend.ring:
            return _ringed(drawing)
        if BLANK in meanings and not grid.ours:
            drawing, outside = without_outside(drawing, set(grid.find(BLANK)))
            if outside:
                first = grid.place(outside[0])
                remarks.append(f"blanks outside the wall are not floor, the first at {first}")
        # Where one symbol stands for every open cell, it also fills the holes in the walls.
        fillers = [symbol for symbol in meanings if legend.pairs.get(symbol) == PELLET]
        floors = sum(grid.counts[symbol] for symbol in meanings if meanings[symbol] == FLOOR)
        is_filled = BLANK in fillers or (fillers and PELLET not in fillers and floors <= 2 * RARE)
        if is_filled and (sealed := _sealed_pellets(drawing)):
            first = grid.place(sealed[0])
            remarks.append(f"cells that are sealed off get no pellet, the first at {first}")
            return drawing.painted(sealed, FLOOR)
        return drawing

    def draft(self, legend: Legend) -> Draft:
        draft = draft_of(self.drawing(legend, []), *starts_in(self.settings))
        return replace(draft, name=self.name)

    def read(self, legend: Legend, how: str = "") -> Reading:
        def place(cell: Cell) -> str:
            return self.grid.place((cell[0] - legend.ring, cell[1] - legend.ring))

        remarks = [f"legend: {legend}", *self.grid.remarks]
        drawing, start = self.drawing(legend, remarks), legend.start
        player, ghosts = starts_in(self.settings)
        if not player and start and drawing.contains(start) and drawing.at(start) in CORRIDOR:
            player = start
            remarks.append(f"no start is marked; the player starts at {place(start)}")
        try:
            board = settle(drawing, remarks, player, ghosts, place)
        except BoardError as problem:
            if _can_be_mended(draft := self.draft(legend)):
                raise Unplayable(f"{how}{problem}", problem, draft, legend) from None
            raise
        return Reading(replace(board, name=self.name), [*remarks, *self.remarks], legend)

    def plays(self, legend: Legend) -> bool:
        try:
            return all(map(legend.meaning, self.grid.counts)) and bool(self.read(legend))
        except BoardError:
            return False

    def loses_pellets(self, legend: Legend) -> bool:
        """Whether some that the file has are left out, as they are sealed off."""
        drawn = sum(n for symbol, n in self.grid.counts.items() if legend.meaning(symbol) == PELLET)
        return len(self.drawing(legend, []).find(PELLET)) < drawn

    @cached_property
    def answer(self) -> Reading | BoardError:
        try:
            return self.fault or self._decide()
        except BoardError as problem:
            return problem

    @property
    def legend(self) -> Legend | None:
        """The one that it is read in, or that is offered. None if it cannot even be drawn."""
        answer = self.answer
        return answer.legend if isinstance(answer, Reading | Question | Unplayable) else None

    @property
    def is_walled(self) -> bool:
        """Whether its legend gives a wall at the first corner, and some in every column."""
        rows = self.drawing(self.legend, []).rows if self.legend else (FLOOR,)
        return rows[0][0] == WALL and all(WALL in column for column in zip(*rows, strict=True))

    @property
    def rank(self) -> tuple[bool, int]:
        """When none is chosen, the largest maze that needs no question is read."""
        return isinstance(self.answer, Reading), self.shape.area

    @property
    def is_foreign(self) -> bool:
        is_own = self.legend in (None, PYXMAN) or self.grid.ours
        return isinstance(self.answer, Question) or not is_own

    def _decide(self) -> Reading:
        counts = self.grid.counts
        legend = self.given or (PYXMAN if self.grid.ours else likeliest_legend(self.grid))
        # A legend that is given by name is certain. Pairs alone leave Pyxman's symbols in doubt.
        is_trusted = bool(self.given) and not (legend.pairs and legend.name == PYXMAN.name)
        doubt = unknown_symbol(self.grid, legend) or ("" if self.given else self.grid.doubt)
        if not (doubt or is_trusted):
            doubt = misfit(self.grid, self.shape, legend, lambda: self.candidates[0])
        if doubt and self.grid.ours:  # the editor can draw anything
            odd = replace(self.grid, notes=((f"{doubt}; it is read as the game's own", 0),))
            return replace(self, grid=odd).read(legend)
        if not doubt:
            try:
                return self.read(legend, f"read as {legend.name}, " * (legend.name != PYXMAN.name))
            except BoardError as problem:
                # A maze that cannot be played one way may have been meant another way.
                is_plain = counts[WALL] and counts[PELLET] and counts[PLAYER] < 2
                if self.given or is_plain or not any(map(self.plays, self.candidates)):
                    raise
                doubt = f"read as {legend}, {problem}"
        refuse_text(self.grid)
        offer = next(filter(self.plays, self.candidates), self.candidates[0])
        self.read(offer, f"read as {offer}, ")  # if even the best will not play, this says why
        raise Question(doubt, self, offer)

    @cached_property
    def candidates(self) -> list[Legend]:
        """Legends that suit the grid's shape and keep to any that is given, the best first."""
        base = self.given or PYXMAN
        if base.name == PYXMAN.name:
            known = {s: base.pairs[s] for s in self.grid.counts if s in base.pairs}
            return [PYXMAN.with_pairs(pairs) for pairs in proposals(self.shape, known)]
        known = {s: meaning for s in self.grid.counts if (meaning := base.meaning(s))}
        new = ({s: m for s, m in p.items() if s not in known} for p in proposals(self.shape, known))
        return list(map(base.with_pairs, new))


def _ringed(drawing: Grid) -> Grid:
    """Add an outer wall, open beside each tunnel mouth."""

    def beside(symbols: str) -> str:
        return "".join(FLOOR if symbol == MOUTH else WALL for symbol in symbols)

    if max(drawing.width, drawing.height) + 2 > MAX_SIDE:
        raise too_big()
    rows = [beside(drawing.rows[0]), *drawing.rows, beside(drawing.rows[-1])]
    rows = [beside(row[0]) + row + beside(row[-1]) for row in rows]
    return Grid(tuple(row.replace(MOUTH, FLOOR) for row in rows))


def _sealed_pellets(drawing: Grid) -> list[Cell]:
    """Those that the player cannot reach, unless that is most of them."""
    pellets, floor = drawing.find(PELLET), walkable(drawing)
    starts = drawing.find(PLAYER)[:1] or pellets[len(pellets) // 8 :: len(pellets) // 6 + 1]
    reaches = [floor.distances([start]) for start in starts]
    reaches = [reach for reach in reaches if reach[0] == UNREACHED] or reaches  # not the outside
    choices = ([c for c in pellets if reach[drawing.index(c)] == UNREACHED] for reach in reaches)
    sealed = min(choices, key=len, default=[])
    return sealed if 3 * len(sealed) <= 2 * len(pellets) else []


def _can_be_mended(draft: Draft) -> bool:
    """Whether the fault is in the draft. A second player, for one, is lost on the way to it."""
    try:
        finish(draft, [])
    except BoardError:
        return min(draft.width, draft.height) >= MIN_SIDE
    return False
