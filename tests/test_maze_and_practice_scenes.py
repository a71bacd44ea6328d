"""Mixing a game, and Practice, through the cart's input layer."""

import pytest
import pyxel
from driving import (
    LEFT,
    REWIND,
    RIGHT,
    SLOW,
    STEP,
    UP,
    VISION,
    run_until,
    scene,
)
from with_features import practise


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


def test_after_slow_motion_the_speed_is_the_players_own_again(rig):
    rig.choose("OPTIONS", "SPEED", "SPEED")
    practise(rig, seed=0)
    rig.press(LEFT, SLOW, SLOW)
    before = rig.game.ticks
    rig.run(40)
    assert rig.game.ticks - before == 20


def test_ghost_vision_follows_the_held_key_while_time_stands_still(rig):
    def seen(button):
        rig.run(1, button)
        return rig.picture().tobytes()

    practise(rig, seed=0)
    rig.run(250, LEFT)
    rig.press(STEP)
    before, turning, after = map(seen, (LEFT, UP, LEFT))
    assert before == after != turning


def test_a_lesson_is_played_from_the_menu(rig):
    rig.choose("MORE", "PRACTICE", "LESSONS", "PINKY", "GET THE PELLET")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.choose("TRY AGAIN")
    run_until(rig, lambda: rig.game.ghosts[0].cell[0] == 5)
    run_until(rig, lambda: scene(rig) == "Dialog", RIGHT)
    assert rig.app.scene.title == "WELL DONE!"
