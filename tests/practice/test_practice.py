"""Practice: slowing, stepping and rewinding time, and taking over a game."""

import pytest
import pyxel
from driving import (
    BACK,
    LEFT,
    PAUSE,
    REWIND,
    SLOW,
    STEP,
    UP,
    VISION,
    assert_matches_screenshot,
    run_until,
    scene,
)
from playing import L
from practising import practise

from pyxman.features.practice.practice import Practice
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.game import PLAY


def test_the_pause_has_one_way_back_to_the_game_and_another_word_for_leaving(rig):
    rig.choose("MORE", "PRACTICE", "START")
    rig.run(30, LEFT)
    rig.press(PAUSE)
    assert [item.label for item in rig.menu.items] == ["RESUME", "RESTART", "LEAVE"]
    rig.press(BACK)
    assert scene(rig) == "Practice"


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.slow
def test_a_game_taken_over_can_run_out_of_lives_and_be_rewound_to_its_start(rig, players):
    run = Run(Setup.of(level=13, lives=1, players=players), [L] * 320)
    rig.app.go(Practice(rig.app.title, run, lambda: rig.app.title))
    rig.run(30)
    assert (run.ticks, run.game.phase) == (320, PLAY)
    for player in range(players):
        run_until(rig, lambda: scene(rig) == "Coach", LEFT)
        run_until(rig, lambda: rig.app.scene.search.done)
        assert (run.match.turn, run.game.phase) == (player, PLAY)
        assert run.game is rig.game and run.ticks == rig.app.scene.search.advice.start
        rig.press(BACK)
    run_until(rig, lambda: run.over)
    ended = run.ticks
    rig.run(100, LEFT)
    rig.picture()
    assert (scene(rig), run.ticks) == ("Practice", ended)
    rig.press(PAUSE, BACK)
    rig.run(ended, REWIND)
    assert (run.match.turn, run.game.phase_ticks, run.game.phase) == (0, 1, PLAY)
    assert (run.game.lives, run.game.score) == (1, 0)
    assert not rig.console.save.data.scores


def test_practice_enters_no_table(rig):
    practise(rig)
    rig.run(400, LEFT)
    rig.app.interrupt()
    assert rig.game.score and not rig.console.save.data.scores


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


@pytest.mark.parametrize(("name", "frames", "rewound"), [("vision", 140, 10), ("coach", 520, 0)])
def test_it_matches_its_screenshot(rig, name, frames, rewound):
    practise(rig, "arcade", level=3, seed=0)
    rig.run(frames, LEFT)
    rig.run(rewound, REWIND)
    assert_matches_screenshot(rig, name)
