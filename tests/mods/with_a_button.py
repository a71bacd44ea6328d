"""Checks that test_the_button.py runs in its cart. The arguments name one, and a save folder."""

import sys
from pathlib import Path

import pyxel
from driving import LEFT, OK, PAUSE, RIGHT, STEP, UP, run_until, scene, shows, tap, with_pyxel_keys

from pyxman.console.controls import Button, Device, Sample
from pyxman.directions import ARROWS, BUTTON
from pyxman.features.practice.practice import practise
from pyxman.making import rig as rig_module
from pyxman.making.rig import Rig, picture_of
from pyxman.scenes.options import Keys
from pyxman.ui import frames

ACTION, PADS_A, MAZE = Button.ACTION, OK | STEP, (60, 60)


def begin(rig):
    rig.start("counter")
    run_until(rig, lambda: rig.game.is_moving)


def fired(rig):
    """How many presses the mod has had, once all have had time to arrive."""
    rig.run(12)
    return rig.game.mods.all[0].presses


def names(rig, key):
    """Whether the tag at the foot of the screen has this key on it."""
    picture = rig.picture()
    frames.tag(key, "FOR ACTION")
    return picture.tobytes() == picture_of(pyxel.screen).tobytes()


def type_key(rig, key):
    """Down and up within one frame."""
    pyxel.set_btn(key, True)
    pyxel.set_btn(key, False)
    with_pyxel_keys(rig)


def check_each_device_fires_once_and_a_hold_shows(rig):
    begin(rig)
    keys = pyxel.KEY_Z, pyxel.KEY_X, pyxel.KEY_SPACE, pyxel.GAMEPAD1_BUTTON_A
    for count, key in enumerate(keys, 1):
        type_key(rig, key)
        assert fired(rig) == count
    rig.run(100, ACTION | LEFT)
    assert rig.game.keys == BUTTON | LEFT
    assert (fired(rig), rig.game.keys) == (5, 0)


def check_quick_presses_each_fire_at_any_speed(rig):
    begin(rig)
    for speed in (50, 100, 120):
        rig.playing.presenter.speed, before = speed, fired(rig)
        for _ in range(3):  # with no frame between them in which the key is up
            type_key(rig, pyxel.KEY_Z)
        with_pyxel_keys(rig, pyxel.KEY_Z, pyxel.KEY_X)
        tap(rig, MAZE, frames=1)
        tap(rig, MAZE, frames=1)
        rig.run(20)
        assert fired(rig) == before + 7


def check_a_tap_never_steers_and_a_swipe_or_a_pause_never_fires(rig):
    rig.console.set_option("steering", "step")
    begin(rig)
    rig.touch(MAZE, (80, 60))
    assert fired(rig) == 0
    start = rig.playing.run.ticks
    tap(rig, MAZE, frames=8)
    assert fired(rig) == 1
    assert not any(keys & ARROWS for keys in rig.playing.run.keys[start:])
    rig.touch((120, 12))
    assert scene(rig) == "Dialog"
    rig.press(PAUSE | Button.BACK)
    assert fired(rig) == 1


def check_the_press_that_closes_a_pause_or_a_choice_never_fires(rig):
    begin(rig)
    for opener, name in ((PAUSE, "Dialog"), (UP | ACTION, "Choice")):
        rig.press(opener)
        assert scene(rig) == name
        before = fired(rig)
        rig.settle()
        for count, buttons in ((2, OK), (4, 0), (60, OK)):  # a double press, and then held
            rig.run(count, buttons)
        assert (scene(rig), fired(rig)) == ("Play", before)


def check_mashing_picks_nothing_and_does_not_lock_the_button(rig):
    def mash():
        for _ in range(20):
            rig.run(3, OK)
            rig.run(3)

    begin(rig)
    rig.press(UP | ACTION)
    mash()
    assert scene(rig) == "Choice"
    rig.press(OK)
    mash()
    assert fired(rig) > 10


def check_it_keeps_the_idle_pause_away(rig):
    begin(rig)
    rig.console.pauses_when_idle = True
    for _ in range(3):
        rig.run(400)
        rig.press(ACTION)
    assert scene(rig) == "Play"
    rig.run(500)
    assert scene(rig) == "Dialog"


def check_ready_names_it_and_it_can_be_rebound(rig):
    rig.app.go(Keys(rig.app.title))
    for name, key in (("ACTION", pyxel.KEY_K), ("DOWN", pyxel.KEY_Z)):
        rig.choose(name)
        type_key(rig, key)
        rig.run(1)
    rig.start("counter")
    assert names(rig, "K")
    rig.press(RIGHT, device=Device.PAD)
    assert names(rig, "A")
    rig.touch(MAZE)
    assert names(rig, "TAP")
    run_until(rig, lambda: rig.game.is_moving)
    for key, count in ((pyxel.KEY_Z, 0), (pyxel.KEY_K, 1)):
        type_key(rig, key)
        assert fired(rig) == count
    rig.start("pocket")
    assert not shows(rig, "FOR ACTION")


def check_it_does_not_clash_with_the_tools_of_practice(rig):
    rig.app.go(practice := practise(rig.app.title, "counter"))
    rig.press(PADS_A, device=Device.PAD)
    assert (fired(rig), practice.stepping) == (1, False)
    rig.press(Button.SHOULDER, device=Device.PAD)
    ticks = practice.run.ticks
    rig.touch((94, 4))  # the step tool
    assert (fired(rig), practice.run.ticks) == (1, ticks + 1)
    rig.press(ACTION, STEP)  # while time is stopped, a press waits for the next step
    assert (fired(rig), practice.run.ticks) == (2, ticks + 2)


def check_a_swipe_outlasts_presses_and_other_thumbs_taps(rig):
    begin(rig)
    for x in (60, 50):
        rig.app.step(Sample(0, x, 60, touching=True))
    for _ in range(30):
        rig.app.step(Sample(PADS_A, 50, 60, touching=True, device=Device.TOUCH))
        rig.app.step(Sample(0, 50, 60, cancelled=True, dragging=True))
        rig.app.step(Sample(0, 90, 60, dragging=True, other_taps=[MAZE]))
        rig.app.step(Sample(0, 90, 60, dragging=True))
    assert rig.game.keys & LEFT
    assert fired(rig) == 60


def check_the_rig_passes_on_a_bots_keys(rig):
    keys = [BUTTON, BUTTON | LEFT, LEFT, BUTTON, 0]
    rig_module.Bot = lambda _game: iter(keys)
    begin(rig)
    rig.let_bot_play(len(keys))
    assert list(rig.playing.run.keys[-len(keys) :]) == keys


CHECKS = [name.removeprefix("check_") for name in dir() if name.startswith("check_")]

if __name__ == "__main__":
    globals()[f"check_{sys.argv[1]}"](Rig(Path(sys.argv[2])))
