"""The cart as a player meets it, through its input layer."""

from collections import deque

import pytest
import pyxel
from driving import (
    BACK,
    DOWN,
    LEFT,
    OK,
    PAUSE,
    RIGHT,
    STEP,
    UP,
    VISION,
    run_until,
    scene,
    with_pyxel_keys,
)

from pyxman.console.controls import Device, Sample
from pyxman.making.rig import Rig
from pyxman.rules.game import CLEAR, DYING, READY

# Devices


@pytest.mark.parametrize(
    "key", ["KEY_RETURN", "KEY_SPACE", "GAMEPAD1_BUTTON_A", "GAMEPAD3_BUTTON_A"]
)
def test_one_press_on_the_first_frame_starts_pocket(rig, key):
    with_pyxel_keys(rig, getattr(pyxel, key))
    assert rig.playing.run.setup.game == "pocket"


@pytest.mark.parametrize(
    ("keys", "bit"),
    [("UP W", UP), ("LEFT A", LEFT), ("DOWN S", DOWN), ("RIGHT D", RIGHT)],
)
def test_arrows_wasd_and_the_dpad_steer(rig, keys, bit):
    rig.start()
    arrow, letter = keys.split()
    for name in (f"KEY_{arrow}", f"KEY_{letter}", f"GAMEPAD2_BUTTON_DPAD_{arrow}"):
        with_pyxel_keys(rig, getattr(pyxel, name))
        assert rig.game.pac.steering.keys == bit


@pytest.mark.parametrize("wait", range(4))
def test_a_pad_that_is_picked_up_in_a_game_is_heard_in_its_first_frame(rig, wait):
    rig.start()
    for _ in range(wait):
        with_pyxel_keys(rig)
    with_pyxel_keys(rig, pyxel.GAMEPAD3_BUTTON_START)
    assert rig.app.scene.title == "PAUSED"


@pytest.mark.parametrize(
    ("x", "y", "bits"), [(9000, -9000, 0), (-30000, 14000, LEFT), (23000, -23000, RIGHT | UP)]
)
def test_the_stick_steers_outside_its_dead_zone(rig, x, y, bits):
    for values in ((x, y), (0, 0)):
        pyxel.set_btnv(pyxel.GAMEPAD4_AXIS_LEFTX, values[0])
        pyxel.set_btnv(pyxel.GAMEPAD4_AXIS_LEFTY, values[1])
        if values != (0, 0):
            rig.app.update()
    assert rig.console.controls.steering() == bits


def test_an_unbound_key_changes_nothing(tmp_path):
    def play(*keys):
        rig = Rig(tmp_path)
        rig.start(seed=0)
        rig.run(130)
        with_pyxel_keys(rig, *keys)
        rig.run(60)
        return rig.game.copy()

    assert play(pyxel.KEY_Q, pyxel.KEY_TAB, pyxel.KEY_F5) == play()


def test_a_swipe_steers_and_a_thumb_on_the_touch_pad_is_no_swipe(rig):
    rig.start(seed=0)
    rig.run(150)
    rig.touch((60, 60), (61, 50))
    rig.run(60)
    assert rig.game.pac.cell[1] < 10
    for x in (10, 30, 50):
        rig.app.step(Sample(DOWN, x, 100, touching=True, device=Device.PAD))
    rig.run(1)
    assert rig.console.controls.steering() == 0


@pytest.mark.parametrize("device", ["pad", "touch"])
def test_every_screen_can_be_reached_and_left_by_one_device(tmp_path, device):
    """Walk every menu, three deep, from a fresh start each time."""

    def choose(rig, row):
        menu = rig.menu
        if device == "touch" and scene(rig) == "Mazes":  # its NEW is a button of its own
            rig.touch((20, 16))
        elif device == "touch":
            left, top, _, _ = menu.box(row)
            rig.touch((left + 12, top + 3))
        else:
            moves = [DOWN] * min(row, menu.rows) + [RIGHT] * (row - menu.rows)
            rig.press(*moves, OK | STEP, device=Device.PAD)

    seen, paths = set(), deque([()])
    while paths:
        path, rig = paths.popleft(), Rig(None)
        for row in path:
            choose(rig, row)
        here = rig.app.scene
        rig.picture()
        name, asking = getattr(here, "title", None) or scene(rig), getattr(here, "asking", "")
        if name not in seen and scene(rig) != "Editor" and hasattr(here, "menu"):
            paths += [(*path, row) for row, item in enumerate(rig.menu.items) if item.action]
            paths += [(*path, 0)] * (scene(rig) == "Mazes")
        seen.add(scene(rig) if scene(rig) == "Editor" else name)
        if scene(rig) == "Play":
            seen.add(type(here.presenter).__name__)
        has_footer = not here.shows_a_game and scene(rig) != "Editor"
        if device == "pad":
            rig.press(BACK | VISION if has_footer else PAUSE, device=Device.PAD)
        else:
            rig.touch((8, 123) if has_footer else (124, 3))
        assert rig.app.scene is not here or (asking and not here.asking), name
    assert seen >= {
        "MazePresenter",
        "OneKPresenter",
        "Practice",
        "Editor",
        "KEYS",
        "HIGH SCORES",
        "CLYDE",
    }


# Pause and speed


def test_a_key_puts_an_end_to_a_swipe(rig):
    rig.start(seed=0)
    run_until(rig, lambda: rig.game.score)
    rig.touch((60, 60), (70, 60))
    rig.run(2)
    rig.press(LEFT)
    assert list(rig.playing.run.keys[-3:]) == [RIGHT, LEFT, 0]


@pytest.mark.parametrize(
    "moment",
    [
        lambda game: game.phase == READY and game.phase_ticks == 20,
        lambda game: game.life.ghost_clock.fright == 500,
        lambda game: game.phase == CLEAR and game.phase_ticks == 70,
        lambda game: game.phase == DYING and game.phase_ticks == 40,
    ],
    ids=["ready", "fright", "flash", "death"],
)
def test_a_pause_changes_nothing(tmp_path, moment):
    def play(pause):
        rig = Rig(tmp_path)
        rig.start(seed=0)
        game = rig.game
        rig.let_bot_play(9999, lambda _: moment(game) or game.level.number == 2)
        run_until(rig, lambda: moment(game))
        if pause:
            rig.settle()
            rig.run(200, PAUSE)
            assert scene(rig) == "Dialog"
            rig.run(1, OK)
        rig.run(300)
        return game.copy()

    assert play(pause=True) == play(pause=False)


@pytest.mark.parametrize("draws_per_update", [0.25, 2.4])
def test_the_game_is_the_same_however_often_it_is_drawn(tmp_path, draws_per_update):
    def play(rate):
        rig = Rig(tmp_path)
        rig.start(seed=0)
        for frame in range(400):
            rig.run(1, DOWN)
            for _ in range(int((frame + 1) * rate) - int(frame * rate)):
                rig.app.draw()
        return rig.game.copy()

    assert play(draws_per_update) == play(1)


def test_losing_focus_pauses(rig):
    rig.start()
    rig.app.interrupt()
    rig.run(1)
    assert rig.app.scene.title == "PAUSED"


def test_pause_restarts_or_leaves(rig):
    rig.choose("ARCADE")
    rig.run(300)
    rig.press(PAUSE)
    rig.choose("RESTART", "START AGAIN")
    assert (rig.game.score, rig.game.level.total) == (0, 244)
    rig.press(PAUSE)
    rig.choose("TITLE")
    assert scene(rig) == "Title"


# Around the game


def test_the_attract_loop_plays_a_real_game_and_any_key_ends_it(rig):
    parts, score = [], 0
    while parts[-2:] != ["Demo", "Title"]:
        rig.run(1)
        parts += [scene(rig)] * (parts[-1:] != [scene(rig)])
        score = rig.game.score if scene(rig) == "Demo" else score
    assert parts == ["Title", "Attract", "Chase", "Demo", "Title"]
    assert score > 500
    rig.start()
    rig.run(330)
    rig.app.go(rig.app.title)
    run_until(rig, lambda: scene(rig) == "HighScores")  # now that there is a score to show
    run_until(rig, lambda: scene(rig) == "Title")
    rig.run(1000)
    rig.press(LEFT)
    assert scene(rig) == "Title"


def test_the_attract_loop_waits_while_the_menu_is_in_use(rig):
    rig.run(800)
    rig.press(DOWN)
    rig.run(800)
    assert scene(rig) == "Title"
    rig.run(200)
    assert scene(rig) == "Attract"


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
