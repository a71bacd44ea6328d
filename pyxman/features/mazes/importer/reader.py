"""Read a maze file in two steps: find its grid of symbols, then give the symbols meanings.

A meaning is taken for granted only when it is certain. Otherwise the answer is a Question.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from ....boards.board import (
    CORRIDOR,
    FRUIT,
    MIN_SIDE,
    PELLET,
    PLAYER,
    WALL,
    Board,
    BoardError,
    Draft,
    Grid,
)
from ....boards.check import draft_of, finish, refuse_if_small, settle
from ....boards.reader import starts_in, tidy_name
from ....boards.text import Line, quoted, read_text, take_settings
from ....boards.writer import is_ours
from ....directions import Cell
from .bits import looks_like_bits, unpack_bits
from .doubts import doubt_about, likeliest_legend, looks_foreign
from .drawing import draw
from .finder import find_grid
from .legends import BITS, PYXMAN, Legend, parse_legend
from .outline import walled_part
from .proposal import propose
from .symbols import BLANK, SymbolGrid, characters
from .tiled import read_tiled

TILED = re.compile(r"\s*+(?:<\?xml[^>]*>\s*+)?(?:<!(?:DOCTYPE|--)[^>]*>\s*+)?<(?:map|tileset)\b")


class Reading(NamedTuple):
    board: Board
    remarks: list[str]  # the first says which legend was used


class Unplayable(BoardError):
    """A maze that was read, but cannot be played as it is. Its draft can be mended."""

    def __init__(self, problem: BoardError, draft: Draft) -> None:
        super().__init__(str(problem), problem.cells, problem.gist)
        self.draft = draft


@dataclass(frozen=True)
class Found:
    """What step one finds in a file, which is enough to try any legend on it."""

    grid: SymbolGrid
    remarks: tuple[str, ...]
    name: str
    player: Cell | None
    ghosts: tuple[Cell, ...]

    def drawing(self, legend: Legend) -> Grid:
        return draw(self.grid, legend, [])

    def draft(self, legend: Legend) -> Draft:
        return replace(draft_of(self.drawing(legend), self.player, self.ghosts), name=self.name)

    def read(self, legend: Legend) -> Reading:
        def place(cell: Cell) -> str:
            return self.grid.place((cell[0] - legend.ring, cell[1] - legend.ring))

        remarks = [f"legend: {legend}", *self.remarks]
        drawing = draw(self.grid, legend, remarks)
        player, start = self.player, legend.start
        if not player and start and drawing.contains(start) and drawing.at(start) in CORRIDOR:
            player = start
            remarks.append(f"no start is marked; the player starts at {place(start)}")
        try:
            board = settle(drawing, remarks, player, self.ghosts, place)
        except BoardError as problem:
            if _can_be_mended(draft := self.draft(legend)):
                raise Unplayable(problem, draft) from None
            raise
        return Reading(replace(board, name=self.name), remarks)

    def plays(self, legend: Legend) -> bool:
        try:
            return all(map(legend.meaning, self.grid.counts)) and bool(self.read(legend))
        except BoardError:
            return False


class Question(BoardError):
    """The grid was found, but its meaning is not certain. `legend` covers every symbol."""

    def __init__(self, doubt: str, found: Found, legend: Legend) -> None:
        super().__init__(doubt)
        self.found, self.legend = found, legend

    @property
    def grid(self) -> SymbolGrid:
        return self.found.grid


def import_board(data: bytes, legend_text: str | None = None, *, foreign: bool = False) -> Reading:
    """Any bytes give a board that can be won, or a BoardError.

    A `foreign` file comes from outside the shelf, so it may look like Pyxman's only by chance.
    """
    found, given = _find(data, legend_text, foreign)
    try:
        return _give_meanings(found, given)
    except BoardError:
        if not found.grid.ours and (reading := _read_walled_part(found, given)):
            return reading
        raise


def read_draft(data: bytes) -> Draft | None:
    """A file that Pyxman wrote, just as it is, playable or not. None for any other file."""
    try:
        found, given = _find(data, None)
    except BoardError:
        return None
    whole = found.grid.ours and all(found.grid.counts[mark] < 2 for mark in PLAYER + FRUIT)
    return found.draft(given or PYXMAN) if whole else None


def _find(
    data: bytes, legend_text: str | None, foreign: bool = False
) -> tuple[Found, Legend | None]:
    """Step one, and the legend that the file or its owner gives."""
    text = read_text(data)
    settings, lines = take_settings(text)
    if legend_text is None:
        legend_text = settings.get("legend")
    given = None if legend_text is None else parse_legend(legend_text)

    remarks: list[str] = []
    if TILED.match(text) or _is_tiled_json(text):
        grid = read_tiled(text, remarks)
    elif given.name == BITS.name if given else looks_like_bits(lines):
        grid, given = unpack_bits(lines, remarks), given or BITS
    else:
        grid = _find_grid(lines, given, foreign and not settings, remarks)
    found = Found(grid, tuple(remarks), tidy_name(settings.get("name", "")), *starts_in(settings))
    return found, given


def _can_be_mended(draft: Draft) -> bool:
    """Whether the fault is in the draft. A second player, for one, is lost on the way to it."""
    try:
        finish(draft, [])
    except BoardError:
        return min(draft.width, draft.height) >= MIN_SIDE
    return False


def _is_tiled_json(text: str) -> bool:
    return text.lstrip().startswith("{") and '"layers"' in text and '"tilelayer"' in text


def _find_grid(
    lines: list[Line], given: Legend | None, wary: bool, remarks: list[str]
) -> SymbolGrid:
    rows = lines[:-1] if lines and not lines[-1].text else lines
    if is_ours([text for _, text in rows], str(given or "")):
        symbols = tuple(tuple(text) for _, text in rows)
        grid = SymbolGrid(symbols, tuple(number for number, _ in rows), ours=True)
        if not (wary and looks_foreign(grid)):
            return grid
    return find_grid(lines, set(given.pairs if given else ()), remarks)


def _give_meanings(found: Found, given: Legend | None) -> Reading:
    legend = given or (PYXMAN if found.grid.ours else likeliest_legend(found.grid))
    doubt = doubt_about(found.grid, legend, bool(given))
    if doubt and found.grid.ours:  # the editor can draw anything
        found = replace(found, remarks=(f"{doubt}; it is read as the game's own",))
    elif doubt:
        _refuse_text(found.grid)
        proposal = _proposal(found, given)
        refuse_if_small(found.drawing(proposal))
        raise Question(doubt, found, proposal)
    try:
        return found.read(legend)
    except BoardError as problem:
        # A maze that cannot be played one way may have been meant another way.
        counts = found.grid.counts
        plain = counts[WALL] and counts[PELLET] and set(counts) <= set(PYXMAN.meanings)
        plain = plain and counts[PLAYER] < 2
        if not (given or plain) and found.plays(other := _proposal(found, None)):
            raise Question(f"read as {legend}, {problem}", found, other) from None
        raise


def _read_walled_part(found: Found, given: Legend | None) -> Reading | None:
    """A grid that will not do may be a maze with notes, or another maze, up against it."""
    part = walled_part(found.grid)
    if not part or _proposal(found, given).meaning(part.at((0, 0))) != WALL:
        return None
    which = f"the maze from {part.place((0, 0))} to {part.place((part.width - 1, part.height - 1))}"
    doubt = f"only {which} is read, as the rest is outside its wall"
    inner = replace(found, grid=part, remarks=(*found.remarks, doubt))
    with suppress(BoardError):
        if given:
            return _give_meanings(inner, given)
    _refuse_text(part)
    legend = _proposal(inner, given)
    if inner.plays(legend) and not found.plays(legend):  # or that legend would give the whole
        raise Question(doubt, inner, legend) from None
    return None


def _proposal(found: Found, given: Legend | None) -> Legend:
    known = {s: m for s in found.grid.counts if given and (m := given.pairs.get(s))}
    if given and given.name != PYXMAN.name:
        known = {s: m for s in found.grid.counts if (m := given.meaning(s))}
        new = {s: m for s, m in propose(found.grid, known).items() if s not in known}
        return given.with_pairs(new)
    return PYXMAN.with_pairs(propose(found.grid, known))


def _refuse_text(grid: SymbolGrid) -> None:
    """Stop at a cell that no legend could name."""
    for symbol, cells in grid.places.items():
        where = grid.place(cells[0])
        if "\ufffd" in symbol:
            raise BoardError(f"{where} holds a character that cannot be read; save it as UTF-8")
        nameable = len(characters(symbol)) == 1 or re.fullmatch(r"[^\s,;='\"]{1,24}", symbol)
        if not nameable or not (symbol == BLANK or symbol.replace("\u200d", "").isprintable()):
            raise BoardError(f"{where} holds {quoted(symbol)}, which is not one symbol")
