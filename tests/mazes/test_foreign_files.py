"""Other people's maze files: the same maze or a question, never another maze."""

import json
import random
import shlex

import pytest
from maze_forms import (
    ALPHABETS,
    NOTES,
    WHOLE_FILES,
    forms_for,
    import_board,
    lines,
    spelt,
    table,
    tiled_json,
    tmx,
)
from playing import DATA

from pyxman.boards.board import BoardError
from pyxman.boards.generate import generate
from pyxman.cli import main
from pyxman.features.mazes.importer.legends import parse_legend
from pyxman.features.mazes.importer.maze import Question

CASES = DATA / "maze-cases"
SMALL = ["#######", "#o...G#", "#.###.#", "...P...", "#######"]
RING = ["11111", "12221", "12121", "12221", "11111"]


def case(name):
    return (CASES / name).read_bytes()


def read(text, legend=None):
    return import_board(text.encode(), legend)


def question(data):
    with pytest.raises(Question) as caught:
        import_board(data if isinstance(data, bytes) else data.encode())
    return caught.value


@pytest.mark.parametrize(
    ("name", "size", "remark"),
    [
        ("box.txt", (7, 6), "legend: pyxman"),
        ("key-beside.csv", (7, 5), "notes beside the grid"),
        ("spaced-comments.txt", (7, 5), "lines 2 to 4 are not part"),
        ("front-matter.txt", (7, 5), "'---'"),
        ("stray-number.txt", (9, 5), "line 7 is not part"),
        ("floor-row.csv", (5, 7), "as floor"),
        ("long-row.txt", (8, 5), "row 2 is longer"),
        ("outside-lane.txt", (11, 7), "outside the wall"),
        ("tab-indent.csv", (7, 5), "legend: pyxman"),
        ("quoted-rows.c", (9, 5), "line 1 is not part"),
        ("table.md", (5, 3), "line 2 is not part"),
        ("floats.csv", (5, 5), "legend: digits"),
        ("ellipsis.txt", (7, 5), "legend: pyxman"),
        ("emoji.txt", (5, 3), "\u2b1b=wall"),
    ],
)
def test_a_file_that_is_certain_is_read_unasked(name, size, remark):
    board, remarks, _ = import_board(case(name))
    assert (board.width, board.height) == size
    assert remark in "\n".join(remarks)


@pytest.mark.parametrize(
    ("name", "pairs", "size"),
    [
        ("ones-are-walls.csv", "1=wall,2=pellet,0=floor", (9, 7)),
        ("twos-are-pellets.js", "1=wall,2=pellet,3=power", (7, 5)),
        ("zero-is-floor.txt", "1=wall,2=pellet,3=power,0=floor,6=floor,9=floor", (10, 5)),
        ("small-o-is-pellet.txt", "W=wall,o=pellet,O=power,e=floor", (9, 5)),
        ("dashes-and-bars.txt", "-=wall,|=wall", (7, 5)),
        ("flat-array.js", "4=wall,1=pellet,2=power", (7, 5)),
        ("tile-numbers.txt", "110=wall,2=pellet", (19, 15)),
        ("tiled.tmx", "1=wall,2=pellet", (5, 5)),
        ("space-pellet.txt", "space=pellet", (9, 5)),
    ],
)
def test_a_file_that_is_not_gets_a_whole_legend_proposed(name, pairs, size):
    asked = question(case(name))
    assert set(asked.legend.pairs) == set(asked.grid.counts)
    board = import_board(case(name), str(asked.legend)).board
    assert board == import_board(case(name), pairs).board
    assert (board.width, board.height) == size


def test_front_matter_names_the_maze_and_an_ellipsis_is_three_pellets():
    named = import_board(case("front-matter.txt")).board
    assert (named.name, named.rows) == ("Mine", import_board(case("ellipsis.txt")).board.rows)


def test_padding_outside_the_wall_is_not_floor_and_the_tunnel_wraps():
    board = import_board(case("outside-lane.txt")).board
    assert [row[0] + row[-1] for row in board.rows] == ["##"] * 3 + ["  "] + ["##"] * 3
    assert board.distances([(0, 3)])[board.index((10, 3))] == 1


def test_a_player_who_starts_on_a_ghost_is_refused_and_a_default_start_avoids_one():
    with pytest.raises(BoardError, match="starts on a ghost"):
        import_board(case("on-ghost.txt"))
    assert read("#####\n#.G.#\n#####").board.player != (2, 1)


@pytest.mark.slow
def test_random_mazes_in_every_form_come_back_the_same_or_as_a_question():
    rng = random.Random(14)
    pairs = [(alphabet, form) for alphabet in ALPHABETS for form in forms_for(alphabet)]
    right = []
    for alphabet, form in pairs[::4]:
        board = generate(rng.randrange(1000), rng.choice([11, 13, 15]), rng.choice([11, 13]))
        rows = spelt(board, alphabet)
        text = forms_for(alphabet)[form](rows)
        if not form.startswith(WHOLE_FILES):
            text = "\n".join([*rng.sample(NOTES, rng.randrange(2)), text, rng.choice(["", *NOTES])])
        try:
            found = read(text).board
            assert (found.find("#"), found.find("o")) == (board.find("#"), board.find("o")), text
        except Question as asked:
            if (form, alphabet[0]) != ("sheet key", "wall"):  # words beside a maze of words
                assert asked.grid.rows == tuple(
                    tuple(symbol.rstrip("\ufe0f") for symbol in row) for row in rows
                ), text
                right.append(read(text, str(asked.legend)).board.find("#") == board.find("#"))
    assert len(right) > 60
    assert sum(right) > 0.9 * len(right)


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (lines(SMALL[:2]) + "\n// the middle\n" + lines(SMALL[2:]), "line 3 is not part"),
        (lines(SMALL, "// "), "down the left"),
        (table(SMALL, before=",,").replace(",,", "Key: # wall,,", 1), "down the left"),
        ("Level 1\n" + lines(SMALL) + "\n\nLevel 2\n" + lines(SMALL), "line 8 is not"),
        ("grid: |\n" + lines(SMALL, "  ") + "\nlives: 3", "line 7 is not part"),
        ("0123456\n" + lines(SMALL), "line 1 is not part"),
        (lines(SMALL).replace("\n", " top\n", 1), "beside the grid"),
    ],
)
def test_what_is_left_out_is_named(text, remark):
    board, remarks, _ = read(text)
    assert board == read(lines(SMALL)).board
    assert remark in "\n".join(remarks)


@pytest.mark.parametrize("row", ["#bpic.#", "#bpic#", "XXXXXXX", " .kkkk"])
def test_a_strange_row_is_asked_about_and_never_dropped(row):
    assert question(lines([*SMALL[:2], row, *SMALL[2:]])).grid.height == 6


def test_a_row_that_does_not_line_up_is_not_left_out():
    with pytest.raises(BoardError, match="row 1 looks like part of the maze"):
        read("0,0,0,0,0,0,0,0,0,0\n2,1,1,1,2\n1,0,0,0,1\n2,1,1,1,2")


def test_walls_of_many_tiles_and_a_margin_round_them_are_found():
    board = generate(3, 21, 21)

    def tile(x, y):
        if board.at((x, y)) != "#":
            return {".": "1", "o": "2"}.get(board.at((x, y)), "0")
        joins = [board.at(board.step((x, y), way)) == "#" for way in range(4)]
        return str(10 + sum(joined << way for way, joined in enumerate(joins)))

    asked = question(table([[tile(x, y) for x in range(21)] for y in range(21)]))
    assert asked.found.drawing(asked.legend, []).find("#") == board.find("#")
    rows = [["7"] * 23, *(["7", *row, "7"] for row in spelt(board, "12304596")), ["7"] * 23]
    assert [question(table(rows)).legend.pairs[symbol] for symbol in "712"] == ["#", "#", "."]


def test_a_tilesets_joints_are_walls_and_a_power_pellet_by_a_corner_is_not():
    rows = ["#########", "#...#...#", "#o#.#.#o#", "#.......#", *["###.#.###"] * 3, "#.......#"]
    board = read(lines([*rows, rows[0]])).board

    def tile(x, y):
        if board.at((x, y)) != "#":
            return {".": "17", "o": "18"}[board.at((x, y))]
        sides = (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)
        return str(30 + sum((cell in board.find("#")) << i for i, cell in enumerate(sides)))

    asked = question(table([[tile(x, y) for x in range(9)] for y in range(9)]))
    assert asked.found.drawing(asked.legend, []).rows == board.rows


def test_a_symbol_for_all_open_cells_puts_no_pellet_where_none_can_be_eaten():
    board, remarks, _ = read("1111111\n1000101\n1010111\n1000111\n1111111", "1=wall,0=pellet")
    assert board.rows[1] == "#...# #"
    assert "sealed off" in remarks[1]


def test_a_legend_can_name_any_symbol_and_reads_back():
    legend = parse_legend("space=pellet,comma=floor,110=wall,==door,quote=ghost,-1=house")
    assert legend.pairs == {" ": ".", ",": " ", "110": "#", "=": "-", '"': "G", "-1": "H"}
    assert parse_legend(str(legend)) == legend
    assert read("#####\n#,,,#\n#,#,#\n#,P,#\n#####", "comma=pellet").board.rows[1] == "#...#"
    assert read("2111\n1071\n1111", "digits,7=wall").board.rows[2] == "#.##.#"


def test_tiled_layers_are_stacked_and_turned_tiles_are_the_same_tile():
    size = {"width": 3, "height": 3}
    ground = {"type": "tilelayer", "name": "ground", "data": [2] * 9, **size}
    walls = {**ground, "name": "walls", "data": [1, 1, 1 | 1 << 31, 0, 0, 0, 1, 1, 1]}
    hidden = {**ground, "name": "draft", "visible": False}
    layers = [ground, {"layers": [walls]}, hidden, {"name": "starts", "objects": []}]
    asked = question(json.dumps({**size, "layers": layers}))
    assert list(map("".join, asked.grid.rows)) == ["111", "222", "111"]
    assert "'draft', 'starts'" in asked.grid.remarks[1]


def test_an_endless_tiled_map_is_cut_to_its_tiles():
    chunk = f'<chunk x="-5" y="16" width="5" height="5">{table(RING, after=",")[:-1]}</chunk>'
    assert list(map("".join, question(tmx(RING, chunk, 'encoding="csv"')).grid.rows)) == RING


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"\x89PNG\r\n", "a picture"),
        (b"{\\rtf1 ###", "plain text"),
        (b'<?xml version="1.0"?>\n<tileset name="a"/>', "a Tiled tileset"),
        (tmx(RING, "1,2", 'encoding="csv"').encode(), "damaged"),
        (tmx(RING, "")[:-9].encode(), "damaged"),
        (tiled_json(RING, data="AA==", compression="zstd").encode(), "format to CSV"),
        (tiled_json(RING, data=[1], width=999).encode(), "256x256"),
        (b"Dear Ana, here is the maze that I promised.\n" * 600, "no maze"),
        (b"a\n" * 20_000, "10,000 lines"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_file_that_cannot_be_read_says_what_to_do(data, advice):
    with pytest.raises(BoardError, match=advice):
        import_board(data)


def test_the_largest_maze_is_not_too_large_for_its_notes():
    rows = ["#" * 256, *["#" + "." * 254 + "#"] * 254, "#" * 256]
    board = read("A note, and then some more words.\n" * 600 + lines(rows)).board
    assert (board.width, board.height) == (256, 256)


def test_check_prints_the_proposal_and_a_legend_that_can_be_pasted(capsys):
    path = str(CASES / "dashes-and-bars.txt")
    assert main(["check", path]) == 2
    out, err = capsys.readouterr()
    assert (out, err.splitlines()[-6:-4]) == ("", ["#######", "#o...G#"])
    assert main(["check", path, *shlex.split(err[err.index("--legend") :])]) == 0
    assert capsys.readouterr().out == "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"
