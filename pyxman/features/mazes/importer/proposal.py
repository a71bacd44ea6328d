"""A legend for any grid, proposed from its shape. It is only ever offered, never assumed.

What rings the maze is wall, and what fills its corridors is a pellet. Whatever runs alongside the
pellets is more wall. The rare symbols that are left are starts and power pellets.
"""

from collections import Counter
from collections.abc import Mapping

from ....boards.board import DOOR, FLOOR, FRUIT, GHOST, HOUSE, PELLET, PLAYER, POWER, WALL
from ....directions import Cell
from .legends import MEANINGS
from .symbols import BLANK, SymbolGrid, around, is_box_drawing, is_number, regions

# What people tend to mean, where the shape allows it.
CUSTOMS = {
    WALL: "# % | \u2b1b \U0001f7e6 \U0001f9f1",
    PELLET: ". \u00b7 \u2022 dot",
    POWER: "o O * @ + pill",
    FLOOR: "_ empty -1",
    DOOR: "- = ~ gate",
    HOUSE: "H",
    PLAYER: "P S C M pacman start \U0001f600 \U0001f7e1",
    GHOST: "G g E e b p i c B I \U0001f47b",
    FRUIT: "F \U0001f352",
}
CUSTOMARY = {s: meaning for meaning, symbols in CUSTOMS.items() for s in symbols.split()}
CUSTOMARY |= MEANINGS
MOST_STUDIED = 64  # symbols; in a grid with more, the rarest are wall


def propose(grid: SymbolGrid, known: Mapping[str, str]) -> dict[str, str]:
    """A meaning for every symbol, commonest first. Those in `known` keep theirs."""
    symbols = [symbol for symbol, _ in grid.counts.most_common()]
    found = dict.fromkeys(symbols[MOST_STUDIED:], WALL) | {
        s: known[s] for s in symbols if s in known
    }
    found = dict.fromkeys(_outer_walls(grid, found), WALL) | found
    left = [symbol for symbol in symbols if symbol not in found]
    if left and PELLET not in found.values():
        found[_pellet(grid, left)] = PELLET
    found |= dict.fromkeys(_inner_walls(grid, found), WALL)
    _share_out_the_rest(grid, [symbol for symbol in symbols if symbol not in found], found)
    return {symbol: found[symbol] for symbol in symbols}


def _custom(symbol: str) -> str | None:
    return CUSTOMARY.get(symbol if len(symbol) == 1 else symbol.lower())


def _outer_walls(grid: SymbolGrid, known: Mapping[str, str]) -> list[str]:
    counts = grid.counts
    ring = Counter(grid.at(cell) for cell in _ring(grid))
    free = [s for s, _ in counts.most_common() if s not in known and s != BLANK]
    walls = [s for s in free if is_box_drawing(s) or (_custom(s) == WALL and counts[s] > 3)]
    free = [s for s in free if s not in walls and _custom(s) != PELLET]
    if free and not walls and WALL not in known.values():
        main = max(free, key=lambda symbol: ring[symbol])
        rival = next((symbol for symbol in free if symbol != main), main)
        # Some mazes have no outer wall. Then it is the walls that come in many pieces.
        if _wholeness(grid, [main]) < 0.35 and _wholeness(grid, [rival]) > 0.95:
            return [rival]
        walls = [main, *_behind_margin(grid, main)]
    for symbol in (s for s in free if s not in walls and ring[s]):
        cells = [cell for cell in grid.places[symbol] if grid.on_edge(cell)]
        corner = any(x in (0, grid.width - 1) and y in (0, grid.height - 1) for x, y in cells)
        along = any(len(run) > 2 for run in regions(cells)) or len(cells) == counts[symbol] > 4
        joint = len(cells) == 1 and len(walls) > 2
        if corner or along or joint:  # unlike a tunnel's mouths
            walls.append(symbol)
    return walls


def _behind_margin(grid: SymbolGrid, outer: str) -> list[str]:
    """If what rings the grid is only a margin, the wall inside it: one that hides all the rest."""
    beside = (cell for here in grid.places[outer] for cell in around(here))
    inside = [(x, y) for x, y in beside if 0 < x < grid.width - 1 and 0 < y < grid.height - 1]
    touched = Counter(symbol for symbol in map(grid.at, inside) if symbol != outer)
    hidden = [s for s in grid.counts if s != outer and s not in touched]
    inner = [symbol for symbol, _ in touched.most_common(1)]
    plenty = any(8 * grid.counts[symbol] > grid.counts.total() for symbol in hidden)
    return inner if plenty and _wholeness(grid, [outer, *inner]) > 0.9 else []


def _ring(grid: SymbolGrid) -> set[Cell]:
    """The first and last cell that is filled, of every row and every column."""
    lines = [[(x, y) for x in range(grid.width)] for y in range(grid.height)]
    lines += [list(column) for column in zip(*lines, strict=True)]
    filled = ([cell for cell in line if grid.at(cell) != BLANK] for line in lines)
    return {cell for line in filled for cell in line[:1] + line[-1:]}


def _wholeness(grid: SymbolGrid, walls: list[str]) -> float:
    """With these walls, the share of the other cells that are joined in the largest piece."""
    pieces = regions(grid.cells_of(symbol for symbol in grid.counts if symbol not in walls))
    return len(pieces[0]) / sum(map(len, pieces)) if pieces else 0


def _pellet(grid: SymbolGrid, left: list[str]) -> str:
    """The symbol that makes the longest corridors. Blanks and zeros are more often floor."""

    def claim(symbol: str) -> float:
        cells = grid.places[symbol]
        if _custom(symbol) == PELLET:
            return 2.5 * len(cells) + 5
        longest = sum(map(len, regions(cells)[:4]))
        if symbol == BLANK:
            return min(longest, 4.5)
        return (longest + len(cells)) / (6 if symbol in ("0", "-1", "_") else 2)

    plenty = [symbol for symbol in left if grid.counts[symbol] > 4 or _custom(symbol) == PELLET]
    return max(plenty or left[:1], key=claim)


def _inner_walls(grid: SymbolGrid, found: Mapping[str, str]) -> list[str]:
    """Corridors are one cell wide, so a symbol that would widen them is wall."""
    lanes = set(grid.cells_of(s for s in found if found[s] != WALL))
    solid = set(grid.cells_of(s for s in found if found[s] == WALL))
    if 4 * sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= lanes for x, y in lanes) > len(lanes):
        return []  # a maze of open rooms

    def alongside(cell: Cell) -> bool:
        x, y = cell
        for a, b in lanes.intersection(around(cell)):
            ways = lanes.intersection(around((a, b)))
            cornered = len(ways) == 1 and len(solid.intersection(around((a, b)))) == 2
            if cornered or ways == {(2 * a - x, 2 * b - y)}:
                return False  # a corridor runs straight into it, or has no other way on
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            across, down = (x + dx, y), (x, y + dy)
            if (x + dx, y + dy) in lanes and {across, down} & lanes and not {across, down} & solid:
                return True
        return False

    free = [s for s in grid.counts if s not in found and s != BLANK]
    free = [s for s in free if _custom(s) not in (PLAYER, GHOST) or grid.counts[s] > 4]
    walls = [s for s in free if 5 * sum(map(alongside, grid.places[s])) > 2 * grid.counts[s]]
    if sum(grid.counts[s] > 1 for s in walls) + Counter(found.values())[WALL] < 2:
        return []  # one kind of wall, so a symbol that stands alone is a start in a wide place
    walls += _same_tileset([*walls, *(s for s in found if found[s] == WALL)], free, found)
    # Give back any that would cut the pellets off from each other.
    shut = [s for s in found if found[s] == WALL]
    for symbol in sorted(walls, key=grid.counts.__getitem__)[:8]:
        others = [s for s in walls if s != symbol]
        if _pieces(grid, lanes, shut + others) < _pieces(grid, lanes, shut + walls):
            walls = others
    return walls


def _same_tileset(walls: list[str], free: list[str], found: Mapping[str, str]) -> list[str]:
    """A tileset keeps its corners and joints together, so a number among the walls' is a wall."""
    if len(walls) < 5 or not all(is_number(s) and len(s) < 10 for s in (*found, *free)):
        return []
    numbers = range(min(map(int, walls)) - 1, max(map(int, walls)) + 2)
    if any(int(s) in numbers for s in found if found[s] != WALL):
        return []
    return [s for s in free if s not in walls and int(s) in numbers and int(s) > 0]


def _pieces(grid: SymbolGrid, lanes: set[Cell], walls: list[str]) -> int:
    open_cells = grid.cells_of(symbol for symbol in grid.counts if symbol not in walls)
    return sum(not lanes.isdisjoint(region) for region in regions(open_cells))


def _share_out_the_rest(grid: SymbolGrid, left: list[str], found: dict[str, str]) -> None:
    open_regions = regions(grid.cells_of(s for s in grid.counts if found.get(s) != WALL))
    pellets = set(grid.cells_of(s for s in found if found[s] == PELLET))
    maze = {cell for region in open_regions if not pellets.isdisjoint(region) for cell in region}
    has_player = any(_custom(symbol) == PLAYER for symbol in left)
    has_starts = any(grid.counts[symbol] == 1 for symbol in left)
    singles, spots = [], []
    for symbol in left:
        cells, custom = grid.places[symbol], _custom(symbol)
        if custom == GHOST and symbol.isalpha() and symbol not in "Gg" and not has_starts:
            custom = None  # B could as well be big, and E empty
        scattered = len(regions(cells)) == len(cells) and not any(map(grid.on_edge, cells))
        if custom in (PLAYER, FRUIT) and len(cells) == 1 and custom not in found.values():
            found[symbol] = custom
        elif custom in (GHOST, HOUSE, DOOR) and len(cells) <= 32:
            in_corridor = custom == DOOR and len(regions(cells)) > 2
            found[symbol] = FLOOR if in_corridor else custom
        elif custom == POWER and len(cells) <= 12:
            second = POWER in found.values() or any(
                _custom(s) == POWER for s in left if s != symbol
            )
            if len(cells) == 1 and second and symbol.isalpha() and not has_player:
                singles.append(symbol)
            else:
                found[symbol] = POWER
        elif symbol == BLANK or custom == FLOOR or not maze.issuperset(cells):
            found[symbol] = FLOOR
        elif len(cells) == 1:
            singles.append(symbol)
        elif scattered and len(cells) <= 12 and not pellets.isdisjoint(around(cells[0])):
            spots.append(symbol)
        else:
            found[symbol] = FLOOR

    def from_start(symbol: str) -> float:
        x, y = grid.places[symbol][0]
        return abs(x / (grid.width - 1) - 0.5) + abs(y / (grid.height - 1) - 0.75)

    def from_middle(symbol: str) -> float:
        cells = grid.places[symbol]
        return min(abs(2 * x + 1 - grid.width) + abs(2 * y + 1 - grid.height) for x, y in cells)

    found |= dict.fromkeys(spots, FLOOR)
    if spots and POWER not in found.values():  # one kind, which keeps to the corners
        found[max(spots, key=from_middle)] = POWER
    if singles and PLAYER not in found.values():
        player = min(singles, key=from_start)
        found[player] = PLAYER
        singles.remove(player)
    spare = len(singles) > 1 and POWER not in found.values()
    if spare and not pellets.isdisjoint(around(grid.places[singles[0]][0])):
        found[singles.pop(0)] = POWER
    found |= dict.fromkeys(singles, GHOST)
