"""The shelf, the editor and the import screen, through the cart's input layer."""

from pathlib import Path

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
    drop,
    run_until,
    scene,
)
from rig import Rig
from with_features import practise

from pyxman.app import RETRY_FRAMES
from pyxman.boards.writer import write_board
from pyxman.console.controls import Device, Sample
from pyxman.features.mazes import naming
from pyxman.features.mazes.importer.reader import import_board, read_draft
from pyxman.features.mazes.sketch import blank

CASES = Path(__file__).parent / "data" / "maze-cases"
ESC = BACK | PAUSE


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mazes").mkdir()
    return tmp_path / "mazes"


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    return tmp_path / "home"


def said(rig):
    return " ".join([rig.app.scene.title, *rig.app.scene.lines])


def open_first(rig, *labels):
    rig.choose("MAZES")
    rig.press(OK)
    rig.choose(*labels)
    return rig.app.scene


def type_in(rig, letters):
    rig.settle()
    for letter in letters:
        rig.app.step(Sample(OK if letter == " " else 0, letter=letter))
        rig.run(1)


def files(folder):
    return sorted(path.name for path in folder.iterdir())


# Files that arrive


def test_a_dropped_maze_is_kept_and_played(rig, tmp_path):
    (tmp_path / "caf\xe9.csv").write_text(MAZE)
    drop(rig, tmp_path / "caf\xe9.csv")
    assert "MAZE KEPT" in said(rig)
    rig = Rig(tmp_path)
    open_first(rig, "PLAY")
    assert rig.game.stage.total == 10


@pytest.mark.parametrize("name", ["box.txt", "on-ghost.txt", "tiled.tmx", "missing.txt"])
@pytest.mark.parametrize("how", ["start", "practise"])
def test_a_drop_never_ends_a_game_unasked(rig, name, how):
    rig.start() if how == "start" else practise(rig)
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
    assert (files(folder), rig.game.stage.total) == (["a.tmx", "a.txt"], 8)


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


# The editor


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


# The shelf


def test_fifty_mazes_are_in_natural_order_and_a_delete_keeps_the_place(rig, folder):
    for number in range(1, 51):
        (folder / f"maze {number}.txt").write_text(MAZE)
    rig.choose("MAZES")
    shelf = rig.app.scene
    rig.press(DOWN, DOWN, DOWN, OK)
    rig.choose("DELETE", "DELETE")
    assert shelf.names[shelf.index - 1 : shelf.index + 1] == ["maze 9.txt", "maze 11.txt"]
    rig.touch((60, 100), (60, 78), (60, 56))
    rig.touch((60, 40))
    assert rig.app.scene.name == "maze 15.txt"


@pytest.mark.parametrize("device", Device)
def test_a_name_can_be_typed_by_key_pad_or_touch(rig, folder, device):
    (folder / "a.txt").write_text(MAZE)
    open_first(rig)
    rig.point_at("RENAME")
    rig.press(OK, device=device)
    if device is Device.KEYS:
        type_in(rig, "B X")
        rig.press(BACK)
        type_in(rig, "A")
        rig.press(OK)
    elif device is Device.PAD:
        rig.press(RIGHT, OK, OK, BACK, LEFT, LEFT, UP, UP, OK, DOWN, DOWN, RIGHT, OK, device=device)
        rig.press(PAUSE, device=device)
    else:
        for column, row in ((1, 0), (8, 3), (0, 0), (8, 4)):
            x, y = column * naming.KEY_WIDTH, row * naming.KEY_HEIGHT
            rig.touch((naming.LEFT + x + 5, naming.TOP + y + 5))
    assert files(folder) == ["B A.txt"]
    assert import_board((folder / "B A.txt").read_bytes()).board.name == "B A"


def test_a_name_takes_24_letters_and_no_more(rig, folder):
    (folder / "a.txt").write_text(MAZE)
    open_first(rig, "RENAME")
    type_in(rig, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    rig.press(BACK, OK)
    assert files(folder) == ["ABCDEFGHIJKLMNOPQRSTUVW.txt"]


def test_rename_and_copy_never_overwrite_and_avoid_the_names_of_devices(rig, folder):
    (folder / "a.txt").write_text(MAZE)
    open_first(rig, "COPY", "OK")
    for name, expected in (("A", "A-2.txt"), ("CON", "CON_.txt")):
        rig.choose("RENAME")
        type_in(rig, name)
        rig.press(OK)
        assert files(folder) == [expected, "a.txt"]


def test_a_best_score_belongs_to_the_maze_as_it_was(rig, folder, tmp_path):
    (folder / "a.txt").write_text(MAZE)
    open_first(rig, "PLAY")
    run_until(rig, lambda: rig.game.score, LEFT)
    rig.press(ESC)
    score, rig = rig.game.score, Rig(tmp_path)
    page = open_first(rig)
    assert page.entry.status(rig.console.save, is_saved=True) == f"BEST {score}"
    rig.choose("EDIT")
    rig.press(VISION, OK, ESC)
    rig.choose("DONE")
    assert page.entry.status(rig.console.save, is_saved=True) == "NO SCORE YET"


def test_with_storage_blocked_the_editor_never_promises_to_save():
    rig = Rig(None)
    rig.choose("MAZES")
    rig.press(OK)
    rig.choose("EMPTY ROOM")
    rig.press(PAUSE)
    assert "Storage is blocked" in said(rig)
