"""No press acts by accident. These tests never wait for a screen, as the rig usually does."""

import pytest
from driving import DOWN, LEFT, OK, PAUSE, UP, double_tap, place_of, run_until, scene, tap

from pyxman.console.controls import Sample


def paused(rig):
    rig.start(seed=0)
    rig.run(300)
    rig.press(PAUSE)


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


def test_game_over_outlasts_a_player_who_keeps_pressing(rig):
    rig.start(seed=0, mind="wander")
    shown = 0
    while not shown or scene(rig) == "Results":
        rig.run(1, OK if rig.console.frames % 4 else UP)
        shown += scene(rig) == "Results"
    assert 60 <= shown < 70


def test_the_footer_chooses_the_lit_row(rig):
    rig.point_at("ARCADE")
    rig.touch((110, 123))
    assert rig.playing.run.setup.game == "arcade"
