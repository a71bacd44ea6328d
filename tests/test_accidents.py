"""No press acts by accident. These tests never wait for a screen, as the rig usually does."""

import random
import shutil
from types import SimpleNamespace

import pytest
from driving import DOWN, LEFT, OK, PAUSE, UP, double_tap, place_of, run_until, scene, tap
from playing import DATA

from pyxman.console.controls import Button, Device, Sample
from pyxman.making.rig import Rig
from pyxman.storage.scores import ScoreRow


def paused(rig):
    rig.start(seed=0)
    rig.run(300)
    rig.press(PAUSE)


NO_MENU = SimpleNamespace(items=[], index=0)
GAPS = [1, 6, 14, 24]


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_on_title_starts_nothing(rig, gap):
    paused(rig)
    double_tap(rig, place_of(rig, "TITLE"), gap)
    assert scene(rig) == "Title"


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_on_the_attract_screen_starts_nothing(rig, gap):
    first_row = place_of(rig, rig.menu.items[0].label)
    run_until(rig, lambda: scene(rig) != "Title")
    double_tap(rig, first_row, gap)
    assert scene(rig) == "Title"


@pytest.mark.parametrize("gap", GAPS)
def test_restart_asks_first_and_a_double_tap_does_not_answer(rig, gap):
    paused(rig)
    game = rig.game
    double_tap(rig, place_of(rig, "RESTART"), gap)
    assert rig.app.scene.title == "RESTART?"
    rig.press(OK)
    assert (rig.app.scene.title, rig.game is game) == ("PAUSED", True)


def test_restart_asks_nothing_when_nothing_is_at_stake(rig):
    rig.start()
    rig.press(PAUSE)
    rig.choose("RESTART")
    assert scene(rig) == "Play"


def test_a_touch_that_began_on_one_screen_is_no_tap_on_the_next(rig):
    rig.start()
    rig.run(30)
    rig.app.step(Sample(0, 64, 72, touching=True))
    rig.app.interrupt()
    tap(rig, (64, 72))
    assert rig.app.scene.title == "PAUSED"


def test_a_press_while_the_old_screen_fades_is_lost_and_a_held_key_never_repeats(rig):
    paused(rig)
    rig.point_at("TITLE")
    for buttons in (OK, 0, 0, OK | DOWN):
        rig.run(1, buttons)
    rig.run(120, OK | DOWN)
    assert (scene(rig), rig.menu.index) == ("Title", 0)


def test_a_double_press_on_title_starts_nothing(rig):
    paused(rig)
    rig.point_at("TITLE")
    for frames, buttons in ((4, OK), (9, 0), (4, OK), (60, 0)):
        rig.run(frames, buttons)
    assert scene(rig) == "Title"


def test_a_direction_held_from_the_pause_menu_still_steers(rig):
    paused(rig)
    rig.run(1, LEFT)
    rig.run(2, LEFT | OK)
    assert rig.playing.run.keys[-1] == LEFT


def pressing(how, frame, period):
    """One frame of a steady press, by a key, a pad or a finger on AGAIN."""
    down = frame % period < 3
    if how is Device.TOUCH:
        return Sample(0, 20 + frame // period % 3, 106, touching=down)
    return Sample(OK * down, device=how)


@pytest.mark.parametrize("how", Device)
@pytest.mark.parametrize("period", [12, 36])
@pytest.mark.parametrize("has_best", [False, True])
def test_game_over_outlasts_a_player_who_keeps_pressing(rig, how, period, has_best):
    if has_best:
        rig.console.save.post("pocket", [ScoreRow("old", "ANN", 9000, 1, "", False)])
        rig.console.save.sign("pocket", "old", 0, "ANN")
    rig.start(seed=0, lives=1)
    run_until(rig, lambda: not rig.game.alive)
    for frame in range(700):
        rig.app.step(pressing(how, frame, period))
    assert scene(rig) == ("Results" if has_best else "Initials")
    assert rig.console.save.has_signed(0) == has_best
    rig.run(50)
    rig.run(1, OK)
    assert scene(rig) == ("Play" if has_best else "Results")


@pytest.mark.parametrize("offset", range(10))
def test_a_press_on_the_very_frame_that_a_game_ends_did_not_ask_for_the_card(rig, offset):
    rig.start(seed=3, lives=1)
    run_until(rig, lambda: not rig.game.alive, UP)
    for frame in range(offset, 400):
        rig.run(1, OK * (frame % 10 < 3))
    assert scene(rig) == "Initials" and not rig.console.save.has_signed(0)


def test_game_over_outlasts_a_player_who_mashes_every_key(rig):
    rng = random.Random(1)
    rig.start(seed=0, lives=1)
    run_until(rig, lambda: not rig.game.alive)
    for _ in range(60):
        rig.run(3, rng.choice((UP, LEFT, OK)))
        rig.run(9)
    assert scene(rig) == "Initials" and not rig.console.save.has_signed(0)
    assert rig.app.notices.word == "LET GO, THEN PRESS"


def test_steady_presses_get_through_a_screen_that_was_asked_for(rig):
    rig.choose("MAP")
    for _ in range(5):
        rig.run(2, OK)
        rig.run(12)
    assert scene(rig) == "Play"


def test_an_arrow_that_comes_too_early_holds_back_no_later_one(rig):
    rig.point_at("OPTIONS")
    rig.run(4, OK)
    for _ in range(4):
        rig.run(3, Button.DOWN)
        rig.run(6)
    assert rig.menu.index == 3


def test_a_game_that_comes_by_itself_can_be_paused_while_steering(rig):
    rig.start(seed=0)
    for _ in range(20):
        rig.run(6, LEFT)
        rig.run(6, UP)
    rig.run(1, Button.PAUSE)
    assert rig.app.scene is not rig.playing


def screens(rig, depth, path=()):
    """Goes to every screen that the menus lead to, and yields with each item lit in turn."""
    here = rig.app.scene
    for label in [item.label for item in getattr(here, "menu", NO_MENU).items]:
        if label in ("QUIT", "MAKE A BACKUP", "SHARE", "EXPORT", "FULLSCREEN"):
            continue
        if rig.app.scene is not here:
            rig.app.go(here)
        rig.point_at(label)
        rig.settle()
        yield (*path, label)
        if depth and rig.app.scene not in here.stack():
            yield from screens(rig, depth - 1, (*path, label))


@pytest.mark.parametrize("how", Device)
def test_on_every_screen_a_second_press_does_no_more_than_the_first(tmp_path, how):
    shutil.copytree(DATA / "released-1.1.0", tmp_path, dirs_exist_ok=True)
    rig, reached = Rig(tmp_path), set()
    for path in screens(rig, 2):
        before, point = rig.app.scene, place_of(rig, path[-1])
        press = Sample(0, *point, touching=True) if how is Device.TOUCH else Sample(OK, device=how)
        for sample in (press, press, Sample(0, *point)):
            rig.app.step(sample)
        if getattr(rig.app.scene, "presenter", None) and rig.app.scene.presenter.offer():
            rig.app.step(Sample(0, *point))  # a game that begins with a choice opens it by itself
        first = rig.app.scene
        if first is not before and scene(rig) != "Loading":
            options, lit = rig.console.options, getattr(first, "menu", NO_MENU).index
            for sample in (*[Sample(0, *point)] * 9, press, press, *[Sample(0, *point)] * 9):
                rig.app.step(sample)
            assert rig.app.scene is first, path
            assert (rig.console.options, getattr(first, "menu", NO_MENU).index) == (options, lit)
            reached.add(getattr(first, "title", scene(rig)))
    assert {"NEW GAME?", "OPTIONS", "KEYS", "Play", "Map", "PRACTICE", "MAZES"} <= reached


def test_two_presses_finish_the_initials_and_no_more(rig):
    rig.start(seed=0, lives=1)
    run_until(rig, lambda: scene(rig) == "Initials")
    for frames, buttons in ((60, 0), (4, OK), (8, 0), (4, OK), (60, 0)):
        rig.run(frames, buttons)
    assert scene(rig) == "Results"


def test_someone_who_knows_the_menus_is_not_slowed(rig):
    for button in (UP, LEFT, OK, UP, OK, UP, OK):  # six presses a second, from the first frame
        rig.run(3, button)
        rig.run(7)
    assert rig.app.scene.title == "KEYS"


def test_the_footer_chooses_the_lit_row(rig):
    rig.point_at("ARCADE")
    rig.touch((110, 123))
    assert rig.playing.run.setup.game == "arcade"
