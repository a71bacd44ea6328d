"""The tables of speeds and times, as a spreadsheet saves them."""

import pytest
from playing import ROOT

from pyxman.cart_files import CartError
from pyxman.games.level_table import read_levels

TABLE = (ROOT / "resources" / "levels" / "web99.csv").read_text()


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.replace(",", ";").replace("\n", "\r\n"),
        TABLE.upper().replace("_", " ").replace(",", "\t"),
        "My speeds, second try\n,,,\n" + TABLE.replace("\n", ",,\n,,,\n"),
        TABLE.replace(",50,", ',"50.0", '),
    ],
)
def test_a_spreadsheet_gives_the_same_levels(saved):
    levels = read_levels(saved, "t.csv")
    assert levels == read_levels(TABLE, "t.csv")
    assert (len(levels), levels[3].fruit, levels[3].ghost_speed) == (4, "bell", 60)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fright_seconds", "fright_second", "line 1: 'fright_second' is not a column"),
        ("release_frames", "chase1_frames", "line 1: the column scatter1_frames is missing"),
        ("release_frames", "fruit", "line 1: there are two columns"),
        (",release_frames", "", "line 2: '120' is in column 11"),
        ("100,50,42", "100,50,0", "line 2: ghost_speed must be from 10 to 240"),
        ("30,50,30", "30,0,30", "line 2: fright_pac_speed must be from"),
        ("3000", "3.000", "line 5: fruit_points must be a whole number"),
        ("apple", "", "line 4: there are fruit_points, but no fruit"),
        ("3,apple", "5,apple", "line 4: level must be 3"),
        (",5,60", ",5", "line 5: the row fills only 10"),
    ],
)
def test_a_mistake_in_a_level_table_names_its_line(old, new, cause):
    with pytest.raises(CartError, match=f"^t.csv: {cause}"):
        read_levels(TABLE.replace(old, new), "t.csv")
