"""Presses, taps and drags that must count, and count once."""

import pytest
from driving import BACK, LEFT, MAZE, OK, PAUSE, drop, run_until, scene, tap

from pyxman.console.controls import Device, Sample
from pyxman.scenes.initials import Initials
from pyxman.scenes.interlude import Interlude

PAUSES = {
    "esc": lambda rig: (rig.run(1, BACK | PAUSE), rig.run(1)),
    "p": lambda rig: (rig.app.step(Sample(PAUSE, letter="P")), rig.run(1)),
    "start": lambda rig: (rig.run(1, PAUSE, Device.PAD), rig.run(1)),
    "corner": lambda rig: tap(rig, (122, 3), frames=1),
}


def type_in(rig, letters):
    for letter in letters:
        rig.app.step(Sample(OK if letter == " " else 0, letter=letter))
        rig.run(1)


def sign(rig):
    signed = []
    rig.app.go(Initials(rig.app.title, "SIGN IT", "YOU", signed.append))
    rig.settle()
    return signed


@pytest.mark.parametrize("points", [2, 10, 100])
def test_a_drag_turns_one_table_of_scores_however_many_points_it_has(rig, points):
    rig.choose("SCORES")
    for way, title in ((-1, "HAUNT"), (-1, "RUSH"), (1, "HAUNT")):
        rig.touch(*[(64 + way * (100 * n // (points - 1) - 50), 60) for n in range(points)])
        assert rig.app.scene.table.title == title


@pytest.mark.parametrize("points", [2, 10, 100])
def test_a_drag_across_an_option_changes_nothing(rig, points):
    rig.choose("OPTIONS")
    before = rig.console.options
    rig.touch(*[(20 + 100 * n // (points - 1), 18) for n in range(points)])
    assert (rig.app.scene.title, rig.console.options) == ("OPTIONS", before)


@pytest.mark.parametrize("points", [2, 10, 100])
def test_the_import_screens_list_keeps_pace_with_a_finger(rig, tmp_path, points):
    (tmp_path / "x.txt").write_text("XXXXXXXX\nXa+bcdiX\nX+XeX+jX\nX+f@ghkX\nXXXXXXXX\n")
    drop(rig, tmp_path / "x.txt")
    rig.touch(*[(90, 60 - 18 * n // (points - 1)) for n in range(points)])
    assert rig.app.scene.grid.shown[0] == 2


@pytest.mark.parametrize("how", PAUSES)
@pytest.mark.parametrize("wait", [0, 3])
def test_pause_is_heard_while_a_game_fades_in(rig, how, wait):
    rig.press(OK)
    rig.run(wait)
    assert rig.console.fader.darkening
    PAUSES[how](rig)
    rig.run(60)
    assert rig.app.scene.title == "PAUSED"


@pytest.mark.parametrize("how", PAUSES)
def test_pause_is_heard_as_a_screen_between_mazes_comes_by_itself(rig, how):
    rig.start(seed=0)
    rig.run(100)
    rig.run(1, LEFT)
    between = Interlude(rig.app.scene)
    between.length = 100
    rig.app.go(between)
    PAUSES[how](rig)
    rig.run(200)
    assert rig.app.scene is between


@pytest.mark.parametrize("how", ["esc", "p", "start"])
def test_a_double_press_of_pause_counts_once_either_way(rig, how):
    rig.start(seed=0)
    for expected in ("Dialog", "Play"):
        rig.run(60)
        PAUSES[how](rig)
        PAUSES[how](rig)
        assert scene(rig) == expected


@pytest.mark.parametrize(("typed", "initials"), [("J D", "JD"), (" A B C ", "ABC")])
def test_a_space_among_initials_is_passed_over(rig, typed, initials):
    signed = sign(rig)
    type_in(rig, typed)
    rig.press(OK)
    assert signed == [initials]


def test_a_zero_does_not_look_like_an_o_among_initials(rig):
    sign(rig)
    type_in(rig, "O0X")
    picture = rig.picture()
    assert picture.crop((37, 81, 52, 95)).tobytes() != picture.crop((57, 81, 72, 95)).tobytes()


def open_maze(rig, folder, label):
    (folder / "old name.txt").write_text(MAZE)
    rig.choose("MAZES")
    rig.press(OK)
    rig.choose(label)


@pytest.mark.parametrize("x", [48, 100, 112])
def test_a_tap_on_back_to_editor_goes_back(rig, folder, x):
    open_maze(rig, folder, "EDIT")
    rig.press(PAUSE)
    rig.choose("TEST")
    run_until(rig, lambda: scene(rig) == "TrialPlay")
    rig.touch((x, 3))
    assert scene(rig) == "Editor"


def test_erase_takes_all_of_a_name_that_is_selected(rig, folder):
    open_maze(rig, folder, "RENAME")
    rig.press(BACK)
    type_in(rig, "A B")
    rig.press(OK)
    assert [path.name for path in folder.iterdir()] == ["A B.txt"]


@pytest.mark.parametrize("held", [1, 14, 60])
def test_a_double_tap_counts_once_however_long_its_first_touch(rig, folder, held):
    open_maze(rig, folder, "EDIT")
    rig.settle()
    tap(rig, (113, 3), frames=held)  # TEST, which becomes the way back
    rig.run(22)
    tap(rig, (113, 3))
    assert scene(rig) == "TrialPlay"


def test_a_double_tap_counts_once_beside_an_earlier_tap(rig, folder):
    open_maze(rig, folder, "EDIT")
    rig.touch((103, 3))
    rig.touch((112, 3))
    rig.run(8)
    tap(rig, (115, 3))
    assert scene(rig) == "TrialPlay"
