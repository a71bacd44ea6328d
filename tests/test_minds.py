"""What makes each ghost mind different, and the tributes that use them."""

from itertools import combinations

import pytest
from playing import L, R, begin, describe, eat, harmful, harmless, put, run, tick, until
from soak import random_keys
from stepping import start, wait, wait_in_peace

from pyxman import new_game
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
    return choose(game.life.junction(game.ghosts[0], cell)._replace(heading=heading), game.life.rng)


def choices(mind, pac, cell=MIDDLE, clock=0, frightened=False):
    """Every way that a ghost heading left is seen to leave a cell, from that clock on."""

    def leave():
        game.move(game.player, pac)
        game.move(game.ghosts[0], cell, "L")
        centre = game.ghosts[0].point
        wait(game, lambda: game.ghosts[0].point != centre)
        return game.ghosts[0].heading

    game = start(maze=CROSS, ghosts=mind)
    wait_in_peace(game, lambda: game.clock >= clock)
    if frightened:
        game.frighten(1000)
    leave()  # a change of mode turns it round, whatever its mind
    return {leave() for _ in range(60)}


def test_bounce_goes_straight_and_at_a_wall_lets_the_clock_choose():
    assert choices("bounce", (4, 7)) == {"L"}
    game, picks = begin(board=CROSS, mind="bounce"), []
    for game.life.clock in range(4):
        picks.append(ask(game.rules.mind.hunt, game, (2, 4), LEFT))
    assert picks == [DOWN, RIGHT, UP, None]


def test_wander_goes_any_way_but_back():
    assert choices("wander", (6, 4)) == {"U", "L", "D"}


def test_sight_wanders_until_it_sees_him_and_then_even_turns_round():
    assert choices("sight", (1, 7)) == {"U", "L", "D"}
    assert choices("sight", (4, 7)) == {"D"}
    assert choices("sight", (7, 4)) == {"R"}


def test_a_wall_blocks_sight():
    assert choices("sight", (2, 7), cell=(2, 4)) == {"U", "D"}


def test_frightened_sight_tries_any_other_way_and_waits_at_a_wall():
    assert choices("sight", (4, 7), frightened=True) == {"U", "L", "R"}
    game = begin(board=CROSS, mind="sight")
    put(game, game.pac, (4, 7), LEFT)
    assert {ask(game.rules.mind.flee, game, (4, 5), DOWN) for _ in range(40)} == {UP, None}


def test_dice_scatters_roams_and_in_chase_aims_about_half_the_time():
    assert choices("dice", (6, 7)) == {"U"}
    assert choices("dice", (4, 7), clock=2 * DICE_PERIOD) == {"U", "L", "D"}
    game = begin(board=CROSS, mind="dice")
    game.life.ghost_clock.scatter = False
    put(game, game.pac, (6, 7), LEFT)
    picks = [ask(game.rules.mind.hunt, game, MIDDLE, LEFT) for _ in range(600)]
    assert 360 < picks.count(DOWN) < 440  # a half, and a third of the rest


def test_a_mind_with_no_modes_reports_chase():
    assert [ghost.state for ghost in start(maze=CROSS, ghosts="wander").ghosts] == ["chase"]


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


@pytest.mark.parametrize(
    "keys", ["".join(keys) for n in range(5) for keys in combinations("ULDR", n)]
)
def test_js1k_starts_fairly_whatever_is_held(keys):
    game = new_game("js1k", seed=0)
    wait(game, lambda: game.clock == 150, keys)
    assert (game.phase, game.lives) == ("play", new_game("js1k").lives)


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
