"""A maze among other things: programs, notes, other mazes and slips of the hand."""

import json
import random

import pytest
from maze_forms import import_board, lines, markdown, numbered, pyxres, table, tiled_json, tiles

from pyxman.boards.board import BoardError
from pyxman.boards.reader import read_board
from pyxman.cli import main
from pyxman.features.mazes.importer.maze import Question, Unplayable
from pyxman.features.mazes.importer.reader import find_mazes

MAZE = [
    "#########",
    "#o..G..o#",
    "#.##.##.#",
    "#.......#",
    "#.##.##.#",
    "#...P...#",
    "#########",
]
TEXT = lines(MAZE)
BOARD = import_board(TEXT.encode()).board
NUMBERS = [row.translate(str.maketrans("#.oPG", "12300")) for row in MAZE]
ROOM = ["#" * 12, *["#" + "." * 10 + "#"] * 9, "#" * 12]


def read(text, legend=None):
    return import_board(text.encode(), legend, foreign=True)


def strings(rows, before=""):
    return f"{before}m = [\n" + lines(rows, before + '  "', '",') + f"\n{before}]\n"


def swapped(old, new):
    return TEXT.translate(str.maketrans(old, new))


CERTAIN = {
    "in # comments": "# Layout:\n" + lines(MAZE, "# ") + "\nx = 1",
    "in a block comment": "/*\n" + lines(MAZE, " * ") + "\n */",
    "under a banner": "#########\n# LEVEL #\n#########\n" + TEXT,
    "after a sprite": strings(["." * 12] * 3 + ["...oooooo..."] * 6 + ["." * 12] * 3)
    + strings(MAZE),
    "after a font": f"font = {[[x * y * 7 + x for x in range(16)] for y in range(16)]}\n"
    + strings(MAZE),
    "after an old one in /* */": f"/* old\n{strings(ROOM)}*/\n{strings(MAZE)}",
    "after an old one in //": strings(ROOM, "// ") + strings(MAZE),
    "after an old one in #": strings(ROOM, "# ") + strings(MAZE),
    "after an old one in Lua": f"--[[ old\n{lines(ROOM)}\n]]\n{strings(MAZE)}",
    "another below": TEXT + "\n---------\n" + lines(MAZE[::-1]),
    "html": f"<html><body><pre>{TEXT}</pre></body></html>",
    "xml": "<level>\n" + lines(MAZE, "  <row>", "</row>") + "\n</level>",
    "json keys": "{" + ",\n".join(f'"row{y}": "{row}"' for y, row in enumerate(MAZE)) + "}",
}
IN_DOUBT = {
    "H for wall": swapped("#", "H"),
    "o for pellet": swapped(".o", "o."),
    "P for power": swapped("oPG", "P  "),
    "first row not indented": lines(MAZE, "    ").lstrip(),
    "one row slid": TEXT.replace("\n#.......#", "\n #.......#"),
    "double width": lines([[s + (s if s == "#" else " ") for s in row] for row in MAZE]),
    "another touching": TEXT + "\n" + lines(MAZE[::-1]),
    "another beside": lines(map("   ".join, zip(MAZE, MAZE[::-1], strict=True))),
    "a key below": TEXT + "\n# . o P G",
    "a title like a wall": "## POP ##\n" + TEXT,
    "row numbers after": lines(f"{row} # {y}" for y, row in enumerate(MAZE)),
    "labelled rows": lines(f"row{y}={row}" for y, row in enumerate(MAZE)),
    "totals": table([*row, "", str(row.count("."))] for row in MAZE),
    "db": "maze:\n" + table(NUMBERS, before="    db "),
    ".byte": "maze:\n" + table(NUMBERS, cell="$0{}", before="    .byte ") + "\n    rts",
    "matlab": "M = [" + table(NUMBERS, " ", after=";")[:-1] + "];",
    "matlab on one line": "M = [" + table(NUMBERS).replace("\n", ";") + "];",
    "lisp": "(defvar m '(\n" + table(NUMBERS, " ", before="  (", after=")") + "))",
    "wrapped at another width": "m = {\n"
    + table(("".join(NUMBERS)[i : i + 7] for i in range(0, 63, 7)), after=",")
    + "};",
    "before a long table": "m = {\n"
    + table(NUMBERS, before="{", after="},")
    + f"}};\nsine = {[i * 7 % 100 for i in range(256)]};",
    "constants": "m = [\n" + table(swapped("#.oPG", "WDBEE").split(), before="[", after="],") + "]",
}


@pytest.mark.parametrize("form", CERTAIN)
def test_the_maze_is_told_from_what_is_round_it(form):
    assert read(CERTAIN[form]).board == BOARD


@pytest.mark.parametrize("form", IN_DOUBT)
def test_a_maze_in_doubt_is_offered_and_its_legend_gives_what_was_shown(form):
    with pytest.raises(Question) as caught:
        read(IN_DOUBT[form])
    asked = caught.value
    board = read(IN_DOUBT[form], str(asked.legend)).board
    assert board == asked.found.read(asked.legend).board
    assert board.rows == BOARD.rows


def test_the_part_that_is_read_is_named():
    remarks = read(IN_DOUBT["another beside"], "pyxman").remarks
    assert "from row 1, column 1 to row 7, column 9" in remarks[1]


def test_cells_with_separators_are_never_taken_two_at_a_time():
    assert read(table(IN_DOUBT["double width"].split("\n"), ";")).board.width == 18


def test_half_a_maze_in_a_program_is_not_taken_for_the_whole():
    with pytest.raises(Question, match="half of a maze"):
        read(strings(row[:4] for row in MAZE))


def test_a_wall_across_one_maze_does_not_make_two():
    with pytest.raises(Unplayable, match="cannot be reached"):
        read("Mine\n" + lines([*MAZE[:3], MAZE[0], *MAZE[4:]]))


@pytest.mark.parametrize("form", ["o for pellet", "double width"])
def test_what_the_editor_could_have_drawn_is_in_doubt_only_off_the_shelf(form, tmp_path):
    text = IN_DOUBT[form]
    assert import_board(text.encode()).board.rows[2] == text.split("\n")[2]
    assert read(f"name: Mine\n{text}").board.rows[2] == text.split("\n")[2]
    (tmp_path / "theirs.txt").write_text(text)
    assert main(["check", str(tmp_path / "theirs.txt")]) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (strings(MAZE).replace('"#.......#"', '"#" + "." * 7 + "#"'), "row 5 is worked out"),
        (strings(MAZE).replace('"#########"', '"#".repeat(9)'), "row 2 is worked out"),
        ("[\n[1] * 9,\n" + table(NUMBERS[1:], before="[", after="],") + "]", "row 2 is worked out"),
        (strings(MAZE).replace('"#.......#"', "corridor"), "row 5 is worked out"),
        (TEXT.replace("#.......#", "\t.....  "), "row 4 has a tab"),
    ],
    ids=["sum", "repeat", "list", "name", "tab"],
)
def test_a_row_that_cannot_be_known_is_refused(text, cause):
    with pytest.raises(BoardError, match=cause):
        read(text)


def test_a_table_within_the_limit_is_not_called_too_large():
    rng = random.Random(1)
    with pytest.raises(BoardError, match="no maze"):
        read(table([rng.randrange(1000) for _ in range(100)] for _ in range(20)))


# Each has a row of nothing but pellets, or a short block of wall, that is not the maze's end.
OPEN = {
    "narrow": ["##.", "#o.", "#. ", " .P", " . ", ".  ", ".. ", ".##", "..G", "#..", "..o", "..."],
    "corridor": [".#o", ".GP", ".. ", ".  ", " . ", "...", ".o ", "  .", ".# "],
    "block": [" ...", ".# .", ".. .", "P  .", ". o.", " .G ", ". #.", ".o#.", "# ##", ".   "],
}


@pytest.mark.parametrize("name", OPEN)
@pytest.mark.parametrize("end", ["", "\n"], ids=["single", "double spaced"])
def test_a_maze_with_no_outer_wall_keeps_every_row(name, end):
    rows = OPEN[name]
    assert read(lines(map(str.rstrip, rows), after=end)).board.height == len(rows)


@pytest.mark.parametrize(
    "form", [lambda rows: lines(rows, "    "), lambda rows: table(rows, before=",,"), markdown]
)
def test_a_margin_does_not_end_a_maze_of_digits_at_a_long_corridor(form):
    rows = ["111111111", "200010002", "111111111", "100030001", "100333001", "100000001"]
    rows += ["111111111", "200010002", "111111111"]
    assert read(form(rows)).board == read(lines(rows)).board


def test_a_row_number_of_two_digits_is_no_note():
    rows = ["P..", *[".#.", "..."] * 5, "o.G"]
    assert read(numbered(rows)).board == read(lines(rows)).board


@pytest.mark.parametrize("label", ["G", "Go"])
def test_a_line_that_could_be_a_row_or_a_label_is_asked_about(label):
    with pytest.raises(Question, match=f"'{label}' at row 1, column 1 may be a label"):
        read(lines([label, "..o.", ".##.", ".P.."]))


def test_the_core_does_not_drop_a_row_that_holds_only_a_start():
    with pytest.raises(BoardError, match="row 1 is too short"):
        read_board(b"G\n..o.\n.##.\n.P..")


@pytest.mark.parametrize("form", [table, strings])
def test_a_tiny_maze_with_more_starts_than_walls_is_a_maze(form):
    rows = ["oo.", ".P.", ".G#"]
    assert read("x = 1\ny = 2\nz = 3\n" + form(rows)).board == read(lines(rows)).board


@pytest.mark.parametrize("symbols", ["#.", "10"])
@pytest.mark.parametrize("size", [(301, 21), (21, 301)])
def test_too_large_a_maze_is_called_so_without_an_outer_wall(symbols, size):
    rows = [[symbols[not (x % 2 and y % 2)] for x in range(size[0])] for y in range(size[1])]
    with pytest.raises(BoardError, match="larger than the limit"):
        read(table(rows))


def test_mazes_on_one_line_keep_the_files_order():
    mazes = find_mazes(json.dumps([MAZE, [*MAZE[:4], *MAZE[2:]]]).encode())
    assert [maze.grid.height for maze in mazes] == [7, 9]


@pytest.mark.parametrize("legend", [None, "1=wall,2=pellet,3=power,0=floor"])
@pytest.mark.parametrize("form", ["text", "tiled"])
def test_mazes_side_by_side_are_two_in_any_legend(form, legend):
    rows = [f"{row}0{row}" for row in NUMBERS]
    text = table(rows) if form == "text" else tiled_json(rows, data=tiles(rows))
    mazes = find_mazes(text.encode(), legend, foreign=True)
    assert [list(map("".join, maze.grid.rows)) for maze in mazes] == [NUMBERS, NUMBERS]


def test_tilemap_mazes_that_are_one_column_apart_are_two():
    rows = [f"{row}0{row}" for row in NUMBERS]
    assert [maze.grid.width for maze in find_mazes(pyxres(rows))] == [9, 9]
