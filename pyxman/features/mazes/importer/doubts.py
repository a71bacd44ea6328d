"""Which named legend a grid seems to use, and any reason to ask before taking it."""

import re
from collections.abc import Callable

from ....boards.board import DOOR, FLOOR, HOUSE, PELLET, PLAYER, POWER, WALL, BoardError
from ....boards.text import BLANK, quoted
from .legends import BERKELEY, DIGITS, MOUTH, PYXMAN, SHEET, WORDS, Legend
from .quality import RARE, Shape
from .splits import CHARACTER
from .symbols import SymbolGrid

NOUNS: dict[str | None, str] = {meaning: f"a {word}" for meaning, word in WORDS.items()}
NOUNS |= {POWER: "a power pellet", PLAYER: "the player", HOUSE: "the house", FLOOR: "floor"}
NEAR = 0.8  # of the best maze's quality; a legend that gives less has a better rival


def likeliest_legend(grid: SymbolGrid) -> Legend:
    """Among the legends whose wall is in the grid, the one that explains the most cells."""

    def explained(legend: Legend) -> tuple[bool, int]:
        cells = [(legend.meaning(s), n) for s, n in grid.counts.items() if s != BLANK]
        walls = sum(n for meaning, n in cells if meaning == WALL)
        known = sum(n for meaning, n in cells if meaning and (walls or legend is not BERKELEY))
        return 20 * walls > sum(n for _, n in cells), known

    return max((PYXMAN, BERKELEY, SHEET, DIGITS), key=explained)


def unknown_symbol(grid: SymbolGrid, legend: Legend) -> str:
    symbol = next((symbol for symbol in grid.counts if not legend.meaning(symbol)), "")
    if symbol == BLANK:
        return f"{grid.place(grid.find(BLANK)[0])} is empty, and that has no meaning yet"
    return symbol and f"{grid.first(symbol)} has no meaning yet"


def misfit(grid: SymbolGrid, shape: Shape, legend: Legend, rival: Callable[[], Legend]) -> str:
    """Names a symbol that does not lie as its meaning would have it, or that suits the rival."""
    for symbol in shape.cells:
        if symbol not in legend.pairs and not _fits(shape, symbol, legend, rival):
            ours, theirs = (NOUNS.get(each.meaning(symbol), "floor") for each in (legend, rival()))
            other = "something else" if theirs == ours else theirs
            return f"{grid.first(symbol)} could be {ours} or {other}"
    return ""


def _fits(shape: Shape, symbol: str, legend: Legend, rival: Callable[[], Legend]) -> bool:
    def cells(meaning: str) -> int:
        return shape.of(s for s in shape.cells if legend.meaning(s) == meaning)

    meaning, own, pellets = legend.meaning(symbol), shape.cells[symbol], cells(PELLET).bit_count()
    count, at_edge, edge = own.bit_count(), (own & shape.edge).bit_count(), shape.edge.bit_count()
    is_second_case = symbol not in legend.meanings and symbol.swapcase() in shape.cells
    has_both_kinds = pellets and cells(POWER) and count > 1
    if meaning in (PELLET, POWER) and is_second_case and not has_both_kinds:
        return False
    if meaning == POWER and count == 1 and not cells(PLAYER) and rival().meaning(symbol) == PLAYER:
        return False
    if legend is DIGITS:  # everyone numbers their tiles, so it must be much like Matt Platts' maze
        is_walled, is_whole = not shape.edge & ~cells(WALL), shape.flood(own & -own, own) == own
        return {
            # His outer wall is left out. Adding one to a maze that has its own shuts its tunnels.
            WALL: 4 * at_edge <= 3 * edge or not cells(PELLET) & shape.edge,
            PELLET: len(shape.cells) > 2
            and shape.quality(shape.but("035")) > NEAR * shape.best_quality,
            POWER: is_walled < count <= max(RARE, pellets // 4),
            HOUSE: at_edge <= RARE and (bool(cells(DOOR)) or (is_whole and not is_walled)),
            DOOR: not own & ~shape.around(cells(HOUSE)),
            MOUTH: at_edge == count,
        }.get(meaning or "", True)
    bars_the_way = own & cells(PELLET) << 1 & cells(PELLET) >> 1
    return {
        POWER: count <= max(RARE, pellets),
        HOUSE: 2 * at_edge <= edge + RARE and not (legend is SHEET and bars_the_way),
        DOOR: at_edge < 2 and count <= max(8, shape.area // 20),
    }.get(meaning or "", True)


def refuse_text(grid: SymbolGrid) -> None:
    """Stop at a cell that no legend could name."""
    for symbol in grid.counts:
        is_word = CHARACTER.fullmatch(symbol) or re.fullmatch(r"[^\s,;='\"]{1,24}", symbol)
        if "\ufffd" in symbol:
            problem = "a character that cannot be read; save it as UTF-8"
        elif not is_word or not symbol.replace("\u200d", "").isprintable():
            problem = f"{quoted(symbol)}, which is not one symbol"
        else:
            continue
        raise BoardError(f"{grid.place(grid.find(symbol)[0])} holds {problem}")
