"""Grids and legends are ranked by the maze that each gives. A file for each kind that misled."""

import json

import pytest
from maze_forms import import_board, tiled_json, tmx
from playing import DATA, ROOT

from pyxman.boards.board import BoardError
from pyxman.features.mazes.importer.legends import MEANINGS
from pyxman.features.mazes.importer.maze import Question
from pyxman.features.mazes.importer.reader import find_mazes, likeliest

KINDS = DATA / "maze-kinds"
EXPECTED = json.loads((KINDS / "expected.json").read_text())
RING = ["11111", "12221", "12121", "12221", "11111"]


def found(name):
    return likeliest(find_mazes((KINDS / name).read_bytes(), foreign=True))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_first_guess_is_the_right_maze_and_its_legend_can_be_pasted(name):
    maze, expected = found(name), EXPECTED[name]
    board = import_board((KINDS / name).read_bytes(), str(maze.legend)).board
    assert list(board.rows) == expected["grid"]
    assert isinstance(maze.answer, Question) == bool(expected["legend"] or name.endswith("pyxres"))
    for symbol, word in expected.get("offer", {}).items():
        assert maze.legend.meaning(symbol) == MEANINGS[word]


@pytest.mark.parametrize(
    ("name", "pair"),
    [
        ("looks-like-lac.txt", "P=player"),
        ("threes-are-walls.csv", "3=wall"),
        ("no-outer-wall.js", "2=wall"),
    ],
)
def test_a_named_legend_with_a_rival_is_not_taken_unasked(name, pair):
    answer = found(name).answer
    assert isinstance(answer, Question)
    assert pair in str(answer.legend)


def test_a_start_is_taken_only_if_the_file_says_which_it_is():
    maze = b"1111111\n1322261\n1211121\n1229231\n1111111"
    assert "player" not in str(find_mazes(maze)[0].legend)
    assert "9=player" in str(find_mazes(b"// 9 = player\n" + maze)[0].legend)


def test_the_games_own_source_holds_no_maze():
    for path in sorted((ROOT / "pyxman" / "scenes").glob("*.py")):
        with pytest.raises(BoardError, match="no maze"):
            find_mazes(path.read_bytes())


def test_the_command_line_opens_any_of_a_files_mazes_or_all(pyxman):
    path = KINDS / "two-levels.txt"
    (_, first, _), (_, second, _) = (pyxman("check", path, "--maze", n) for n in (1, 2))
    assert [text.index("\n") for text in (first, second)] == [7, 9]
    assert "holds 2 mazes, and this is number 2" in pyxman("check", path)[2]
    assert pyxman("check", path, "--maze", "all")[:2] == (0, f"{first}\n{second}")
    assert "there is no maze 3" in pyxman("check", path, "--maze", 3)[2]
    assert "only `check`" in pyxman("trace", path, "--maze", "all")[2]


def tiled(*layers, **fields):
    whole = json.loads(tiled_json(RING, data=[int(tile) for tile in "".join(RING)]))
    whole["layers"] += layers
    return find_mazes(json.dumps({**whole, "tilewidth": 8, "tileheight": 8, **fields}).encode())[0]


def test_a_tiled_layer_with_no_opacity_is_hidden_and_offsets_add_up():
    layer = {"type": "tilelayer", "name": "top", "width": 1, "height": 1, "data": [3]}
    assert "3" not in tiled({**layer, "opacity": 0}).grid.counts
    assert "3" not in tiled({"layers": [layer], "opacity": 0}).grid.counts
    grid = tiled({"layers": [{**layer, "offsetx": 8}], "offsetx": 16, "offsety": 8}).grid
    assert grid.find("3") == [(3, 1)]
    assert "'top' has an offset" in grid.remarks[0]


def test_an_infinite_tiled_map_may_have_an_empty_layer():
    chunk = f'<chunk x="0" y="0" width="5" height="5">{",".join("".join(RING))}</chunk>'
    empty = '<layer name="b" width="5" height="5"><data encoding="csv"/></layer></map>'
    text = tmx(RING, chunk, 'encoding="csv"').replace("<map ", '<map infinite="1" ')
    grid = find_mazes(text.replace("</map>", empty).encode())[0].grid
    assert list(map("".join, grid.rows)) == RING


def test_a_maze_that_cannot_be_read_spoils_no_other_in_its_file():
    rows = [f'  "{row}",' for row in EXPECTED["big-table.c"]["grid"]]
    broken = [*rows[:3], '  "#" + "." * 9 + "#",', *rows[4:]]
    text = "\n".join(["a = [", *broken, "]", "b = [", *rows, "]"])
    first, second = find_mazes(text.encode())
    assert "row 5 is worked out" in str(first.answer)
    assert import_board(text.encode()) == second.answer
