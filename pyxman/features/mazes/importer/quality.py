"""How good a maze a grid makes with some of its symbols as walls, and which walls make the best.

A set of cells is one whole number with a bit for each, so that hundreds of trials are quick.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

from ....boards.board import FLOOR, PELLET, WALL
from ....boards.text import BLANK
from .symbols import SymbolGrid

MOST_SYMBOLS = 64  # in a grid with more, the rarest are wall
MOST_PIECES = 16  # of floor that are measured, in search of the largest
EFFORT = 1_500_000  # cells that a search may weigh in all, so that a large grid gets fewer trials
RARE = 4  # cells; no more than there are ghosts or power pellets

Walls = frozenset[str]


class Shape:
    def __init__(self, grid: SymbolGrid, customs: Mapping[str, str]) -> None:
        """`customs` are what people tend to mean by some of the symbols."""
        self.grid, self.customs, self.area = grid, customs, grid.width * grid.height
        self.down = grid.width + 1  # a spare bit keeps each row from the next
        letters = {s: chr(i) for i, (s, _) in enumerate(grid.counts.most_common(MOST_SYMBOLS))}
        text = "\x7f".join("".join(letters.get(s, "\x7f") for s in row) for row in grid.rows)[::-1]
        self.cells = {
            symbol: int(text.translate(["01"[i == ord(letter)] for i in range(128)]), 2)
            for symbol, letter in letters.items()
        }
        self.top, self.left = (1 << grid.width) - 1, int(("0" * grid.width + "1") * grid.height, 2)
        self.across, self.deep = grid.width - 1, self.down * (grid.height - 1)
        self.ends = self.top | self.top << self.deep
        self.sides = self.left | self.left << self.across
        self.edge = self.ends | self.sides
        self.is_digits = {*"012"} <= {*self.cells} <= {*"012345"}  # which needs no outer wall
        self._merits: dict[Walls, float] = {}

    def of(self, symbols: Iterable[str]) -> int:
        return sum(self.cells.get(symbol, 0) for symbol in set(symbols))

    def but(self, symbols: Iterable[str]) -> int:
        return self.of(self.cells.keys() - symbols)

    def around(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.down | cells >> self.down

    def opposite(self, cells: int) -> int:
        """Where tunnels would lead from those cells that are on an edge."""
        sideways = (cells & self.left) << self.across | cells >> self.across & self.left
        return sideways | (cells & self.top) << self.deep | cells >> self.deep

    def flood(self, cells: int, within: int) -> int:
        new = cells
        while new := self.around(new) & within & ~cells or self.opposite(cells) & within & ~cells:
            cells |= new
        return cells

    def largest(self, floor: int) -> int:
        """The largest piece of this floor that hangs together, but for a margin all round."""
        inside = 0 if self.edge & ~floor else floor ^ self.flood(self.edge, floor)
        floor = inside if 4 * inside.bit_count() > floor.bit_count() else floor
        best, floor = 0, floor & self.around(floor)
        for _ in range(MOST_PIECES):
            if floor.bit_count() <= best.bit_count():
                break
            middle = floor.bit_length() // 2
            lower = floor >> middle << middle
            piece = self.flood(lower & -lower, floor)
            best, floor = max(best, piece, key=int.bit_count), floor ^ piece
        return best

    def quality(self, floor: int) -> float:
        """The size of the maze that this floor makes, less for each of its faults."""
        maze, down = self.largest(floor), self.down
        if not (size := maze.bit_count()):
            return 0
        west, east, north, south = maze << 1, maze >> 1, maze << down, maze >> down
        along_edge = self.ends & (west | east) | self.sides & (north | south)
        tunnels = maze & self.opposite(maze) & ~along_edge
        wide = (maze & east & south & south >> 1).bit_count() / size
        through = west & east | north & south | (west | east) & (north | south) | tunnels
        dead_ends = (maze & ~through).bit_count() / size
        leaks = (maze & self.edge & ~tunnels).bit_count() / self.edge.bit_count()
        # An open room, or a maze with no outer wall, is poor but still worth something.
        narrow, enclosed = 0.15 + 0.85 * (1 - wide) ** 3, 0.25 + 0.75 * (1 - leaks) ** 3
        connected = (size / floor.bit_count()) ** 0.3
        return float(size * narrow * enclosed * connected * (1 - 0.8 * dead_ends))

    def merit(self, walls: Walls) -> float:
        """The quality that these walls give, weighed by how likely anyone is to draw walls so."""
        if walls not in self._merits:
            counts, solid = self.grid.counts, self.of(walls)
            merit = self.quality(self.but(walls)) if walls else 0
            plenty = {s for s in walls if counts[s] > RARE or self.cells[s] & self.edge}
            for symbol, cells in self.cells.items():
                custom = self.customs.get(symbol)
                if symbol not in walls:
                    merit *= 0.4 if custom == WALL else 1
                elif custom in (PELLET, FLOOR) or symbol == BLANK:
                    merit *= 0.2
                elif len(plenty) > 3:  # a set of tiles, with its many corners and joints
                    is_tile = custom in (None, WALL) and symbol != "0"
                    merit *= 1 + is_tile * 3 * min(counts[symbol], RARE) / self.area
                elif custom != WALL and len(walls) > 1:
                    # Beside one kind of wall, a rare or lone symbol is a start in a wide place.
                    merit *= 0.97 if symbol in plenty and cells & self.around(solid) else 0.4
            self._merits[walls] = merit
        return self._merits[walls]

    @cached_property
    def first_guesses(self) -> list[Walls]:
        """A common symbol is the only wall, or the only floor; or the edge shows the walls."""
        symbols = frozenset(self.cells)
        common = [frozenset([symbol]) for symbol in list(self.cells)[:3]]
        usual = frozenset(s for s in symbols if self.customs.get(s) == WALL)
        ring = frozenset(s for s in symbols if (self.cells[s] & self.edge).bit_count() > 2)
        guesses = [*common, *(symbols - one for one in common), usual, ring - {BLANK}]
        return sorted(guesses, key=self.merit, reverse=True)

    @cached_property
    def best_walls(self) -> list[Walls]:
        """The first guesses, each mended a symbol at a time while that helps. The best is first."""
        found = []
        for guess in self.first_guesses[:5]:
            walls, before = guess, None
            while walls != before and len(self._merits) * self.area < EFFORT:
                before = walls
                for symbol in self.cells:
                    walls = max(walls, walls ^ {symbol}, key=self.merit)
            found.append(walls)
        return sorted(dict.fromkeys(found), key=self.merit, reverse=True)

    @property
    def best_quality(self) -> float:
        return self.quality(self.but(self.best_walls[0]))

    def is_good(self) -> bool:
        return self.best_quality > (0.08 if self.is_digits else 0.25) * self.area

    def is_maze(self) -> bool:
        """Whether its best maze is a fair one that fills the grid, unlike a sprite or a table."""
        maze = self.largest(self.but(self.best_walls[0]))
        rows = sum(bool(maze >> y * self.down & self.top) for y in range(self.grid.height))
        columns = sum(bool(maze >> x & self.left) for x in range(self.grid.width))
        fills = 2 * rows > self.grid.height and 2 * columns > self.grid.width
        is_strip = min(rows, columns) <= RARE and max(rows, columns) > 5 * RARE
        # Each symbol is a free choice, and enough of those make a poor maze out of any text.
        choices = sum(self.customs.get(s) != WALL for s in self.cells if not self.is_digits)
        least = max(0.07 * self.area, min(3.2 * (choices - 3), max(0.3 * self.area, 30)), 6)
        is_padding = 3 * (maze & self.edge & self.of([BLANK])).bit_count() > self.edge.bit_count()
        return fills and not (is_strip or is_padding) and self.best_quality > least
