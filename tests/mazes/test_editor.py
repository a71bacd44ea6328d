"""The editor, through the cart's input layer."""

import pytest
from driving import (
    BACK,
    DOWN,
    LEFT,
    MAZE,
    OK,
    PAUSE,
    REDO,
    REWIND,
    RIGHT,
    SLOW,
    STEP,
    UNDO,
    UP,
    VISION,
    assert_matches_screenshot,
    double_tap,
    drop,
    place_of,
    scene,
)
from maze_forms import import_board
from workshop import CASES, ESC, files, open_first, said, type_in

from pyxman.boards.reader import read_draft
from pyxman.boards.writer import write_board
from pyxman.console.console import RETRY_FRAMES
from pyxman.console.controls import Device
from pyxman.features.mazes.shelf import MazeShelf
from pyxman.features.mazes.sketch import blank
from pyxman.making.rig import Rig


def test_drawing_mirrors_undoes_redoes_and_tests(rig, tmp_path):
    editor = open_first(rig, "EMPTY ROOM")
    at = editor.view.layout.of_cell
    rig.touch(at(2, 1), at(2, 2))
    rig.touch(at(1, 2))
    drawn = editor.sketch.draft
    assert drawn.rows[1:3] == ("#.#.........#.#", "###.........###")
    assert editor.sketch.problem.cells == [(1, 1), (13, 1)]
    rig.press(SLOW)
    assert "row 2, column 2" in said(rig)
    assert open_first(Rig(tmp_path), "EDIT").sketch.draft == drawn

    rig.press(OK, UNDO, REWIND)
    assert editor.sketch.draft == blank(15, 15)
    rig.press(REDO, STEP)
    assert editor.sketch.draft == drawn
    rig.press(REWIND, VISION, VISION, OK, SLOW)
    assert rig.game.maze.board.rows[2] == "#o#.........#o#"


def drawn_rows(folder):
    (path,) = folder.glob("*.txt")
    return read_draft(path.read_bytes()).rows


def test_a_new_stroke_leaves_nothing_to_redo(rig, folder):
    open_first(rig, "EMPTY ROOM")
    rig.press(OK, UNDO, DOWN, OK, REDO)
    assert [row[2] for row in drawn_rows(folder)[2:4]] == [".", "#"]
    rig.press(ESC)
    assert "REDO" not in [item.label for item in rig.menu.items]


def test_the_pen_stops_at_the_edge_of_the_maze(rig, folder):
    open_first(rig, "EMPTY ROOM")
    rig.press(*[UP] * 5, *[LEFT] * 5, *[DOWN] * 3, *[RIGHT] * 3, OK)
    assert drawn_rows(folder)[3] == "#..#.......#..#"


def test_a_quick_stroke_leaves_no_gaps(rig, folder):
    at = open_first(rig, "EMPTY ROOM").view.layout.of_cell
    rig.touch(at(2, 2), at(5, 2))
    assert drawn_rows(folder)[2] == "#.####...####.#"


def test_a_pad_paints_and_picks_a_brush_without_redoing_or_leaving(rig):
    editor = open_first(rig, "EMPTY ROOM")
    rig.press(OK | STEP, REWIND, DOWN, OK | STEP, BACK | VISION, device=Device.PAD)
    assert (rig.app.scene, editor.brush) == (editor, 1)
    assert [row[2] for row in editor.sketch.draft.rows[2:4]] == [".", "#"]


@pytest.mark.parametrize("name", ["no-marks.txt", "one-bed.csv", "front-matter.txt"])
def test_a_maze_that_is_opened_and_exported_is_the_same_maze(rig, folder, home, name):
    (folder / name).write_bytes(data := (CASES / name).read_bytes())
    open_first(rig, "EDIT")
    if name != "no-marks.txt":
        assert "EDITING A COPY" in said(rig)
        rig.press(OK)
    rig.press(OK, UNDO, ESC)
    rig.choose("EXPORT")
    assert import_board(next(home.iterdir()).read_bytes()).board == import_board(data).board
    assert import_board((folder / name).read_bytes()).board == import_board(data).board


def test_an_unfinished_maze_that_is_exported_opens_again_in_the_editor(rig, folder, home):
    (folder / "bare.txt").write_text(MAZE.replace(".", " ").replace("o", " "))
    draft = open_first(rig, "EDIT").sketch.draft
    rig.press(ESC)
    rig.choose("EXPORT")
    rig = Rig(home)
    drop(rig, home / "bare.txt")
    rig.choose("EDIT")
    assert rig.app.scene.sketch.draft == draft


def test_on_a_maze_that_scrolls_a_tap_is_one_cell_and_a_drag_can_scroll(rig, folder):
    (folder / "big.txt").write_text(write_board(blank(61, 61)))
    editor = open_first(rig, "EDIT")
    editor.sketch.mirror = False
    rig.touch(*[(124, 116), (126, 118)] * 20)
    assert len(editor.sketch.draft.find("#")) == len(blank(61, 61).find("#")) + 1
    drawn, corner = editor.sketch.draft, editor.view.cell_at(64, 64)
    rig.touch((76, 3))
    rig.touch((100, 100), (80, 80), (60, 60))
    assert editor.sketch.draft == drawn
    assert editor.view.cell_at(64, 64) == (corner[0] + 10, corner[1] + 10)


def test_a_change_from_elsewhere_is_kept_beside_ours(rig, folder):
    editor = open_first(rig, "EMPTY ROOM")
    rig.press(OK)
    (folder / "drawing.txt").write_text(MAZE)
    rig.press(DOWN, OK)
    rig.run(1)
    assert "BOTH KEPT" in said(rig)
    rig.press(OK, DOWN, OK)
    assert (folder / "drawing.txt").read_text() == MAZE
    assert read_draft((folder / "drawing-2.txt").read_bytes()) == editor.sketch.draft
    assert len(files(folder)) == 2


def test_blocked_storage_is_owned_up_to_and_tried_again(rig, tmp_path):
    (tmp_path / "mazes").write_text("in the way")
    editor = open_first(rig, "EMPTY ROOM")
    rig.press(OK, ESC)
    assert "Storage is blocked" in said(rig)
    rig.choose("DONE")
    assert [item.label for item in rig.menu.items] == ["EXPORT", "LEAVE"]
    drop(rig, CASES / "box.txt")
    assert "NOT SAVED" in said(rig)
    (tmp_path / "mazes").unlink()
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes" / "drawing.txt").write_text(MAZE)
    rig.run(RETRY_FRAMES)
    assert files(tmp_path / "mazes") == ["box.txt", "drawing-2.txt", "drawing.txt"]
    assert read_draft((tmp_path / "mazes" / "drawing-2.txt").read_bytes()) == editor.sketch.draft
    rig.choose("OK")
    rig.press(ESC)
    rig.run(1)
    assert "yours is now drawing-2" in said(rig)


def test_a_newer_save_freezes_the_shelf(rig, folder, tmp_path):
    (folder / "a.txt").write_text(MAZE)
    open_first(rig, "DELETE")
    (tmp_path / "save.json").write_text('{"version": 99}')
    rig.choose("DELETE")
    assert "newer version" in said(rig)
    rig.choose("OK", "RENAME")
    type_in(rig, "B")
    rig.press(OK)
    rig.choose("OK", "EDIT")
    rig.press(DOWN, OK, ESC)
    assert "newer version" in said(rig)
    assert (files(folder), (folder / "a.txt").read_text()) == (["a.txt"], MAZE)


def test_with_storage_blocked_the_editor_never_promises_to_save():
    rig = Rig(None)
    rig.choose("MAZES")
    rig.press(OK)
    rig.choose("EMPTY ROOM")
    rig.press(PAUSE)
    assert "Storage is blocked" in said(rig)


GAPS = [1, 6, 14, 24]


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_into_the_editor_paints_nothing(rig, gap):
    rig.choose("MAZES")
    rig.press(OK)
    double_tap(rig, place_of(rig, "EMPTY ROOM"), gap)
    assert (scene(rig), MazeShelf(rig.console.store).names()) == ("Editor", [])


def test_it_matches_its_screenshot(rig):
    open_first(rig, "EMPTY ROOM")
    rig.settle()
    rig.run(40, OK | DOWN)
    assert_matches_screenshot(rig, "editor")
