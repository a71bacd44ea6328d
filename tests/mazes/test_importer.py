import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from maze_forms import import_board
from playing import begin
from soak import Auditor, random_keys, rough_board

from pyxman.boards.board import BoardError
from pyxman.boards.writer import write_board
from pyxman.rng import Rng

CLEAN = {
    "pyxman": [
        "#########",
        "#o..G..o#",
        "#.##-##.#",
        " .#HGH#. ",
        "#.#####.#",
        "#...P...#",
        "#########",
    ],
    "berkeley": ["%%%%%%%%", "%o...1.%", "%.%% %.%", "%..0...%", "%%%%%%%%"],
    "sheet": ["xxxxxxx", "xeoooPx", "xoxgxox", "xPoooox", "xxxxxxx"],
    "digits": ["2111112", "1005001", "4103014", "0100010", "1111111"],
}


def read(text, legend=None):
    return import_board(text if isinstance(text, bytes) else text.encode(), legend).board


def refusal(text, legend=None):
    with pytest.raises(BoardError) as caught:
        read(text, legend)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def table(rows, separator=",", cell="{}", before="", after=""):
    return "\n".join(before + separator.join(map(cell.format, row)) + after for row in rows)


FORMS = {
    "crlf": lambda rows: "\r\n".join(rows) + "\r\n",
    "cr": "\r".join,
    "double spaced": "\r\r\n".join,
    "trimmed": lambda rows: "\n".join(row.rstrip() for row in rows),
    "trailing spaces": lambda rows: table(rows, "", after="   "),
    "indented": lambda rows: table(rows, "", before="    "),
    "tab indented": lambda rows: table(rows, "", before="\t"),
    "commas": table,
    "semicolons": lambda rows: table(rows, ";", after=";"),
    "tabs": lambda rows: table(rows, "\t"),
    "spaces": lambda rows: table(rows, " "),
    "quoted": lambda rows: table(rows, cell='"{}"'),
    "padded": lambda rows: table(rows, cell=" {} "),
    "one column": lambda rows: table(rows, "", before='"', after='",,'),
    "empty columns": lambda rows: table(rows, before=",,", after=",,,"),
    "empty rows": lambda rows: ",,,,\n\n" + table(rows) + "\n,,,,\n,,,,\n",
    "title": lambda rows: "Hugo's maze\n\n" + "\n".join(rows),
    "short title": lambda rows: "Go\n" + "\n".join(rows),
    "underlined title": lambda rows: "My maze\n-------\n" + "\n".join(rows),
    "comment": lambda rows: "# level 1 (easy)\n" + "\n".join(rows) + "\n\ndrawn on Friday\n",
    "sheet title": lambda rows: '"Level 1, take 2",,,,\n,,,,\n' + table(rows),
    "excel hint": lambda rows: "sep=;\n" + table(rows, ";"),
    "json cells": lambda rows: json.dumps([list(row) for row in rows], indent=2),
    "json rows": lambda rows: json.dumps(rows, indent=1),
    "json header": lambda rows: '{\n  "class": "x"\n}\n---\n' + "\n".join(rows),
    "utf-8 bom": lambda rows: ("Labyrinthe d'\xe9t\xe9\n" + table(rows)).encode("utf-8-sig"),
    "utf-16": lambda rows: table(rows, "\t").encode("utf-16"),
    "cp1252 title": lambda rows: ("\xc9t\xe9\n" + "\n".join(rows)).encode("cp1252"),
    "upper case": lambda rows: "\n".join(rows).upper(),
    "lower case": lambda rows: "\n".join(rows).lower(),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("legend", CLEAN)
def test_ordinary_files_give_the_same_board(legend, form):
    data = FORMS[form](CLEAN[legend])
    board, remarks, _ = import_board(data if isinstance(data, bytes) else data.encode())
    assert board == read("\n".join(CLEAN[legend]))
    assert remarks[0] == f"legend: {legend}"


def test_each_legend_means_what_it_says():
    board = read("\n".join(CLEAN["pyxman"]))
    assert (board.player, board.ghosts, board.rows[3]) == ((4, 5), ((4, 1), (4, 3)), " .#HHH#. ")
    board = read("\n".join(CLEAN["berkeley"]))
    assert (board.player, board.ghosts, board.rows[1]) == ((3, 3), ((5, 1),), "#o... .#")
    board = read("\n".join(CLEAN["sheet"]))
    assert (board.player, board.rows[1:3]) == ((1, 1), ("# ...o#", "#.#H#.#"))
    board = read("\n".join(CLEAN["digits"]))
    assert board.rows[:4] == ("#########", "#o.....o#", "#.##-##.#", "  .#H#.  ")


def test_digits_pasted_with_their_javascript():
    rows = table(CLEAN["digits"], before="Array(", after="),")
    flat = table(CLEAN["digits"], after=",")
    for text in (f"maze = Array(\n{rows}\n);", f"var maze = new Array(\n{flat}\n);"):
        assert read(text) == read("\n".join(CLEAN["digits"]))


@pytest.mark.parametrize(
    "text",
    ["8191, 4097, 8191", "[8191,4097,8191]", "Ring 2\n8191\n4097\n8191\n", "8191 4097 8191,"],
)
def test_mirrored_bits(text):
    assert read(text).rows[1:3] == ("#" + "." * 26 + "#", "#.###########..###########.#")


def test_pairs_lie_over_the_legend_and_the_flag_beats_the_line():
    text = "legend: o=player,+=power,g=ghost\n#####\n#o.+#\n#.#.#\n#g..#\n#####"
    assert (read(text).player, read(text).rows[1]) == ((1, 1), "# .o#")
    assert read(text, "o=power,+=player").player == (3, 1)


def test_key_lines_survive_a_spreadsheet_and_keep_their_pellets():
    board = read(
        'Name: Caf\xe9,,\n"player: 1,1",,\nghosts: 3;1 3;2\n'
        + table(["#####", "#...#", "#...#", "#####"])
    )
    assert (board.name, board.player, board.ghosts) == ("Caf\xe9", (1, 1), ((3, 1), (3, 2)))
    assert board.rows[1] == "#...#"


def test_a_missing_start_and_house_get_defaults_and_remarks():
    board, remarks, _ = import_board(b"#######\n#.....#\n#.###.#\n#.....#\n#######")
    assert (board.player, len(board.ghosts)) == ((3, 3), 4)
    assert board.player not in board.ghosts
    assert [remark.split(";")[0] for remark in remarks[1:]] == [
        "no start is marked",
        "there is no ghost house",
        "no ghosts are marked",
    ]


def test_ghosts_are_honoured_up_to_32_and_personalities_repeat():
    board, remarks, _ = import_board(f"{'#' * 44}\n#P.{'G' * 40}#\n{'#' * 44}".encode())
    assert "40 ghosts are marked; the first 32 play" in remarks
    assert [ghost.persona for ghost in begin(board=board).ghosts] == [0, 1, 2, 3] * 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no maze"),
        ("#####\n#P  #\n#####", "no pellets"),
        ("#####\n#P.##\n###.#\n#####", "row 3, column 4 cannot be reached"),
        ("Title\n\n  #####\n  #P.##\n  ###.#\n  #####", "row 5, column 6"),
        ("#####\n#P.##\n###F#\n#####", "fruit at row 3, column 4 cannot be reached"),
        ("#####\n#P.X#\n#####", "'X' at row 2, column 4"),
        ("##X####\n#P....#\n#.###.#\n#######", "'X' at row 1, column 3"),
        ("#######\n#P....#\n#.###.#\nXXXXXXX", "'X' at row 4, column 1"),
        ("#####\n#o.+#\n#g..#\n#####", "'+' at row 2, column 4"),
        ("#####\n#o..#\n#g..#\n#####", "a power pellet or the player"),
        ("legend: +=power\n#####\n#o.+#\n#####", "a power pellet or the player"),
        ("11111\n10001\n10101\n10001\n11111", "a pellet or a wall"),
        ("xxxxx\nxoOox\nxooOx\nxxxxx", "a pellet or a power pellet"),
        ("1,1,2\n1,0\n1,1,1", "row 2, column 3 is empty"),
        ("1,1,2\n1,10,1\n1,1,1", "'10' at row 2, column 2"),
        ("8191, 9000, 8191", "13 bits"),
        (b"#####\n#P.\xe9#\n#####", "row 2, column 4"),
        ("#####\n#P.P#\n#####", "second player"),
        ("player: 0,0\n#####\n#...#\n#####", "in a wall"),
        ("player: here\n#####\n#...#\n#####", "x,y"),
        (b"PK\x03\x04...", "as CSV"),
        (b"#" * (2**20 + 1), "1 MB"),
        ("#" * 257 + "\n#P" + "." * 254 + "#\n" + "#" * 257, "256x256"),
        ("####\n" + "#P.#\n" * 255 + "####", "256x256"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_is_wrong_or_unclear_gets_its_cause(text, cause):
    assert cause in refusal(text)


def assert_plays_or_is_refused(data):
    try:
        board = import_board(data).board
    except BoardError as problem:
        assert 0 < len(str(problem)) < 500
        assert "\n" not in str(problem)
        return
    assert read(write_board(board)) == board
    game = begin(board=board)
    auditor = Auditor(game)
    for _, keys in zip(range(200), random_keys(Rng(0)), strict=False):
        auditor.check(game.tick(keys))


@given(st.binary(max_size=200))
def test_any_bytes_give_a_board_or_a_message(data):
    assert_plays_or_is_refused(data)


@settings(max_examples=400)
@given(
    st.sampled_from(sorted(CLEAN)),
    st.sampled_from(sorted(FORMS)),
    st.lists(
        st.tuples(st.integers(0, 400), st.sampled_from(b' \n,;"[]#.oPGHF-x04:\t')), max_size=5
    ),
)
@pytest.mark.slow
def test_any_slip_in_a_good_file_gives_a_board_or_a_message(legend, form, slips):
    data = FORMS[form](CLEAN[legend])
    data = bytearray(data if isinstance(data, bytes) else data.encode())
    for place, byte in slips:
        data[place % len(data)] = byte
    assert_plays_or_is_refused(bytes(data))


@settings(max_examples=300)
@given(st.integers(0, 10**6))
def test_it_reads_what_check_prints_as_the_core_does(seed):
    board = rough_board(Rng(seed))
    assert read(write_board(board)) == board


MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"


def test_check_prints_the_board_and_says_which_legend(pyxman, trace, tmp_path):
    (tmp_path / "m.txt").write_text(MAZE.replace("#", "%"))
    code, out, err = pyxman("check", tmp_path / "m.txt")
    assert (code, out, err.splitlines()[0]) == (0, MAZE, "legend: berkeley")
    frame = trace(tmp_path / "m.txt", "--game", "arcade", "--ghosts", "sight", "--frames", 1)[0]
    assert (frame["actors"][0], frame["states"]) == ([3, 3, -1, 0], ["chase"])
