"""Mazes in Pyxman's own format, and generated ones."""

import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import begin, board_of
from soak import rough_board

from pyxman.boards.board import CORRIDOR, Grid
from pyxman.boards.check import settle
from pyxman.boards.generate import SIDES, generate
from pyxman.boards.reader import read_board
from pyxman.boards.writer import write_board
from pyxman.directions import MEMBERS
from pyxman.games.maze_sources import built_in_board
from pyxman.rng import Rng


def test_no_default_ghost_starts_beside_the_player():
    board = board_of("#######\n#..P..#\n#.#.#.#\n#.#-#.#\n#.#H#.#\n#######")
    assert set(board.ghosts) == {(3, 4)}


def test_floor_behind_a_door_is_a_house():
    assert board_of("#####\n#P..#\n##-##\n#G__#\n#####").rows[3] == "#HHH#"


def room(side):
    rows = ["#" * side, "#P" + "." * (side - 3) + "#", *["#" + "." * (side - 2) + "#"] * (side - 3)]
    return "\n".join([*rows, rows[0]])


def test_memory_grows_in_step_with_the_cells():
    peaks = []
    for side in (64, 128):
        tracemalloc.start()
        game = begin(board=read_board(room(side).encode()))
        peaks.append(tracemalloc.get_traced_memory()[1] / side**2)
        tracemalloc.stop()
        assert game.level.left == (side - 2) ** 2 - 1
    assert peaks[1] < 1.4 * peaks[0]


@settings(max_examples=300)
@given(st.integers(0, 10**6))
def test_what_check_prints_reads_back_as_the_same_board(seed):
    board = rough_board(Rng(seed))
    assert read_board(write_board(board).encode()) == board


@pytest.mark.parametrize("name", ["pocket1.txt", "arcade.txt", "js1k.txt", "web.txt", "lac.txt"])
def test_the_built_in_boards_read_back(name):
    assert read_board(write_board(built_in_board(name)).encode()) == built_in_board(name)


@pytest.mark.slow
def test_a_thousand_generated_mazes_have_every_promised_property():
    sizes = [(width, height) for width in SIDES for height in SIDES]
    boards = [generate(seed, *sizes[seed % len(sizes)]) for seed in range(1000)]
    for board in boards:
        cells = board.find(CORRIDOR)
        reach = board.distances([board.player])
        assert all(row == row[::-1] for row in board.rows)
        assert all(reach[board.index(cell)] >= 0 for cell in cells)
        assert all(len(MEMBERS[board.exits[board.index(cell)]]) >= 2 for cell in cells)
        corridor = set(cells)
        assert not any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= corridor for x, y in cells)
        assert (len(board.find("o")), len(board.find("-")), bool(board.find("H"))) == (4, 1, True)
        assert set(board.ghosts[1:]) <= set(board.ways_out(reach))
    assert 500 < sum(any(row[0] == " " for row in board.rows) for board in boards) < 950
    assert len({generate(seed, 15, 15).rows for seed in range(100)}) > 95


def test_unmarked_ghosts_are_not_counted_aloud_since_a_cast_has_any_size():
    remarks = []
    settle(Grid(("#######", "#P....#", "#.###.#", "#.....#", "#######")), remarks, None, ())
    assert "no ghosts are marked; they start far from the player" in remarks
