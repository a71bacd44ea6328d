"""The importer's way in: from a file's bytes to the mazes that it holds."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from ....boards.board import PELLET, PLAYER, POWER, WALL, Board, BoardError
from ....boards.pyxres import is_pyxres
from ....boards.reader import NO_MAZE
from ....boards.text import BLANK, read_text, take_settings
from ....boards.tile_mazes import TILE_SYMBOLS, painted_mazes
from ....boards.writer import is_ours, write_board
from .finder import MOST_TABLES, find_grids
from .formats import in_whole_cells, looks_like_bits, object_grids, tilemap_grids, unpack_bits
from .legends import BITS, PYXMAN, parse_legend
from .maze import Found, Reading
from .proposal import key_in, shape_of
from .quality import RARE
from .surroundings import checked, left_out
from .symbols import SymbolGrid
from .tidy import is_doubled, walled_parts
from .tiled import is_tiled, read_tiled


def likeliest(mazes: Sequence[Found]) -> Found:
    return max(mazes, key=lambda maze: maze.rank)


def find_mazes(
    data: bytes, legend_text: str | None = None, *, foreign: bool = False
) -> list[Found]:
    """One maze or more, in the file's order; or a BoardError.

    A `foreign` file comes from outside the shelf, so it may look like Pyxman's only by chance.
    """
    text = "" if is_pyxres(data) else read_text(data)
    settings, lines = take_settings(text)
    legend_text = settings.get("legend") if legend_text is None else legend_text
    given = None if legend_text is None else parse_legend(legend_text)

    def found(grid: SymbolGrid, *remarks: str) -> Found:
        return Found(grid, shape_of(grid, {}), settings, given, remarks)

    if is_pyxres(data):
        painted = [maze.answer for maze in painted_mazes(data, TILE_SYMBOLS) if not given]
        # The shelf's mazes are played without mods, so their symbols become floor.
        if boards := [replace(b, symbols=()) for b in painted if isinstance(b, Board)]:
            return [find_mazes(write_board(board).encode())[0] for board in boards]
        drawn = map(found, islice(tilemap_grids(data), MOST_TABLES))
        parts = (part for whole in drawn for part in _parts(whole, empty="0:0"))
        if not (mazes := [m for m in parts if m.shape.is_maze() or (given and m.plays(given))]):
            raise BoardError(f"{NO_MAZE}'s tilemaps")
        return mazes
    if is_tiled(text):
        return _parts(found(in_whole_cells(read_tiled(text))), empty="0")
    own = lines[:-1] if lines and not lines[-1].text else lines
    if is_ours([row for _, row in own], str(given or "")):
        grid = SymbolGrid(tuple(tuple(row) for _, row in own), tuple(dict(own)), ours=True)
        if settings or not (foreign and _looks_foreign(grid)):
            return [found(grid)]
    if given.name == BITS.name if given else looks_like_bits(lines):
        grid, given = unpack_bits(lines), given or BITS
        return [found(grid, *left_out([grid], lines))]
    if mazes := [maze for maze in map(found, object_grids(text)) if maze.shape.is_maze()]:
        return mazes
    shapes = find_grids(lines, given, key_in(text))
    remarks, texts = tuple(left_out([shape.grid for shape in shapes], lines)), dict(lines)
    for shape in shapes:
        maze = Found(shape.grid, shape, settings, given, remarks)
        try:
            mazes += _parts(replace(maze, grid=checked(shape.grid, texts)))
        except BoardError as fault:  # which spoils no other maze in the file
            mazes.append(replace(maze, fault=fault))
    return mazes


def _looks_foreign(grid: SymbolGrid) -> bool:
    """Whether a grid that the editor could have written is more likely to be someone else's."""
    pellets = grid.counts[PELLET]
    is_several = any(0 < part.counts[PELLET] < pellets for part in walled_parts(grid, WALL))
    return is_several or grid.counts[POWER] > max(pellets, RARE) or is_doubled(grid.rows)


def _parts(whole: Found, empty: str = BLANK) -> list[Found]:
    """A grid may be several mazes, or a maze with notes up against it."""
    grid, shape, legend = whole.grid, whole.shape, whole.legend or whole.given or PYXMAN
    walls, pellets = ({s for s in grid.counts if legend.meaning(s) == m} for m in (WALL, PELLET))
    is_read = isinstance(whole.answer, Reading)
    is_likely = is_read or shape.quality(shape.but(walls)) > 0.9 * shape.best_quality
    is_sound = is_likely and whole.plays(legend) and not whole.loses_pellets(legend)
    if is_sound and [part.rows for part in walled_parts(grid, walls - {empty})] == [grid.rows]:
        return [whole]
    guesses = [] if is_read or legend is whole.given else shape.best_walls + shape.first_guesses
    choices = (_walled_by(guess - {empty}, whole) for guess in [walls, *guesses])
    parts = max(choices, key=lambda ps: sum(p.shape.best_quality**2 / p.shape.area for p in ps))
    rest = grid.counts - sum((part.grid.counts for part in parts), Counter[str]())
    has_way_out = is_sound and sum(rest[symbol] for symbol in pellets - {empty}) > RARE
    if len(parts) != 1:  # tunnels may join several into one maze, if it has one start
        is_joined = has_way_out or (is_sound and whole.drawing(legend, []).find(PLAYER))
        return [whole] if is_joined or not parts else parts
    (part,), spare = parts, [row for row in grid.rows if row not in parts[0].grid.rows]
    if part.grid.height == grid.height - len(spare) and [row[-1] for row in spare] == [BLANK]:
        return parts  # one short row beyond the wall may be no row at all
    if is_read or has_way_out or (is_sound and len(rest) == 1):  # the last is a margin
        return [whole]
    # If its legend gave the whole grid too, then pasting that would give another maze.
    is_apart = part.legend and part.plays(part.legend) and not whole.plays(part.legend)
    return parts if is_apart else [whole]


def _walled_by(walls: Collection[str], whole: Found) -> list[Found]:
    """The mazes that these walls enclose, if they are most of what the whole has."""
    grids = [*islice(walled_parts(whole.grid, walls), MOST_TABLES)]
    inside = sum(g.counts[s] for g in grids if g.rows != whole.grid.rows for s in walls)
    if 2 * inside <= whole.shape.of(walls).bit_count():
        return []
    parts = (replace(whole, grid=g, shape=shape_of(g, whole.shape.customs)) for g in grids)
    clear = (part for part in parts if part.shape.is_good() or len({*part.grid.rows[0]}) == 1)
    mazes = [part for part in clear if part.shape.is_maze() and part.is_walled]
    return mazes * (2 * sum(maze.shape.best_quality for maze in mazes) > whole.shape.best_quality)
