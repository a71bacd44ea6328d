"""Step two of reading: which legend a grid seems to use, and any reason not to be sure of it."""

from ....boards.board import DOOR, HOUSE, PELLET, PLAYER, POWER, WALL
from ....boards.text import quoted
from .legends import BERKELEY, DIGITS, PYXMAN, SHEET, Legend
from .outline import walled_part
from .symbols import BLANK, SymbolGrid, around, is_doubled, regions


def likeliest_legend(grid: SymbolGrid) -> Legend:
    """Among the legends whose wall is in the grid, the one that explains the most cells."""
    counts = {symbol: count for symbol, count in grid.counts.items() if symbol != BLANK}

    def explained(legend: Legend) -> tuple[bool, int]:
        known = sum(count for s, count in counts.items() if legend.meaning(s))
        walls = sum(count for s, count in counts.items() if legend.meaning(s) == WALL)
        return 20 * walls > sum(counts.values()), known if walls or legend is not BERKELEY else 0

    return max((PYXMAN, BERKELEY, SHEET, DIGITS), key=explained)


def looks_foreign(grid: SymbolGrid) -> bool:
    """Whether a grid that the editor could have written is more likely to be someone else's."""
    part = walled_part(grid)
    pellets = grid.counts[PELLET]
    more_than_one = part is not None and 0 < part.counts[PELLET] < pellets
    return grid.counts[POWER] > max(pellets, 4) or is_doubled(grid.rows) or more_than_one


def doubt_about(grid: SymbolGrid, legend: Legend, given: bool) -> str:
    """Why the grid's owner must be asked, or nothing if the legend is certain."""
    for symbol in grid.counts:
        if not legend.meaning(symbol):
            if symbol == BLANK:
                return f"{grid.place(grid.places[symbol][0])} is empty, and that has no meaning yet"
            return f"{_the(grid, symbol)} has no meaning yet"
    if given and not (legend.pairs and legend.name == PYXMAN.name):
        return ""
    if given:
        return _about_letters(grid, legend)
    about_shape = _about_digits(grid) if legend is DIGITS else _about_doors(grid, legend)
    return grid.doubt or about_shape or _about_letters(grid, legend)


def _about_letters(grid: SymbolGrid, legend: Legend) -> str:
    """Other games use the same few letters for other things."""
    counts = grid.counts
    meanings = {symbol: legend.meaning(symbol) for symbol in counts}
    present = set(meanings.values())
    powers = [symbol for symbol in counts if meanings[symbol] == POWER]
    pellets = sum(counts[symbol] for symbol in counts if meanings[symbol] == PELLET)
    for symbol in (s for s in counts if s not in legend.pairs and meanings[s] in (PELLET, POWER)):
        second_case = symbol not in legend.meanings and symbol.swapcase() in counts
        if second_case and not {PELLET, POWER} <= present:
            return f"{_the(grid, symbol)} could be a pellet or a power pellet"
        if symbol in powers and counts[symbol] > max(pellets, 4):
            return f"{_the(grid, symbol)} could be a pellet or a power pellet"
        if symbol in powers and counts[symbol] == 1 and PLAYER not in present:
            # Some games draw the player so. Their ghosts or their power pellets give them away.
            others = any(other.lower() != symbol.lower() for other in powers)
            theirs = symbol == "o" and ("g" in counts or others)
            if second_case or theirs or (symbol == "P" and {"o", "G"} <= set(counts)):
                return f"{_the(grid, symbol)} could be a power pellet or the player"
    return ""


def _about_doors(grid: SymbolGrid, legend: Legend) -> str:
    doors = grid.cells_of(symbol for symbol in grid.counts if legend.meaning(symbol) == DOOR)
    if sum(map(grid.on_edge, doors)) > 1 or len(doors) > max(8, grid.counts.total() // 20):
        return f"{_the(grid, grid.at(doors[0]))} could be a door, a wall or floor"
    house = grid.cells_of(symbol for symbol in grid.counts if legend.meaning(symbol) == HOUSE)
    if sum(map(grid.on_edge, house)) > grid.width + grid.height:
        return f"{_the(grid, grid.at(house[0]))} could be the house or a wall"
    return ""


def _about_digits(grid: SymbolGrid) -> str:
    """Everyone numbers their tiles, so a grid is Matt Platts' only if it has his mazes' shape."""
    counts, cells = grid.counts, grid.cells_of
    edge = [s for s in counts for cell in grid.places[s] if grid.on_edge(cell)]
    others = regions(cells("02345"))
    # His walls are islands inside a corridor. One wall round one network is the reverse.
    inside_out = (
        2 * edge.count("1") > len(edge)
        and "2" not in edge
        and 2 * sum(map(len, others[:1])) >= sum(map(len, others))
    )
    # His outer wall is left out. Adding one to a maze that has its own would close its tunnels.
    own_wall = 4 * edge.count("0") > 3 * len(edge) and "1" in edge
    if inside_out or own_wall or set(counts) <= {"0", "1"}:
        return f"{_the(grid, grid.at((0, 0)))} could be wall or corridor"
    house, walled = set(cells("3")), set(edge) == {"0"}
    unlike_his = {
        "2": counts["2"] > max(4, counts["1"] // 4) or (walled and counts["2"] == 1),
        "3": len(regions(house)) > 2 or (walled and bool(house) and not counts["5"]),
        "4": edge.count("4") < counts["4"],
        "5": any(house.isdisjoint(around(door)) for door in cells("5")),
    }
    symbol = next((symbol for symbol, unlike in unlike_his.items() if unlike), None)
    return f"{_the(grid, symbol)} could mean several things" if symbol else ""


def _the(grid: SymbolGrid, symbol: str) -> str:
    return f"{quoted(symbol)} at {grid.place(grid.places[symbol][0])}"
