"""Maze files that are dropped, and the import screen."""

import pytest
from driving import (
    DOWN,
    LEFT,
    MAZE,
    OK,
    RIGHT,
    UP,
    drop,
    scene,
)
from rig import Rig
from workshop import CASES, files, open_first, said

from pyxman.features.mazes.importer.reader import import_board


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
