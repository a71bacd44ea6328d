"""Mazes that are painted in Pyxel's tilemap tab, with the tiles at the top left of image bank 2."""

from string import ascii_letters, digits, punctuation
from typing import NamedTuple

from ..directions import Cell
from .board import MIN_SIDE, PELLET, PLAYER, SYMBOLS, WALL, Board, BoardError, Grid
from .check import settle
from .outside import without_outside
from .pyxres import Tile, Tilemap, read_tilemaps
from .reader import FileMaze

TILE_BANK = 2
TILES_ACROSS = 8  # as many as the editor's picker shows
EMPTY: Tile = (0, 0)
# What each tile stands for, in reading order: nothing, the plain tiles, and every symbol that a mod
# could have. Makers' files depend on this order.
_MOD_SYMBOLS = dict.fromkeys("~*$%@!<>^v+=|?" + punctuation + digits + ascii_letters)
TILE_SYMBOLS = " #.o-HPGF " + "".join(s for s in _MOD_SYMBOLS if s not in SYMBOLS + ',;"')
SYMBOL_OF = {divmod(n, TILES_ACROSS)[::-1]: symbol for n, symbol in enumerate(TILE_SYMBOLS)}
TILE_OF = {symbol: tile for tile, symbol in SYMBOL_OF.items()}


class Area(NamedTuple):
    """A rectangle of tiles. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class TileMaze(NamedTuple):
    tilemap: int  # its number in the editor
    area: Area
    tiles: Tilemap  # only those in the area

    @property
    def name(self) -> str:
        """As cart.toml names it."""
        return f"tilemap {self.tilemap} at {self.area.left},{self.area.top}"

    def place(self, cell: Cell) -> str:
        """A cell's place, as the editor shows it."""
        return f"({self.area.left + cell[0]},{self.area.top + cell[1]})"

    def board(self, symbols: str, needs_pellets: bool = True) -> Board:
        """It may hold these of the mods' symbols. Raises BoardError if it cannot be played."""
        cells = {(x, y): tile for y, row in enumerate(self.tiles) for x, tile in enumerate(row)}
        for cell, tile in cells.items():
            if tile not in SYMBOL_OF:
                raise BoardError(f"the tile at {self.place(cell)} is not one of the maze tiles")
            if SYMBOL_OF[tile] not in SYMBOLS + symbols:
                symbol, place = SYMBOL_OF[tile], self.place(cell)
                raise BoardError(
                    f"the tile at {place} is {symbol!r}, which no mod of this game has"
                )
        drawing = Grid(tuple("".join(map(SYMBOL_OF.__getitem__, row)) for row in self.tiles))
        self._refuse_strays(drawing, {cell for cell, tile in cells.items() if tile != EMPTY})
        drawing, _ = without_outside(drawing, {c for c, tile in cells.items() if tile == EMPTY})
        return settle(drawing, [], place=self.place, needs_pellets=needs_pellets)

    def read(self, symbols: str, needs_pellets: bool) -> FileMaze:
        try:
            board = self.board(symbols, needs_pellets)
        except BoardError as problem:
            return FileMaze(BoardError(f"{self.name}: {problem}"))
        return FileMaze(board, (f"this is {self.name}",), self.place)

    def _refuse_strays(self, drawing: Grid, painted: set[Cell]) -> None:
        """A tile or two against the outer wall would widen the maze, or join it to the next."""
        rows = [[(x, y) for x in range(drawing.width)] for y in range(drawing.height)]
        for lines in (rows, list(zip(*rows, strict=True))):
            drawn = [sorted(painted.intersection(line)) for line in lines]
            walls = [[drawing.at(cell) for cell in line].count(WALL) for line in lines]
            has_two_starts = len(drawing.find(PLAYER)) > 1
            for n, tiles in enumerate(drawn):
                is_suspect = 0 < len(tiles) <= 2 and (has_two_starts or n in (0, len(lines) - 1))
                if is_suspect and max(walls[max(n - 1, 0) : n + 2]) > 4:
                    raise BoardError(
                        f"the tile at {self.place(tiles[0])} is outside the maze's wall"
                    )


def painted_mazes(pyxres: bytes, symbols: str, needs_pellets: bool = True) -> list[FileMaze]:
    """The mazes in a file that uses Pyxman's tiles. Another game's file has none."""
    tilemaps = read_tilemaps(pyxres, TILE_BANK)
    mazes = [maze for n, tilemap in enumerate(tilemaps) for maze in mazes_on(tilemap, n)]
    tiles = [tile for maze in mazes for row in maze.tiles for tile in row]
    is_ours = 3 * sum(tile in (TILE_OF[WALL], TILE_OF[PELLET]) for tile in tiles) > len(tiles)
    return [maze.read(symbols, needs_pellets) for maze in mazes] if is_ours else []


def mazes_on(tilemap: Tilemap, number: int) -> list[TileMaze]:
    """Each drawing that has empty tiles all round it, and is large enough to be a maze."""
    painted = [
        (x, y)
        for y, row in enumerate(tilemap)
        if row.count(EMPTY) < len(row)
        for x, tile in enumerate(row)
        if tile != EMPTY
    ]
    areas: list[Area] = []
    for x, y in painted:
        if not any(area.holds(x, y) for area in areas):
            grown = _grown(Area(x, y, x + 1, y + 1), set(painted))
            areas = [area for area in areas if not grown.holds(area.left, area.top)] + [grown]
    starts = [(x, y) for x, y in painted if tilemap[y][x] == TILE_OF[PLAYER]]
    return [
        TileMaze(
            number, area, [row[area.left : area.right] for row in tilemap[area.top : area.bottom]]
        )
        for area in _with_halves_joined(areas, starts)
        if min(area.right - area.left, area.bottom - area.top) >= MIN_SIDE
    ]


def _grown(area: Area, painted: set[Cell]) -> Area:
    while True:
        left, top, right, bottom = area
        ring = [(x, y) for x in range(left - 1, right + 1) for y in (top - 1, bottom)]
        ring += [(x, y) for x in (left - 1, right) for y in range(top, bottom)]
        if not (touching := painted.intersection(ring)):
            return area
        xs, ys = zip(*touching, (left, top), (right - 1, bottom - 1), strict=True)
        area = Area(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


def _with_halves_joined(areas: list[Area], starts: list[Cell]) -> list[Area]:
    """An empty corridor from edge to edge parts a maze in two, of which only one has a start."""
    joined: list[Area] = []
    for area in areas:
        for n, other in enumerate(joined):
            is_below = (area.left, area.top, area.right) == (
                other.left,
                other.bottom + 1,
                other.right,
            )
            is_beside = (area.left, area.top, area.bottom) == (
                other.right + 1,
                other.top,
                other.bottom,
            )
            whole = Area(other.left, other.top, area.right, area.bottom)
            if (is_below or is_beside) and sum(whole.holds(*start) for start in starts) < 2:
                joined[n] = whole
                break
        else:
            joined.append(area)
    return joined
