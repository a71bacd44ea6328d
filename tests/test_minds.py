"""What makes each ghost mind different, and the tributes that use them."""

import pytest
from playing import L, R, begin, describe, eat, harmful, harmless, put, run, tick, until
from soak import random_keys

from pyxman.directions import DOWN, LEFT, RIGHT, UP
from pyxman.rng import Rng
from pyxman.rules.game import OVER
from pyxman.rules.ghost import WAITING
from pyxman.rules.minds import DICE_PERIOD
from pyxman.rules.pellets import POWER_DOT

CROSS = """
    #########
    #...#..o#
    #.#...#.#
    #..#.#..#
    ##.....G#
    #..#.#.##
    #.##.#..#
    #P......#
    #########
"""
MIDDLE = (4, 4)


def ask(choose, game, cell, heading):
    return choose(game.life.view(game.ghosts[0], cell)._replace(heading=heading), game.life.rng)


def choices(mind, pac, scatter=False, clock=0, frightened=False):
    """Every way that a ghost heading left may leave the middle crossing."""
    game = begin(board=CROSS, mind=mind)
    game.life.ghost_clock.scatter, game.life.clock = scatter, clock
    put(game, game.pac, pac, LEFT)
    choose = game.rules.mind.flee if frightened else game.rules.mind.hunt
    return {ask(choose, game, MIDDLE, LEFT) for _ in range(60)}


def test_bounce_goes_straight_and_at_a_wall_lets_the_clock_choose():
    assert choices("bounce", (4, 7)) == {LEFT}
    game, picks = begin(board=CROSS, mind="bounce"), []
    for game.life.clock in range(4):
        picks.append(ask(game.rules.mind.hunt, game, (2, 4), LEFT))
    assert picks == [DOWN, RIGHT, UP, None]


def test_wander_goes_any_way_but_back():
    assert choices("wander", (6, 4)) == {UP, LEFT, DOWN}


def test_sight_wanders_until_it_sees_him_and_then_even_turns_round():
    assert choices("sight", (1, 7)) == {UP, LEFT, DOWN}
    assert choices("sight", (4, 7)) == {DOWN}
    assert choices("sight", (7, 4)) == {RIGHT}


def test_a_wall_blocks_sight():
    game = begin(board=CROSS, mind="sight")
    put(game, game.pac, (2, 7), LEFT)
    assert {ask(game.rules.mind.hunt, game, (2, 4), LEFT) for _ in range(40)} == {UP, DOWN}


def test_frightened_sight_tries_any_other_way_and_waits_at_a_wall():
    assert choices("sight", (4, 7), frightened=True) == {UP, LEFT, RIGHT}
    game = begin(board=CROSS, mind="sight")
    put(game, game.pac, (4, 7), LEFT)
    assert {ask(game.rules.mind.flee, game, (4, 5), DOWN) for _ in range(40)} == {UP, None}


def test_dice_scatters_roams_and_in_chase_aims_about_half_the_time():
    assert choices("dice", (6, 7), scatter=True) == {UP}
    assert choices("dice", (4, 7), clock=2 * DICE_PERIOD) == {UP, LEFT, DOWN}
    game = begin(board=CROSS, mind="dice")
    game.life.ghost_clock.scatter = False
    put(game, game.pac, (6, 7), LEFT)
    picks = [ask(game.rules.mind.hunt, game, MIDDLE, LEFT) for _ in range(600)]
    assert 360 < picks.count(DOWN) < 440  # a half, and a third of the rest


def test_a_mind_with_no_modes_reports_chase():
    assert describe(begin(board=CROSS, mind="wander"))["states"] == ["chase"]


def test_js1k():
    game = begin("js1k")
    frame = describe(game)
    assert [actor[:2] for actor in frame["actors"]] == [
        [17, 17],
        [26, 26],
        [6, 6],
        [1, 1],
        [26, 1],
    ]
    assert frame["pellets"] == 298
    run(harmless(game), 60)
    assert game.pac.travelled == 36
    harmful(game)
    keys = random_keys(Rng(0))
    until(game, lambda: tick(game, next(keys)) or game.phase == OVER)
    assert game.score == 298 - game.level.left > 0


@pytest.mark.parametrize("keys", range(16))
def test_js1k_starts_fairly_whatever_is_held(keys):
    game = begin("js1k")
    run(game, 150, keys)
    assert game.alive


def test_a_power_pellet_slows_the_ghosts_in_web99_and_speeds_him_up_in_web16():
    old, new = begin("web99"), begin("web16")
    assert (old.level.left, old.level.pellets.dump().count(POWER_DOT)) == (173, 4)
    assert old.level.difficulty.fright_ghost_speed < old.level.difficulty.ghost_speed
    assert new.level.difficulty.fright_ghost_speed == new.level.difficulty.ghost_speed
    eat(new, kind=POWER_DOT)
    put(new, new.pac, (2, 9), RIGHT)
    before = new.pac.travelled
    run(new, 40, R)
    assert new.pac.travelled - before > 40 * new.level.difficulty.pac_speed / 80 + 10


def test_lac():
    game = begin("lac")
    run(game, 60, L)
    assert (game.pac.cell, game.lives, game.rules.steering) == ((1, 1), 3, "step")
    eat(game, kind=POWER_DOT)
    assert game.life.ghost_clock.fright == 600
    ghost = put(game, game.ghosts[0], (1, 1), LEFT)
    game.tick(0)
    assert game.maze.board.at(ghost.cell) == "H"
    until(game, lambda: ghost.state == WAITING, limit=40)
