"""The maze list, the editor and Practice, through the cart's input layer."""

from pathlib import Path

import pytest
import pyxel
from driving import (
    LEFT,
    MAZE,
    OK,
    PAUSE,
    REWIND,
    RIGHT,
    SLOW,
    STEP,
    UP,
    VISION,
    run_until,
    scene,
)
from rig import Rig

from pyxman.boards.reader import read_board

# Mazes


def drop(rig, path):
    pyxel.set_dropped_files([str(path)])
    rig.app.update()
    pyxel.flip()


def test_a_dropped_maze_is_kept_and_played_and_a_bad_one_explained(rig, tmp_path):
    (tmp_path / "caf\xe9.csv").write_text(MAZE)
    (tmp_path / "bad.txt").write_text(MAZE.replace("o", "?"))
    drop(rig, tmp_path / "caf\xe9.csv")
    rig.choose("PLAY")
    game = rig.game
    for bad, cause in (("bad.txt", "row 2, column 2"), ("mazes", "mazes")):
        drop(rig, tmp_path / bad)
        assert cause in " ".join(rig.app.scene.lines)
        rig.press(OK)
        assert rig.game is game
    rig = Rig(tmp_path)
    rig.choose("MAZES", "PLAY")
    assert rig.game.stage.total == 10


def test_the_mazes_folder_is_listed_with_its_broken_files(rig, tmp_path):
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes" / "a.xlsx").write_bytes(b"PK\x03\x04")
    (tmp_path / "mazes" / "b.txt").write_text(MAZE.replace("#", "%"))
    rig.choose("MAZES", "PLAY")
    assert "CSV" in " ".join(rig.app.scene.lines)
    rig.press(OK, RIGHT)
    rig.choose("EDIT")
    rig.press(UP, OK)
    assert (tmp_path / "mazes" / "b.txt").read_text() == MAZE.replace("#", "%")
    assert (tmp_path / "mazes" / "b-2.txt").exists()


def test_drawing_mirrors_undoes_tests_exports_and_loses_nothing(rig, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    rig.choose("MAZES", "NEW", "EMPTY ROOM")
    editor = rig.app.scene
    at = editor.view.layout.of_cell
    rig.touch(at(2, 1), at(2, 2))
    rig.touch(at(1, 2))
    assert editor.sketch.grid.rows[1:3] == ("#.#.........#.#", "###.........###")
    assert editor.problem.cells == [(1, 1), (13, 1)]
    rig.press(SLOW)
    assert "row 2, column 2" in " ".join(rig.app.scene.lines)

    reopened = Rig(tmp_path)
    reopened.choose("MAZES", "EDIT")
    assert reopened.app.scene.sketch.grid == editor.sketch.grid

    rig.press(OK, REWIND, VISION, VISION, OK, SLOW)
    assert rig.game.maze.board.rows[2] == "#o#.........#o#"
    rig.press(SLOW, PAUSE)
    rig.choose("EXPORT")
    assert read_board((tmp_path / "drawing.txt").read_bytes()).board == editor.board


def test_mix_your_own_sets_board_ghosts_and_steering(rig):
    rig.choose(
        "MORE", "MIX YOUR OWN", "MAZE", "MAZE", "GHOSTS", "GHOSTS", "STEERING", "STEERING", "START"
    )
    setup = rig.playing.run.setup
    assert (rig.game.maze.board.name, setup.mind, setup.steering) == (
        "Garden",
        "bounce",
        "buffered",
    )


# Practice


@pytest.mark.parametrize("by_touch", [False, True])
def test_practice_slows_steps_and_rewinds(rig, by_touch):
    def use(button, frames=1):
        point = 60 + 16 * [REWIND, SLOW, STEP, VISION].index(button), 3
        rig.touch(*[point] * frames) if by_touch else (rig.run(frames, button), rig.run(1))

    def ticks_in(frames, buttons=0):
        before = rig.game.ticks
        rig.run(frames, buttons)
        return rig.game.ticks - before

    rig.choose("MORE", "PRACTICE", "START")
    assert (ticks_in(30), ticks_in(60, LEFT), rig.game.score) == (0, 60, 40)
    use(SLOW)
    assert ticks_in(100) == 33
    use(STEP)
    before = rig.game.ticks
    use(STEP)
    assert (rig.game.ticks, ticks_in(30, LEFT)) == (before + 1, 0)
    use(VISION)
    assert not rig.app.scene.vision
    use(REWIND, 60)
    assert (rig.game.score, pyxel.images[1].pget(6 * 8 + 4, 10 * 8 + 4)) == (0, 15)


def test_a_lesson_is_played_from_the_menu(rig):
    rig.choose("MORE", "PRACTICE", "LESSONS", "PINKY", "GET THE PELLET")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.choose("TRY AGAIN")
    run_until(rig, lambda: rig.game.ghosts[0].cell[0] == 5)
    run_until(rig, lambda: scene(rig) == "Dialog", RIGHT)
    assert rig.app.scene.title == "WELL DONE!"
