"""The shelf of the player's mazes."""

import json
import shutil

import pytest
from driving import (
    BACK,
    DOWN,
    LEFT,
    MAZE,
    OK,
    PAUSE,
    RIGHT,
    UP,
    VISION,
    run_until,
    shows,
)
from maze_forms import import_board
from playing import DATA
from workshop import ESC, files, open_first, type_in

from pyxman.console.controls import Device, Sample
from pyxman.features.mazes import naming
from pyxman.features.mazes.entry import look_up
from pyxman.features.mazes.shelf import MazeShelf
from pyxman.making.rig import Rig
from pyxman.storage.backend import Disk
from pyxman.storage.store import Store
from pyxman.ui.words import file_title


def test_fifty_mazes_are_in_natural_order_and_a_delete_keeps_the_place(rig, folder):
    for number in range(1, 51):
        (folder / f"maze {number}.txt").write_text(MAZE)
    rig.choose("MAZES")
    shelf = rig.app.scene
    rig.press(DOWN, DOWN, DOWN, OK)
    rig.choose("DELETE", "DELETE")
    assert shelf.names[shelf.grid.index - 1 :][:2] == ["maze 9.txt", "maze 11.txt"]
    rig.touch((60, 100), (60, 60), (60, 20))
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


def test_the_shelf_never_overwrites_or_leaves_its_folder(tmp_path):
    shelf = MazeShelf(Store(Disk(tmp_path)))
    names = [shelf.add(*maze) for maze in (("A", "1"), ("a", "2"), ("a", "1"), ("../../b", "3"))]
    assert names == ["A.txt", "a-2.txt", "A.txt", "b.txt"]
    assert sorted(p.name for p in (tmp_path / "mazes").iterdir()) == sorted(set(names))


def test_the_mazes_that_the_first_release_stored_open_whole(tmp_path):
    released = DATA / "released-1.0.0"
    shutil.copytree(released / "folder", tmp_path, dirs_exist_ok=True)
    rig = Rig(tmp_path)
    boards = json.loads((released / "boards.json").read_text())
    assert sorted(MazeShelf(rig.console.store).names()) == sorted(boards)
    for name, expected in boards.items():
        maze = look_up(MazeShelf(rig.console.store), name).maze
        assert json.loads(json.dumps({key: getattr(maze, key) for key in expected})) == expected


def test_the_wheel_and_the_scrollbar_move_the_shelf_and_open_nothing(rig, folder):
    for number in range(1, 31):
        (folder / f"maze {number}.txt").write_text(MAZE)
    rig.choose("MAZES")
    for notches, first in ((-2, 7), (1, 7), (-50, 25), (50, 1)):
        rig.app.step(Sample(wheel=notches))
        assert shows(rig, f"{first}/30")
    rig.touch((122, 104))
    assert shows(rig, "25/30")
    rig.touch((122, 96), (110, 80), (100, 64))
    assert shows(rig, "13/30")


@pytest.mark.parametrize("points", [2, 9, 45])
def test_the_shelf_keeps_pace_with_a_finger_however_many_points_its_drag_has(rig, folder, points):
    for number in range(1, 31):
        (folder / f"maze {number}.txt").write_text(MAZE)
    rig.choose("MAZES")
    rig.touch(*[(60, 100 - 44 * n // (points - 1)) for n in range(points)])
    assert shows(rig, "4/30")


@pytest.mark.parametrize("column", range(3))
def test_the_lit_maze_shows_its_whole_name_and_hides_no_other(rig, folder, column):
    for letter in "abc":
        (folder / f"{letter} long and winding road.txt").write_text(MAZE)
    rig.choose("MAZES")
    rig.press(*[RIGHT] * column)
    assert shows(rig, f"{'abc'[column]} long and winding road")
    assert all(shows(rig, f"{letter} long ..") for letter in "abc")


def test_names_in_another_script_can_be_told_apart(rig, folder):
    for name in ("\u0434\u043e\u043c", "\u043b\u0435\u0441", "\u8ff7\u8def", "Stra\xdfe"):
        (folder / f"{name}.txt").write_text(MAZE)
    rig.choose("MAZES")
    titles = [file_title(name) for name in rig.app.scene.names]
    assert [title.split()[0] for title in titles] == ["Strasse", "Cyrillic", "Cyrillic", "Han"]
    assert len(set(titles)) == 4
    for title in titles:
        assert shows(rig, title)
        rig.press(RIGHT)
