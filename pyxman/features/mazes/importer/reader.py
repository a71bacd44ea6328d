"""The importer's way in: from a file's bytes to the mazes that it holds."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ....boards.board import FRUIT, PELLET, PLAYER, POWER, WALL, Board, BoardError, Draft
from ....boards.pyxres import is_pyxres
from ....boards.reader import NO_MAZE
from ....boards.text import BLANK, Line, read_text, take_settings
from ....boards.tile_mazes import TILE_SYMBOLS, painted_mazes
from ....boards.writer import is_ours, write_board
from .finder import MOST_TABLES, find_grids
from .formats import NO_TILE, looks_like_bits, object_grids, tilemap_grids, unpack_bits
from .legends import BITS, PYXMAN, Legend, parse_legend
from .maze import Found, Question, Reading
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
        parts = (part for whole in drawn for part in _parts(whole, NO_TILE))
        if not (mazes := [maze for maze in parts if maze.shape.is_maze()]):
            raise BoardError(f"{NO_MAZE}: none of this Pyxel resource file's tilemaps holds one")
        return mazes
    if is_tiled(text):
        return _parts(found(read_tiled(text)), "0")
    if (grid := _own_grid(lines, given)) and not (
        foreign and not settings and _looks_foreign(grid)
    ):
        return [found(grid)]
    if given.name == BITS.name if given else looks_like_bits(lines):
        grid, given = unpack_bits(lines), given or BITS
        return [found(grid, *left_out([grid], lines))]
    if mazes := [maze for maze in map(found, object_grids(text)) if maze.shape.is_maze()]:
        return mazes
    shapes = find_grids(lines, set(given.pairs if given else ()), key_in(text))
    remarks, texts = tuple(left_out([shape.grid for shape in shapes], lines)), dict(lines)
    for shape in shapes:
        maze = Found(shape.grid, shape, settings, given, remarks)
        try:
            mazes += _parts(replace(maze, grid=checked(shape.grid, texts)))
        except BoardError as fault:  # which spoils no other maze in the file
            mazes.append(replace(maze, fault=fault))
    return mazes


def read_draft(data: bytes) -> Draft | None:
    """A file that Pyxman wrote, just as it is, playable or not. None for any other file."""
    try:
        settings, lines = take_settings(read_text(data))
        given = parse_legend(settings["legend"]) if "legend" in settings else None
        if (grid := _own_grid(lines, given)) and max(grid.counts[PLAYER], grid.counts[FRUIT]) < 2:
            return Found(grid, shape_of(grid, {}), settings, given).draft(given or PYXMAN)
    except BoardError:
        pass
    return None


def _own_grid(lines: list[Line], given: Legend | None) -> SymbolGrid | None:
    lines = lines[:-1] if lines and not lines[-1].text else lines
    if not is_ours([text for _, text in lines], str(given or "")):
        return None
    return SymbolGrid(
        tuple(tuple(text) for _, text in lines), tuple(n for n, _ in lines), ours=True
    )


def _looks_foreign(grid: SymbolGrid) -> bool:
    """Whether a grid that the editor could have written is more likely to be someone else's."""
    pellets = grid.counts[PELLET]
    is_several = any(0 < part.counts[PELLET] < pellets for part in walled_parts(grid))
    return is_several or grid.counts[POWER] > max(pellets, RARE) or is_doubled(grid.rows)


def _parts(whole: Found, empty: str = BLANK) -> list[Found]:
    """A grid that will not do may be a maze with notes, or more mazes, up against it."""
    is_read = isinstance(whole.answer, Reading)
    if is_read and whole.legend and not whole.loses_pellets(whole.legend):
        return [whole]
    parts = []
    for grid in islice(walled_parts(whole.grid, empty), MOST_TABLES):
        part = replace(whole, grid=grid, shape=shape_of(grid, whole.shape.customs))
        legend = part.legend if isinstance(part.answer, Reading | Question) else None
        if legend and legend.meaning(grid.rows[0][0]) == WALL and part.shape.is_maze():
            parts.append((part, legend))
    if len(parts) > 1 and all(whole.loses_pellets(legend) for _, legend in parts):
        return [part for part, _ in parts]
    # If its legend gave the whole grid too, then pasting that would give another maze.
    return [part for part, legend in parts if not (is_read or whole.plays(legend))] or [whole]
