"""What the core reads by itself: Pyxman's format, its spreadsheet form, and Pyxel's tilemaps."""

import io
import zipfile

import pytest

from pyxman.boards.board import BoardError
from pyxman.boards.pyxres import read_tilemaps
from pyxman.boards.reader import read_board, read_drawing

ROWS = ("#######", "#o.~.G#", "#.###.#", " ..P.. ", "#######")


def table(separator, cell="{}", before="", after=""):
    return "\n".join(before + separator.join(map(cell.format, row)) + after for row in ROWS)


FORMS = {
    "plain": table(""),
    "indented": table("", before="    "),
    "trimmed": "\r\n".join(row.rstrip() for row in ROWS),
    "spaced": table(" "),
    "tabs": table("\t"),
    "quoted": table(";", '"{}"', after=";"),
    "one column": table("", before='"', after='",,'),
    "empty rows and columns": ",,,\n\n" + table(",", before=",,", after=",,") + "\n,,,\n",
    "title": '"Level 1, take 2",,,\n,,,\n' + table(","),
    "underlined title": "The swamp\n---------\n" + table(""),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_drawing_with_its_extra_symbols(form, encoding):
    drawing = read_drawing(f"name: Mud\nghosts: 5,1\n{FORMS[form]}".encode(encoding), "~")
    assert (drawing.grid.rows, *drawing[1:4]) == (ROWS, "Mud", None, ((5, 1),))


@pytest.mark.parametrize("form", ["plain", "tabs"])
def test_an_unknown_character_is_named_with_its_place(form):
    with pytest.raises(BoardError, match="'~' at row 2, column 4"):
        read_board(FORMS[form].encode())


def test_a_slip_in_the_top_row_does_not_make_it_a_title():
    with pytest.raises(BoardError, match="'X' at row 1, column 3"):
        read_drawing(table("").replace("###", "##X", 1).encode(), "~")


def pyxres(toml):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("pyxel_resource.toml", toml)
    return packed.getvalue()


def test_a_tilemaps_short_rows_and_its_last_row_repeat():
    data = pyxres("[[tilemaps]]\nwidth = 2\nheight = 3\ndata = [[1, 0, 2, 3], [4, 5]]")
    assert read_tilemaps(data) == [[[(1, 0), (2, 3)], [(4, 5), (5, 5)], [(4, 5), (5, 5)]]]


@pytest.mark.parametrize("toml", ["[[", "[[tilemaps]]\nwidth = 2\nheight = 2\ndata = []"])
def test_a_damaged_resource_file_is_refused(toml):
    with pytest.raises(BoardError, match="damaged"):
        read_tilemaps(pyxres(toml))
