"""Finding a painted maze's size from what is drawn."""

import pytest
from playing import ROOT

from pyxman.boards.board import BoardError
from pyxman.boards.pyxres import read_tilemaps
from pyxman.boards.tile_mazes import EMPTY, TILE_BANK, TILE_OF, mazes_on
from pyxman.boards.writer import write_board
from pyxman.features.mazes.importer.reader import find_mazes
from pyxman.making.starter_art import makers_pyxres

SMALL = ["#####", "#P..#", "#.#.#", "#..G#", "#####"]
CUT_IN_TWO = ["#####", "#P..#", "##.##", "     ", "##.##", "#..G#", "#####"]


def painted(*drawings):
    tilemap = [[EMPTY] * 32 for _ in range(32)]
    for rows, left, top in drawings:
        for y, row in enumerate(rows, top):
            tilemap[y][left : left + len(row)] = [EMPTY if s == " " else TILE_OF[s] for s in row]
    return mazes_on(tilemap, 0)


@pytest.mark.parametrize("second", [(6, 0), (0, 6), (27, 27)])
def test_one_empty_tile_parts_two_mazes(second):
    mazes = painted((SMALL, 0, 0), (SMALL, *second), (["#"], 20, 3))
    assert [maze.area[:2] for maze in mazes] == [(0, 0), second]
    assert {write_board(maze.board("")) for maze in mazes} == {"\n".join([*SMALL, ""])}


@pytest.mark.parametrize("rows", [CUT_IN_TWO, list(map("".join, zip(*CUT_IN_TWO, strict=True)))])
def test_an_empty_corridor_from_edge_to_edge_does_not(rows):
    (maze,) = painted((rows, 3, 2))
    assert maze.board("").rows == tuple(row.translate({80: 32, 71: 32}) for row in rows)


@pytest.mark.parametrize("stray", [(5, 2), (2, 5)])
def test_a_stray_tile_against_a_maze_is_named(stray):
    maze = painted((SMALL, 0, 0), (SMALL, 6, 0), (["#"], *stray))[0]
    with pytest.raises(BoardError, match=rf"tile at \({stray[0]},{stray[1]}\) is outside"):
        maze.board("")


def test_a_file_that_is_dropped_on_the_game_gives_its_playable_mazes():
    data = makers_pyxres(["\n".join(SMALL), "###\n#P#\n###"], own_hero=True)
    assert [found.answer.board.player for found in find_mazes(data)] == [(1, 1)]


def test_the_carts_tilemaps_are_empty_and_use_the_maze_tiles():
    tilemaps = read_tilemaps((ROOT / "resources/pyxman.pyxres").read_bytes(), TILE_BANK)
    assert [{*tilemap[0]} for tilemap in tilemaps] == [{EMPTY}] * 8
