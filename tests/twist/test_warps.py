import pytest
from stepping import start

import pyxman

# Two corridors that only the pads join. Blinky follows him along the first.
CHASE = """\
#############
#a..P.G.....#
#############
#..........a#
#############
"""
PAD, TWIN = (1, 1), (11, 3)


def begin(maze=CHASE, ghosts=1):
    return start("twist", maze, seed=1, ghosts=ghosts)


def warp(game, keys):
    """Hold the keys until he is in the other corridor. Returns the bonuses that he earned."""
    row, events = game.player.cell[1], []
    for _ in range(200):
        events += game.step(keys)
        if game.player.cell[1] != row:
            return [(event.words, event.points) for event in events if event.kind == "bonus"]
    pytest.fail("he did not warp")


def test_he_comes_out_of_the_twin_and_runs_on():
    game = begin(ghosts=0)
    assert warp(game, "L") == []
    assert (game.player.cell, game.player.heading, game.player.stunned) == (TWIN, "L", 0)
    for _ in range(20):
        game.step()
    assert game.player.cell == (10, 3)
    warp(game, "R")
    assert (game.player.cell, game.player.heading) == (PAD, "R")


def test_he_is_turned_to_face_out_of_a_dead_end():
    game = begin(CHASE.replace("#..........a#", "#a..........#"), ghosts=0)
    warp(game, "L")
    assert (game.player.cell, game.player.heading) == ((1, 3), "R")


def test_a_ghost_follows_and_is_dizzy_for_a_moment():
    game = begin()
    warp(game, "L")
    game.stun(game.player, 600)  # on the pad, where the ghost comes out
    for _ in range(100):
        game.step()
    assert game.ghosts[0].cell == TWIN and game.ghosts[0].stunned and game.phase == "play"
    for _ in range(70):
        game.step()
    assert game.phase == "dying"


def test_a_ghost_catches_him_on_a_pad_instead_of_warping():
    game = begin()
    game.move(game.player, PAD)
    game.stun(game.player, 600)
    while game.phase == "play" and game.clock < 300:
        game.step()
    assert game.phase == "dying" and game.ghosts[0].cell[1] == 1


def test_leaving_a_ghost_behind_pays_but_hopping_to_and_fro_does_not():
    game = begin()
    assert warp(game, "L") == [("BYE", 200)]

    def hop():
        game.move(game.player, (2, 1), "L")
        game.move(game.ghosts[0], (5, 1), "L")
        return warp(game, "L")

    assert hop() == []
    for x in range(1, 6):
        game.eat((x, 3))
    assert hop() == [("BYE", 200)]


def test_a_ghost_that_is_far_or_frightened_earns_nothing():
    far, frightened = begin(), begin()
    far.move(far.ghosts[0], (11, 1), "L")
    frightened.frighten(300)
    frightened.move(frightened.player, (2, 1), "L")
    assert warp(far, "L") == warp(frightened, "L") == []


def test_a_pad_with_no_twin_is_only_floor():
    game = begin(CHASE.replace("a..P", "a.bP"), ghosts=0)
    warp(game, "L")
    assert game.player.cell == TWIN


def test_he_meets_one_at_once_in_the_first_maze():
    game = pyxman.new_game("twist", level=3)
    while game.clock < 90:
        game.step()
    assert game.player.cell[1] == 3 and game.phase == "play"
