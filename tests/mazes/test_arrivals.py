"""Maze files that are dropped, and the import screen."""

import pytest
from driving import (
    BACK,
    DOWN,
    LEFT,
    MAZE,
    OK,
    RIGHT,
    UP,
    drop,
    scene,
)
from maze_forms import import_board
from workshop import CASES, KINDS, files, open_first, said

from pyxman.console.video import text
from pyxman.console.video.colours import BLUE
from pyxman.features.mazes.importer.tiled import read_tiled
from pyxman.making.rig import Rig
from pyxman.ui.menu import Dialog, Item


def test_a_dropped_maze_is_kept_and_played(rig, tmp_path):
    (tmp_path / "caf\xe9.csv").write_text(MAZE)
    drop(rig, tmp_path / "caf\xe9.csv")
    assert "MAZE KEPT" in said(rig)
    rig = Rig(tmp_path)
    open_first(rig, "PLAY")
    assert rig.game.level.total == 10


@pytest.mark.parametrize("name", ["box.txt", "on-ghost.txt", "tiled.tmx", "missing.txt"])
@pytest.mark.parametrize("how", ["start", "practise"])
def test_a_drop_never_ends_a_game_unasked(rig, name, how):
    rig.start() if how == "start" else rig.choose("MORE", "PRACTICE", "START")
    rig.run(300, LEFT)
    game = rig.game
    drop(rig, CASES / name)
    rig.press(*[OK] * (2 if scene(rig) == "Import" else 1))
    assert rig.app.scene.title == "PAUSED"
    assert rig.game is game
    drop(rig, CASES / "box.txt")
    rig.choose("PLAY", *(["NO", "PLAY", "END IT"] if how == "practise" else []))
    assert len(rig.console.runs.under_way()) == (how == "start")
    assert rig.game.maze.board.width == 7


@pytest.mark.parametrize("by_touch", [False, True])
def test_the_import_screen_changes_a_meaning_and_keeps_what_it_shows(rig, folder, by_touch):
    drop(rig, CASES / "twos-are-pellets.js")
    screen = rig.app.scene
    assert (screen.symbols, screen.maze.rows[1], files(folder)) == (list("123"), "#o....#", [])
    if by_touch:
        rig.touch((100, 35))
        left, top, _, _ = rig.menu.box([item.label for item in rig.menu.items].index("FLOOR"))
        rig.touch((left + 20, top + 4))
        rig.touch((100, 83))
    else:
        rig.press(UP, RIGHT, DOWN, OK)
    kept = import_board((folder / "twos-are-pellets.txt").read_bytes()).board
    assert (kept, kept.rows[1]) == (screen.maze, "# ....#")
    assert "--" not in said(rig)


def test_a_file_in_the_folder_is_imported_from_the_shelf_and_left_as_it_is(rig, folder):
    (folder / "a.tmx").write_bytes((CASES / "tiled.tmx").read_bytes())
    open_first(rig, "IMPORT")
    rig.press(OK)
    rig.choose("PLAY")
    assert (files(folder), rig.game.level.total) == (["a.tmx", "a.txt"], 8)


def test_a_file_in_the_folder_that_cannot_be_read_is_listed_and_says_why(rig, folder):
    (folder / "a.xlsx").write_bytes(b"PK\x03\x04")
    open_first(rig, "WHY?")
    assert "CSV" in said(rig)


def test_each_of_several_files_gets_its_own_answer(rig, folder, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"PK\x03\x04")
    drop(rig, CASES / "box.txt", tmp_path / "a.xlsx", CASES / "tiled.tmx", CASES / "on-ghost.txt")
    assert [item.label for item in rig.menu.items] == ["REFUSED", "CHECK", "DRAFT", "KEPT", "DONE"]
    rig.choose("REFUSED")
    assert "CSV" in said(rig)
    rig.choose("OK", "CHECK")
    rig.press(OK)
    rig.choose("OK", "DONE")
    assert rig.app.scene.names == ["box.txt", "on-ghost.txt", "tiled.txt"]


def test_a_maze_read_in_another_legend_says_so_and_leads_to_the_import_screen(rig, tmp_path):
    (tmp_path / "theirs.lay").write_text(MAZE.replace("#", "%"))
    drop(rig, tmp_path / "theirs.lay")
    assert "berkeley" in said(rig)
    rig.choose("SYMBOLS")
    assert (scene(rig), str(rig.app.scene.legend)) == ("Import", "berkeley")


def test_remarks_can_be_read_to_the_end_and_count_the_mazes_own_rows(rig, tmp_path):
    notes = "".join(f"const note{n} = 'nothing to see here';\n" for n in range(20))
    (tmp_path / "a.js").write_text(notes + (CASES / "twos-are-pellets.js").read_text() + notes)
    drop(rig, tmp_path / "a.js")
    remarks = rig.app.scene.remarks
    rig.press(LEFT, OK)
    shown = list(rig.app.scene.lines)
    while rig.menu.items[0].label == "MORE":
        rig.choose("MORE")
        shown += rig.app.scene.lines
    assert len(shown) > 11
    assert text.plain(remarks[-1])[1:] in " ".join(shown)
    assert "starts at row 4, column 4" in " ".join(shown)


def test_any_of_a_files_mazes_can_be_kept_or_all(rig, folder):
    drop(rig, KINDS / "two-levels.txt")
    assert (rig.app.scene.title, files(folder)) == ("2 MAZES", [])
    rig.press(RIGHT)
    rig.choose("OPEN THIS ONE")
    rig.press(OK)
    assert files(folder) == ["two-levels 2.txt"]
    rig.choose("OTHER MAZES", "KEEP ALL")
    widths = [import_board((folder / name).read_bytes()).board.width for name in files(folder)]
    assert widths == [7, 9]


def test_keeping_all_asks_about_each_maze_that_is_in_question(rig, folder):
    drop(rig, KINDS / "first-of-many.js")
    rig.choose("KEEP ALL")
    assert (rig.app.scene.title, files(folder)) == ("IMPORT 1", [])
    rig.press(OK)
    assert files(folder) == ["first-of-many 1.txt", "first-of-many 2.txt"]


def drop_three(rig, tmp_path, spoil=""):
    """Three mazes in digits. The second can be given a row that spoils it."""
    rooms = [
        ["1" * (n + 4), f"13{'2' * n}31", f"12{'1' * n}21", f"12{'2' * n}21", "1" * (n + 4)]
        for n in (3, 5, 7)
    ]
    arrays = [[f'  "{row}",' for row in rows] for rows in rooms]
    arrays[1][3:3] = [spoil] * bool(spoil)
    (tmp_path / "a.js").write_text("".join("m = [\n" + "\n".join(a) + "\n];\n" for a in arrays))
    drop(rig, tmp_path / "a.js")
    rig.choose("KEEP ALL")


def test_keeping_all_carries_a_correction_to_the_later_mazes(rig, folder, tmp_path):
    drop_three(rig, tmp_path)
    rig.press(UP, RIGHT, DOWN, OK, OK, OK)  # the power pellets are floor
    boards = [import_board((folder / name).read_bytes()).board for name in files(folder)]
    assert [board.rows[1] for board in boards] == [f"# {'.' * n} #" for n in (3, 5, 7)]


def test_going_back_while_keeping_all_keeps_those_accepted_and_says_so(rig, folder, tmp_path):
    drop_three(rig, tmp_path)
    rig.press(BACK)
    assert (rig.app.scene.title, files(folder)) == ("3 MAZES", [])
    rig.choose("KEEP ALL")
    rig.press(OK, BACK)
    assert files(folder) == ["a 1.txt"]
    assert "Kept 1 of 3 mazes" in said(rig)


def test_keeping_all_names_a_maze_that_cannot_be_read_and_keeps_the_rest(rig, folder, tmp_path):
    drop_three(rig, tmp_path, spoil='  "1" * 9,')
    rig.press(OK)
    assert "Maze 2 is left out" in said(rig)
    rig.press(OK, OK)
    assert files(folder) == ["a 1.txt", "a 3.txt"]


def test_maze_kept_leads_with_the_maze_and_ends_with_the_rest_of_the_file(rig):
    drop(rig, CASES / "quoted-rows.c")
    assert said(rig).split()[2:5] == ["quoted-rows", "9x5,", "with"]
    rig.choose("READ ON")
    assert said(rig).index("no ghost house") < said(rig).index("Line 1 is not part")


def test_long_names_that_begin_alike_are_told_apart_on_the_import_screen(rig, tmp_path):
    def picture(stem):
        names = {"#": f"{stem}Rock", ".": f"{stem}Seed"}
        rows = ["#######", "#.....#", "#.###.#", "#.....#", "#######"]
        (tmp_path / "a.csv").write_text("\n".join(",".join(map(names.get, row)) for row in rows))
        drop(rig, tmp_path / "a.csv")
        assert scene(rig) == "Import"
        shown = rig.picture().crop((66, 13, 84, 31)).tobytes()
        rig.press(BACK)
        return shown

    assert picture("Tile.") == picture("")


@pytest.mark.parametrize(("lines", "items"), [(9, 1), (10, 1), (11, 1), (11, 2), (10, 3)])
def test_a_tall_dialog_has_a_whole_frame_and_no_second_heading(rig, lines, items):
    rig.choose("MAZES")
    dialog = Dialog(rig.app.scene, "A", [Item("OK")] * items, ["words"] * lines)
    rig.app.go(dialog)
    picture = rig.picture()
    assert picture.getpixel((64, dialog.top + dialog.height - 1)) == BLUE
    if dialog.top < 16:
        assert not picture.crop((0, 0, 128, dialog.top - 2)).getbbox()


def test_a_tiled_layer_with_no_name_is_called_unnamed():
    tiled = (CASES / "tiled.tmx").read_text().replace("</map>", "<objectgroup/></map>")
    assert "(unnamed)" in " ".join(read_tiled(tiled).remarks)
